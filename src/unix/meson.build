unix_sources = files(
  'clock.c',
  'datagram.c',
  'descriptor.c',
  'dl.c',
  'environment.c',
  'facts.c',
  'fs.c',
  'fs_copy.c',
  'interface.c',
  'lock.c',
  'pipe.c',
  'resolver.c',
  'runtime.c',
  'semaphore.c',
  'socket.c',
  'stream.c',
  'thread.c',
  'title.c',
  'user.c',
)
unix_dependencies = [dependency('threads'), cc.find_library('dl', required: false)]
# For a system whose own folder doesn't supply the last part of unix/fs.h.
portable_fs_sources = files('fs_portable.c')
