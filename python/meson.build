# Bots get the module from a folder that holds nothing else, whichever Python runs them.
bots_python_dir = get_option('datadir') / meson.project_name() / 'python'
configure_file(input: 'sitecustomize.py', output: '@PLAINNAME@', copy: true, install_dir: bots_python_dir)

subdir('shannon')
