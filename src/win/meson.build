os_sources = portable_barrier_sources + files(
  'clock.c',
  'error.c',
  'lock.c',
  'runtime.c',
  'text.c',
  'thread.c',
)

os_dependencies = []
foreach name : ['advapi32', 'ntdll', 'ws2_32']
  os_dependencies += cc.find_library(name)
endforeach
backends = ['iocp']
