check_dep = dependency('check', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')

support_uses = [arena_dep, formats_dep]

# The exhaustive reference takes most of the tests' time, and is not what they test.
brute = static_library(
  'brute',
  'support/brute.c',
  dependencies: core_dep,
  override_options: ['b_sanitize=none', 'optimization=2'],
)
support_dep = declare_dependency(
  link_with: [
    static_library(
      'support',
      files('support/graph6.c', 'support/samples.c', 'support/scratch.c'),
      dependencies: support_uses,
    ),
    brute,
  ],
  dependencies: support_uses,
  include_directories: include_directories('.'),
)
runner_dep = declare_dependency(
  link_with: static_library('runner', 'support/check-main.c', dependencies: [check_dep, gio_dep]),
  dependencies: [check_dep, support_dep],
)
hold_dep = declare_dependency(
  link_whole: static_library('hold', 'support/hold.c', dependencies: support_dep),
  link_args: '-Wl,--wrap=ssg_verdict_new',
)
timing_dep = declare_dependency(
  link_with: static_library('timing', 'bench/timing.c', dependencies: support_dep),
  dependencies: support_dep,
)
cli_dep = declare_dependency(sources: 'cli/run-cli.c', dependencies: json_dep)
pupil_dep = declare_dependency(sources: files('activity/pupil.c'))

fixture_dep = declare_dependency(sources: 'document/fixture.c', dependencies: [document_dep, hold_dep])
only_move_dep = declare_dependency(sources: 'puzzles/only-move.c')
fuzz_dep = declare_dependency(sources: 'fuzz/targets.c', dependencies: document_dep)

test_env = environment(
  {
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    'G_SLICE': 'always-malloc',
    'GIO_USE_VFS': 'local',
    # GIO leaks a module that its cache does not know, and the tests need none.
    'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
    'GSETTINGS_BACKEND': 'memory',
    'SSG_SOURCE_DIR': meson.project_source_root(),
    'SSG_CLI': shannon_cli.full_path(),
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
      meson.current_source_dir() / 'lsan.supp',
    ),
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)
# The usual quarantine of 256 MB costs much time in page faults, and so does a whole stack for each
# allocation. With fewer than two frames, no leak would be reported. The caller's own options win.
test_env.prepend('ASAN_OPTIONS', 'quarantine_size_mb=32', 'malloc_context_size=2', separator: ':')
with_display = find_program('gui/with-display')

# Each program, and what it needs besides the support code.
test_programs = {
  'core/test-referee': [],
  'core/test-rules': [],
  'drawing/test-drawing': [],
  'drawing/test-layout': [],
  'drawing/test-sketch': [],
  'boards/test-generators': [],
  'boards/test-trim': [],
  'puzzles/test-puzzles': [only_move_dep],
  'puzzles/test-trees': [],
  'puzzles/test-themes': [only_move_dep],
  'protocol/test-engines': [cli_dep],
  'arena/test-match': [],
  'arena/test-statistics': [],
  'document/test-controller': [fixture_dep],
  'document/test-document': [fixture_dep],
  'document/test-houses': [fixture_dep],
  'document/test-keep': [fixture_dep],
  'document/test-launch': [
    fixture_dep,
    declare_dependency(link_args: '-Wl,--wrap=ssg_recipe_make,--wrap=g_file_read'),
  ],
  'game/test-evaluator': [document_dep, hold_dep, declare_dependency(link_args: '-Wl,--wrap=ssg_search_run')],
  'activity/test-course': [fixture_dep, pupil_dep],
  'activity/test-home': [fixture_dep],
  'activity/test-modes': [fixture_dep],
  'activity/test-painting': [fixture_dep],
  'activity/test-puzzle-mode': [fixture_dep],
  'activity/test-pencil': [fixture_dep],
  'activity/test-players': [fixture_dep],
  'activity/test-speech': [fixture_dep],
  'activity/test-refuter': [document_dep, hold_dep],
  'progress/test-journal': [fixture_dep],
  'game/test-game': [document_dep, hold_dep],
  'cli/test-classify': [cli_dep],
  'cli/test-commands': [cli_dep],
  'cli/test-contest': [cli_dep],
  'cli/test-import': [cli_dep],
  'cli/test-match': [cli_dep],
  'cli/test-match-trouble': [cli_dep],
  'cli/test-sandbox': [cli_dep],
  'cli/test-terminals': [cli_dep],
  'sheet/test-sheet': [cli_dep, sheet_dep],
  'fuzz/test-seeds': [fuzz_dep],
}
benchmark_programs = {
  'solver': [],
  'weighted': [],
  'fair': [],
  'strength': [],
  'reasons': [analysis_dep],
  'puzzles': [only_move_dep, document_dep],
  'levels': [],
  'match': [],
  'contest': [],
  'import': [],
  'classify': [],
}

subdir('solver')
subdir('formats')
subdir('analysis')

if get_option('gui')
  driver_uses = [ui_dep, dependency('gtk4-x11', include_type: 'system')]
  driver_dep = declare_dependency(
    link_with: static_library('driver', 'gui/driver.c', dependencies: [runner_dep, driver_uses]),
    link_args: '-Wl,--wrap=ssg_voice_say',
    dependencies: [driver_uses, hold_dep],
  )
  test_programs += {
    'gui/test-boards': [driver_dep],
    'gui/test-course': [driver_dep, pupil_dep],
    'gui/test-import': [driver_dep],
    'gui/test-keys': [driver_dep],
    'gui/test-learn': [driver_dep],
    'gui/test-mnemonics': [driver_dep],
    'gui/test-moments': [
      driver_dep,
      declare_dependency(link_args: '-Wl,--wrap=gsound_context_play_simplev,--wrap=ssg_sign_draw'),
    ],
    'gui/test-monkey': [driver_dep],
    'gui/test-notes': [driver_dep],
    'gui/test-pencil': [driver_dep],
    'gui/test-play': [driver_dep],
    'gui/test-players': [driver_dep],
    'gui/test-restore': [driver_dep],
    'gui/test-review': [driver_dep],
    'gui/test-sheet': [driver_dep],
    'gui/test-still': [driver_dep],
    'gui/test-study': [driver_dep],
    'gui/test-week': [driver_dep, declare_dependency(link_args: '-Wl,--wrap=ssg_get_today')],
    'gui/test-tree': [driver_dep],
    'gui/test-trees': [driver_dep],
    'gui/test-safety': [driver_dep],
  }
  benchmark_programs += {
    'window': [ui_dep, declare_dependency(link_args: '-Wl,--wrap=ssg_moments_show')],
    'start': [ui_dep],
  }
endif

foreach path, uses : test_programs
  name = path.replace('/test', '')
  program = executable(name, path + '.c', dependencies: [runner_dep, uses])
  in_window = name.startswith('gui')
  env = test_env
  # To excuse Fontconfig's leaks, LeakSanitizer loads all symbols: once, if the cases share a process.
  if name.startswith('render')
    env.set('CK_FORK', 'no')
  endif
  test(
    name,
    in_window ? with_display : program,
    args: in_window ? [program] : [],
    env: env,
    depends: [shannon_cli, compiled_schema],
    priority: in_window ? 1 : 0,
    timeout: 400,
    verbose: true,
  )
  if name == 'gui-mnemonics'
    german_env = env
    german_env.set('SSG_LANGUAGE', 'de')
    test(name + '-de', with_display, args: program, env: german_env, timeout: 400, verbose: true)
  endif
  foreach tool : name == 'render-export' ? ['pdftotext', 'pdflatex'] : []
    tool_env = env
    tool_env.set('SSG_TOOL', tool)
    test('render-' + tool, program, env: tool_env, depends: shannon_cli, timeout: 400, verbose: true)
  endforeach
endforeach

python_env = test_env
python_env.set('PYTHONPATH', meson.project_source_root() / 'python')
python_env.set('PYTHONDONTWRITEBYTECODE', '1')
python_env.set('SHANNON_CLI', shannon_cli.full_path())
python = find_program('python3', required: false, disabler: true)
test(
  'python',
  python,
  args: ['-m', 'unittest', 'discover', '--start-directory', meson.current_source_dir() / 'python'],
  env: python_env,
  depends: shannon_cli,
  timeout: 400,
  verbose: true,
)
benchmark('python', python, args: files('bench/bench-python.py'), env: python_env, depends: shannon_cli, timeout: 0, verbose: true)

test('julia', find_program('julia/matches.sh'), env: test_env, depends: shannon_cli, timeout: 400)
if get_option('gui')
  test(
    'gui-screen-reader',
    with_display,
    args: [files('gui/screen-reader.py'), shannon],
    env: test_env,
    depends: compiled_schema,
    priority: 1,
    timeout: 600,
  )
  test('desktop', find_program('desktop/install.sh'), args: meson.project_build_root(), env: test_env)
endif

foreach name, uses : benchmark_programs
  program = executable(
    'bench-' + name,
    'bench/bench-@0@.c'.format(name),
    dependencies: [timing_dep, uses],
  )
  in_window = name in ['window', 'start']
  benchmark(
    name,
    in_window ? with_display : program,
    args: in_window ? [program] : [],
    env: test_env,
    depends: [shannon_cli, compiled_schema],
    timeout: 0,
    verbose: true,
  )
endforeach

executable('tune', 'bench/tune.c', dependencies: arena_dep)
executable('tune-model', 'bench/tune-model.c', dependencies: boards_dep)

# Any compiler builds this part, so that clang-tidy learns its flags.
fuzzer_entry = static_library('fuzzer-entry', 'fuzz/libfuzzer.c', dependencies: support_dep)
if cc.get_id() == 'clang'
  executable(
    'fuzzer',
    link_whole: fuzzer_entry,
    dependencies: [support_dep, fuzz_dep],
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
