sources = files(
  'annotator.c',
  'computer.c',
  'evaluator.c',
  'game.c',
  'journal.c',
  'move-tree.c',
  'settings.c',
)
