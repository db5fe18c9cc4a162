arena_sources = files(
  'baselines.c',
  'entrant.c',
  'match-boards.c',
  'match.c',
  'monte-carlo.c',
  'tuned.c',
)
arena_uses = [solver_dep, boards_dep, math_dep]

arena_dep = declare_dependency(
  link_with: static_library(
    'arena',
    arena_sources,
    dependencies: arena_uses,
    include_directories: includes,
  ),
  dependencies: arena_uses,
  include_directories: includes,
)
