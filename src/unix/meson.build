unix_sources = files(
  'clock.c',
  'lock.c',
  'runtime.c',
  'semaphore.c',
  'thread.c',
)
unix_dependencies = [dependency('threads'), cc.find_library('dl', required: false)]
