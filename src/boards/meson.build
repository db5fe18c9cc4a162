sources = files('bridg-it.c', 'mesh.c', 'random.c', 'recipe.c', 'thinning.c', 'trim.c')
