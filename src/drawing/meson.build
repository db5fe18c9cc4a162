sources = files(
  'box-tree.c',
  'bridges.c',
  'crossings.c',
  'curve.c',
  'drawing.c',
  'dual.c',
  'faces.c',
  'graphviz.c',
  'layout.c',
  'sketch.c',
  'spread.c',
  'sweep.c',
)
