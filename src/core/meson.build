core_sources = files(
  'adjacency.c',
  'board.c',
  'draft.c',
  'i18n.c',
  'install.c',
  'number.c',
  'paths.c',
  'position.c',
  'record.c',
  'types.c',
)
core_uses = [glib_dep, math_dep]

core_dep = declare_dependency(
  link_with: static_library(
    'core',
    core_sources,
    dependencies: core_uses,
    include_directories: includes,
  ),
  dependencies: core_uses,
  include_directories: includes,
)
