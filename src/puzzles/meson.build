sources = files(
  'answers.c',
  'difficulty.c',
  'drill.c',
  'fingerprint.c',
  'play-out.c',
  'puzzle.c',
  'themes.c',
  'trees.c',
)
