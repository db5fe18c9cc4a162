if get_option('gui')
  ui_resources = gnome.compile_resources(
    'ui-resources',
    configure_file(
      input: 'ui.gresource.xml.in',
      output: '@BASENAME@',
      configuration: {'resource_path': resource_path, 'application_id': application_id},
    ),
    c_name: 'ssg_ui',
  )

  install_data(
    'icons/application.svg',
    rename: application_id + '.svg',
    install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
  )
endif
