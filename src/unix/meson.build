unix_sources = files(
  'clock.c',
  'dl.c',
  'environment.c',
  'facts.c',
  'interface.c',
  'lock.c',
  'resolver.c',
  'runtime.c',
  'semaphore.c',
  'thread.c',
  'title.c',
  'user.c',
)
unix_dependencies = [dependency('threads'), cc.find_library('dl', required: false)]
