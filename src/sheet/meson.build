sources = files('figure.c', 'pages.c', 'problem.c', 'sheet.c', 'solution.c')
