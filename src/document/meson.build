sources = files(
  'autosave.c',
  'controller.c',
  'document.c',
  'import.c',
  'launch.c',
  'setup.c',
  'snapshot.c',
  'source.c',
)
sources += example_resources
