# Each folder is one library. It can link only to the folders that it lists here, which come before it,
# and to the outside libraries after them. Its own meson.build lists its sources.
folders = [
  ['base', [], [gio_dep, math_dep]],
  ['core', ['base'], []],
  ['solver', ['core'], []],
  ['players', ['solver'], []],
  ['drawing', ['core'], []],
  ['boards', ['drawing', 'solver'], []],
  ['puzzles', ['boards'], []],
  ['formats', ['core'], [cgraph_dep, xml_dep]],
  ['protocol', ['players'], []],
  ['arena', ['protocol', 'puzzles'], []],
  ['render', ['drawing'], cairo_deps],
  ['analysis', ['render', 'solver'], []],
  ['sheet', ['analysis', 'puzzles'], []],
  ['progress', ['formats', 'puzzles'], []],
  ['game', ['analysis', 'progress', 'protocol'], []],
  ['activity', ['game'], []],
  ['editor', ['render'], []],
  ['document', ['activity', 'editor'], []],
]

# For -Db_pch=true, which halves the time that a short file takes to compile, but defeats ccache.
pch_includes = include_directories('pch')

foreach folder : folders
  name = folder[0]
  uses = folder[2]
  foreach other : folder[1]
    uses += get_variable(other + '_dep')
  endforeach

  subdir(name)
  set_variable(name + '_sources', sources)
  library = static_library(
    name,
    sources,
    c_pch: sources.length() >= 8 ? 'pch/with-gio.h' : [],
    dependencies: uses,
    include_directories: [includes, pch_includes],
  )
  set_variable(
    name + '_dep',
    declare_dependency(link_with: library, dependencies: uses, include_directories: includes),
  )
endforeach

subdir('cli')
if get_option('gui')
  subdir('ui')
endif
