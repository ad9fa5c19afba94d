os_sources = unix_sources + files(
  'cpu.c',
  'thread.c',
)
os_dependencies = unix_dependencies
backends = ['epoll']
