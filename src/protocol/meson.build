sources = files(
  'child.c',
  'command.c',
  'memory.c',
  'process-group.c',
  'remote.c',
  'sandbox.c',
  'server.c',
)
