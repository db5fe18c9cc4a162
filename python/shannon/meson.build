module_files = files('__init__.py', '_bot.py', 'py.typed')
foreach file : module_files
  configure_file(input: file, output: '@PLAINNAME@', copy: true, install_dir: bots_python_dir / 'shannon')
endforeach
