game_sources = files(
  'advice.c',
  'analyst.c',
  'autosave.c',
  'candidate.c',
  'coach.c',
  'commentary.c',
  'document.c',
  'editor.c',
  'game-computer.c',
  'game-hint.c',
  'game-lines.c',
  'game-players.c',
  'game.c',
  'job.c',
  'judging.c',
  'lessons.c',
  'reviewer.c',
  'seat.c',
  'settings.c',
  'setup.c',
  'slot.c',
  'snapshot.c',
)
game_uses = [analysis_dep, formats_dep, protocol_dep]

game_dep = declare_dependency(
  link_with: static_library(
    'game',
    game_sources,
    example_resources,
    game_resources,
    dependencies: game_uses,
    include_directories: includes,
  ),
  dependencies: game_uses,
  include_directories: includes,
)
