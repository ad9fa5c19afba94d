core_sources = files(
  'address.c',
  'error.c',
  'facts.c',
  'host_name.c',
  'library.c',
  'memory.c',
  'text.c',
)
