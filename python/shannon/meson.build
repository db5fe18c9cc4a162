module_files = files('__init__.py', '_bot.py', '_engine.py', '_solve.py', 'py.typed')
foreach file : module_files
  configure_file(input: file, output: '@PLAINNAME@', command: copy_command, install_dir: bots_python_dir / 'shannon')
endforeach

# Other scripts get it from the folder under the prefix that Python searches. Meson's own guess is
# one that Debian's Python does not search under /usr/local or ~/.local.
list_folders = '''
import site
print(*site.getsitepackages(), site.getusersitepackages(), sep="\n")
'''
site_dirs = []
foreach name : ['python3', '/usr/bin/python3']
  python = find_program(name, required: false)
  if python.found()
    foreach folder : run_command(python, '-c', list_folders, check: false).stdout().split('\n')
      site_dirs += folder.startswith(get_option('prefix') / 'lib') ? [folder] : []
    endforeach
  endif
endforeach
if site_dirs.length() > 0
  install_data(module_files, install_dir: site_dirs[0] / 'shannon')
else
  message('Python searches no folder under this prefix. Outside a bot, "import shannon" needs "pip install .".')
endif
