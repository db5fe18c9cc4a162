boards_sources = files(
  'box-tree.c',
  'bridg-it.c',
  'curve.c',
  'drawing.c',
  'graphviz.c',
  'layout.c',
  'random.c',
)
boards_uses = [core_dep, gio_dep]

boards_dep = declare_dependency(
  link_with: static_library(
    'boards',
    boards_sources,
    dependencies: boards_uses,
    include_directories: includes,
  ),
  dependencies: boards_uses,
  include_directories: includes,
)
