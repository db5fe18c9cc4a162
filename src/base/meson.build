sources = files('install.c', 'job.c', 'shared.c')
