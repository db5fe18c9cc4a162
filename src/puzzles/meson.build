sources = files('answers.c', 'difficulty.c', 'puzzle.c', 'trees.c')
