# A user's project, which has gyre as a subproject. The adoption stage adds the sources and the wrap.
project('user', 'c')

sources = ['main.c', 'connection.c', 'request.c', 'response.c', 'file.c']
executable('server', sources, dependencies: dependency('gyre'))
