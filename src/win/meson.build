os_sources = portable_barrier_sources + files(
  'clock.c',
  'command_line.c',
  'console.c',
  'dl.c',
  'environment.c',
  'error.c',
  'facts.c',
  'features.c',
  'fs.c',
  'fs_file.c',
  'fs_link.c',
  'fs_stat.c',
  'interface.c',
  'launch.c',
  'lock.c',
  'machine.c',
  'path.c',
  'path_search.c',
  'process.c',
  'pty.c',
  'resolver.c',
  'runtime.c',
  'signal.c',
  'text.c',
  'thread.c',
  'tty.c',
  'watch.c',
)

os_dependencies = []
foreach name : ['advapi32', 'bcrypt', 'iphlpapi', 'ntdll', 'userenv', 'ws2_32']
  os_dependencies += cc.find_library(name)
endforeach
backends = ['iocp']
