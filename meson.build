project(
  'shannon',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.64.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized', 'b_pch=false'],
)

application_id = 'org.shannongame.Shannon'
resource_path = '/' + application_id.replace('.', '/')
mime_type = 'application/x-shannon-game'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

cgraph_dep = dependency('libcgraph', required: get_option('graphviz'), include_type: 'system')
gsound_dep = dependency(
  'gsound',
  required: get_option('sound').disable_auto_if(not get_option('gui')),
  include_type: 'system',
)

config = configuration_data()
config.set_quoted('SSG_APPLICATION_ID', application_id)
config.set_quoted('SSG_RESOURCE_PATH', resource_path)
config.set_quoted('SSG_MIME_TYPE', mime_type)
config.set_quoted('SSG_VERSION', meson.project_version())
config.set_quoted('SSG_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('SSG_DATA_DIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set10('SSG_HAVE_GRAPHVIZ', cgraph_dep.found())
config.set10('SSG_HAVE_SOUND', gsound_dep.found())
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wredundant-decls',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    # Callbacks take the arguments that their signal gives them.
    '-Wno-unused-parameter',
    # A seed then gives the same game on processors with and without fused multiply-add.
    '-ffp-contract=off',
  ),
  # Pinned to the oldest supported versions, so that newer ones build without deprecation warnings.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  language: 'c',
)

math_dep = cc.find_library('m', required: false)
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
xml_dep = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
cairo_deps = [
  dependency('pangocairo', include_type: 'system'),
  dependency('cairo-pdf', include_type: 'system'),
  dependency('cairo-svg', include_type: 'system'),
]
if get_option('gui')
  gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
endif

includes = include_directories('.', 'src')

subdir('examples')
subdir('python')
subdir('data')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
