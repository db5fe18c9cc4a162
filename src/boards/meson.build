sources = files('bridg-it.c', 'houses.c', 'mesh.c', 'random.c', 'recipe.c', 'thinning.c', 'trim.c')
