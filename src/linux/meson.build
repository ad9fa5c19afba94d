os_sources = unix_sources + files(
  'cgroup.c',
  'cpu.c',
  'datagram.c',
  'descriptor.c',
  'epoll.c',
  'facts.c',
  'features.c',
  'fs.c',
  'fs_inline.c',
  'fs_mounts.c',
  'pidfd.c',
  'inotify.c',
  'proc.c',
  'thread.c',
)
os_dependencies = unix_dependencies
backends = ['epoll', 'poll']
