sources = files('baselines.c', 'levels.c', 'monte-carlo.c', 'player.c', 'tuned.c')
