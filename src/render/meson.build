render_sources = files(
  'canvas.c',
  'labels.c',
  'marks.c',
  'palette.c',
  'render.c',
  'scene.c',
  'view.c',
)
render_uses = [boards_dep, pangocairo_dep]

render_dep = declare_dependency(
  link_with: static_library(
    'render',
    render_sources,
    dependencies: render_uses,
    include_directories: includes,
  ),
  dependencies: render_uses,
  include_directories: includes,
)
