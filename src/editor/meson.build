sources = files('editor.c', 'revision.c')
