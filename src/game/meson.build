sources = files(
  'annotate.c',
  'computer.c',
  'evaluator.c',
  'game.c',
  'journal.c',
  'move-tree.c',
  'settings.c',
)
