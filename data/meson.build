# AppStream takes screenshots only by web address, so without one they become a comment.
screenshots_url = get_option('screenshots_url')

names = {
  'screenshots_url': screenshots_url,
  'screenshots_start': screenshots_url == '' ? '<!--' : '',
  'screenshots_end': screenshots_url == '' ? '-->' : '',
  'resource_path': resource_path,
  'application_id': application_id,
  'mime_type': mime_type,
  'version': meson.project_version(),
}
datadir = get_option('datadir')

install_man('man/shannon-cli.6')
install_data('completions/shannon-cli', install_dir: datadir / 'bash-completion/completions')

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
  install_dir: datadir / 'glib-2.0/schemas',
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
    install_dir: datadir / 'icons/hicolor/scalable/apps',
  )
  install_data(
    'icons/application-symbolic.svg',
    rename: application_id + '-symbolic.svg',
    install_dir: datadir / 'icons/hicolor/symbolic/apps',
  )
  install_man('man/shannon.6')
  install_data('completions/shannon', install_dir: datadir / 'bash-completion/completions')

  # Each template, the end of its installed name, its kind, and its folder.
  described = {}
  foreach part : [
    ['application.desktop.in', '.desktop', 'desktop', 'applications'],
    ['application.metainfo.xml.in', '.metainfo.xml', 'xml', 'metainfo'],
    ['application.mime.xml.in', '.xml', 'xml', 'mime/packages'],
  ]
    described += {
      part[3]: i18n.merge_file(
        input: configure_file(input: part[0], output: '@PLAINNAME@', configuration: names),
        output: application_id + part[1],
        type: part[2],
        po_dir: '../po',
        data_dirs: '../po',
        install: true,
        install_dir: datadir / part[3],
      ),
    }
  endforeach

  gnome.post_install(
    glib_compile_schemas: true,
    gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
    update_desktop_database: find_program('update-desktop-database', required: false).found(),
    update_mime_database: find_program('update-mime-database', required: false).found(),
  )
endif
