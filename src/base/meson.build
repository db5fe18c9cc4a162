sources = files('i18n.c', 'install.c', 'job.c', 'shared.c')
