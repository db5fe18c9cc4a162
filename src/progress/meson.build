sources = files('entry.c', 'journal-file.c', 'standing.c')
