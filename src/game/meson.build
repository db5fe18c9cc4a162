game_sources = files(
  'advice.c',
  'candidate.c',
  'commentary.c',
  'document.c',
  'game-computer.c',
  'game-hint.c',
  'game.c',
  'job.c',
  'seat.c',
  'setup.c',
)
game_uses = [solver_dep, formats_dep, render_dep]

game_dep = declare_dependency(
  link_with: static_library(
    'game',
    game_sources,
    example_resources,

    dependencies: game_uses,
    include_directories: includes,
  ),
  dependencies: game_uses,
  include_directories: includes,
)
