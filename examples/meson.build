# One line an example: the program's name, and its sources.
examples = {
  'http-server': ['http-server/main.c', 'http-server/connection.c', 'http-server/request.c', 'http-server/response.c', 'http-server/file.c'],
  'on-terminal': ['on-terminal.c'],
  'read-beneath': ['read-beneath.c'],
  'watch-tree': ['watch-tree.c'],
}

example_programs = {}
foreach name, sources : examples
  example_programs += {name: executable(name, sources, dependencies: gyre_dep)}
endforeach
