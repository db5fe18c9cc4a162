examples = [
  'archipelago.ssg',
  'class-cut.ssg',
  'class-first.ssg',
  'class-short.ssg',
  'in-progress.ssg',
  'lehman.ssg',
  'parallel.ssg',
  'petersen.ssg',
  'village.ssg',
  'weighted.ssg',
  'wheatstone.ssg',
]

install_data(examples, install_dir: get_option('datadir') / meson.project_name() / 'examples')

# New Game offers the same boards, built into the program.
example_resources = gnome.compile_resources(
  'example-resources',
  configure_file(
    input: 'examples.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {
      'resource_path': resource_path,
      'files': '<file>' + '</file><file>'.join(examples) + '</file>',
    },
  ),
  c_name: 'ssg_examples',
)

subdir('bots')
