sources = files('child.c', 'command.c', 'process-group.c', 'remote.c', 'sandbox.c', 'server.c')
