formats_sources = files(
  'csv.c',
  'files.c',
  'ssg-read.c',
  'ssg-words.c',
  'ssg-write.c',
  'text.c',
)
formats_uses = [core_dep, gio_dep]

formats_dep = declare_dependency(
  link_with: static_library(
    'formats',
    formats_sources,
    dependencies: formats_uses,
    include_directories: includes,
  ),
  dependencies: formats_uses,
  include_directories: includes,
)
