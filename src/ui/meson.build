ui_sources = files(
  'application.c',
  'board-input.c',
  'board-view.c',
  'dialogs.c',
  'move-list.c',
  'new-game.c',
  'picture.c',
  'rows.c',
  'side-panel.c',
  'status-bar.c',
  'window-actions.c',
  'window-files.c',
  'window.c',
)
ui_uses = [game_dep, gtk_dep, adwaita_dep]

ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, ui_resources, dependencies: ui_uses),
  dependencies: ui_uses,
)

shannon = executable('shannon', 'main.c', dependencies: ui_dep, install: true)
