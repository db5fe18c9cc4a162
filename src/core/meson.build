sources = files(
  'adjacency.c',
  'board.c',
  'draft.c',
  'endings.c',
  'number.c',
  'paths.c',
  'position.c',
  'record.c',
  'referee.c',
  'seat.c',
  'study.c',
  'types.c',
)
