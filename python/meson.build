# Bots get the module from a folder that holds nothing else, whichever Python runs them.
bots_python_dir = get_option('datadir') / meson.project_name() / 'python'
# Copied while configuring, so that a build of one program alone has them too.
copy_command = ['cp', '@INPUT@', '@OUTPUT@']
configure_file(input: 'sitecustomize.py', output: '@PLAINNAME@', command: copy_command, install_dir: bots_python_dir)

subdir('shannon')
