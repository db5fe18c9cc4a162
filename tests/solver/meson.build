thresholds_dep = declare_dependency(sources: files('thresholds.c'))

test_programs += {
  'solver/test-graph-search': [thresholds_dep],
  'solver/test-guide': [],
  'solver/test-levels': [],
  'solver/test-moves': [],
  'solver/test-parts': [],
  'solver/test-proof': [],
  'solver/test-pruning': [thresholds_dep],
  'solver/test-reason': [analysis_dep],
  'solver/test-review': [],
  'solver/test-threads': [thresholds_dep],
  'solver/test-tight': [],
  'solver/test-verdict': [],
  'solver/test-weighted': [],
}

# ThreadSanitizer cannot share a program with ASan, so the test of the threads is built once more,
# with all the code that it calls. The sources are copied, or clang-tidy would check each twice.
if cc.has_multi_link_arguments('-fsanitize=thread')
  copy = generator(find_program('cp'), arguments: ['@INPUT@', '@OUTPUT@'], output: '@PLAINNAME@')
  tsan_sources = files('../support/check-main.c', 'test-threads.c', 'thresholds.c')
  tsan_program = executable(
    'solver-tsan',
    copy.process(tsan_sources, core_sources, solver_sources),
    c_pch: '../../src/pch/with-gio.h',
    dependencies: [check_dep, gio_dep, math_dep],
    include_directories: [includes, pch_includes, include_directories('..')],
    override_options: ['b_sanitize=thread'],
  )
  test('solver-tsan', find_program('with-tsan.sh'), args: tsan_program, env: test_env, timeout: 400)
endif
