ui_sources = files(
  'application.c',
  'board-input.c',
  'board-view.c',
  'coach-bar.c',
  'dialogs.c',
  'editor/edit-keys.c',
  'editor/edit-page.c',
  'editor/edit-pointer.c',
  'editor/edit-view.c',
  'gestures.c',
  'import-bar.c',
  'learn.c',
  'legend.c',
  'lines.c',
  'look.c',
  'move-list.c',
  'new-game.c',
  'picture.c',
  'player-row.c',
  'preferences.c',
  'preview.c',
  'rows.c',
  'shortcuts.c',
  'side-panel.c',
  'sizing.c',
  'status-bar.c',
  'window-actions.c',
  'window-edit.c',
  'window-export.c',
  'window-files.c',
  'window-leave.c',
  'window-study.c',
  'window-wait.c',
  'window.c',
)
ui_uses = [game_dep, gtk_dep, adwaita_dep]

ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, ui_resources, dependencies: ui_uses),
  dependencies: ui_uses,
)

shannon = executable('shannon', 'main.c', dependencies: ui_dep, install: true)
