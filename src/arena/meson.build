sources = files(
  'match-boards.c',
  'match-game.c',
  'match.c',
  'player-spec.c',
  'score.c',
  'standings.c',
  'statistics.c',
  'streak.c',
  'workers.c',
)
