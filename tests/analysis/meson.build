probe_dep = declare_dependency(sources: files('../render/probe.c'), dependencies: render_dep)

test_programs += {
  'analysis/test-refutation': [analysis_dep],
  'analysis/test-tree-check': [analysis_dep],
  'analysis/test-views': [analysis_dep],
  'render/test-board': [probe_dep],
  'render/test-bridg-it': [probe_dep],
  'render/test-export': [render_dep, cli_dep],
  'render/test-moments': [probe_dep],
  'render/test-region': [probe_dep],
  'render/test-views': [probe_dep, analysis_dep],
}
