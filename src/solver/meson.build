solver_sources = files(
  'currents.c',
  'cuts.c',
  'forests.c',
  'graph.c',
  'hint.c',
  'lehman.c',
  'machine.c',
  'master.c',
  'player.c',
  'proof.c',
  'prover.c',
  'race.c',
  'repair.c',
  'rooted.c',
  'splitting.c',
  'tiebreak.c',
  'verdict.c',
)
solver_uses = [core_dep, gio_dep]

solver_dep = declare_dependency(
  link_with: static_library(
    'solver',
    solver_sources,
    dependencies: solver_uses,
    include_directories: includes,
  ),
  dependencies: solver_uses,
  include_directories: includes,
)
