sources = files(
  'match-boards.c',
  'match-game.c',
  'match.c',
  'player-spec.c',
  'score.c',
  'statistics.c',
  'workers.c',
)
