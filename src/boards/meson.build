sources = files(
  'bridg-it.c',
  'mesh-grid.c',
  'mesh-scattered.c',
  'mesh.c',
  'random.c',
  'recipe.c',
  'thinning.c',
  'trim.c',
)
