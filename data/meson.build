names = {'resource_path': resource_path, 'application_id': application_id}

game_resources = gnome.compile_resources(
  'game-resources',
  configure_file(input: 'game.gresource.xml.in', output: '@BASENAME@', configuration: names),
  c_name: 'ssg_game',
)

schema = configure_file(
  input: 'settings.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: names,
  install: get_option('gui'),
  install_dir: get_option('datadir') / 'glib-2.0/schemas',
)

# For a program that runs from the build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

if get_option('gui')
  ui_resources = gnome.compile_resources(
    'ui-resources',
    configure_file(input: 'ui.gresource.xml.in', output: '@BASENAME@', configuration: names),
    c_name: 'ssg_ui',
  )

  install_data(
    'icons/application.svg',
    rename: application_id + '.svg',
    install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
  )
  gnome.post_install(glib_compile_schemas: true)
endif
