sources = files('annotate.c', 'computer.c', 'evaluator.c', 'game.c', 'move-tree.c')
