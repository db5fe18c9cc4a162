sources = files(
  'activity.c',
  'analyst.c',
  'commands.c',
  'commentary.c',
  'exercise.c',
  'illustrator.c',
  'lessons.c',
  'mode-lesson.c',
  'mode-play.c',
  'mode-puzzle.c',
  'mode-refutation.c',
  'mode-retry.c',
  'presenter.c',
  'refuter.c',
  'reviewer.c',
  'scorer.c',
)
sources += game_resources
