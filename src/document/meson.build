sources = files(
  'autosave-file.c',
  'autosave.c',
  'controller.c',
  'document.c',
  'import.c',
  'launch.c',
  'save-state.c',
  'setup.c',
  'snapshot.c',
  'source.c',
  'text-sample.c',
)
sources += example_resources
