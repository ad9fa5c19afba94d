core_sources = files(
  'error.c',
  'library.c',
  'memory.c',
)
