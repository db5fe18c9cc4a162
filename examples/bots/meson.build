bots = ['adapter.jl', 'starter.jl', 'starter.py']
install_data(bots, install_dir: get_option('datadir') / meson.project_name() / 'examples/bots')

# For a program that runs from the build folder.
import('fs').copyfile('adapter.jl')
