os_sources = portable_barrier_sources + files(
  'afd.c',
  'channel.c',
  'clock.c',
  'command_line.c',
  'console.c',
  'descriptor.c',
  'dl.c',
  'environment.c',
  'error.c',
  'facts.c',
  'features.c',
  'fs.c',
  'fs_directory.c',
  'fs_file.c',
  'fs_link.c',
  'fs_stat.c',
  'fs_transfer.c',
  'interface.c',
  'iocp.c',
  'launch.c',
  'launch_environment.c',
  'listener.c',
  'lock.c',
  'machine.c',
  'observe.c',
  'operation.c',
  'path.c',
  'path_search.c',
  'pipe.c',
  'pipe_ipc.c',
  'pipe_names.c',
  'pipe_pair.c',
  'process.c',
  'pty.c',
  'resolver.c',
  'runtime.c',
  'signal.c',
  'socket.c',
  'stream.c',
  'tcp.c',
  'text.c',
  'thread.c',
  'title.c',
  'tty.c',
  'udp.c',
  'udp_receive_details.c',
  'udp_send_details.c',
  'user.c',
  'watch.c',
)

# MSVC has C11's atomics from Visual Studio 2022 version 17.5, but only on request.
if cc.get_id() == 'msvc'
  os_arguments += '/experimental:c11atomics'
endif

os_dependencies = []
foreach name : ['advapi32', 'bcrypt', 'iphlpapi', 'ntdll', 'userenv', 'ws2_32']
  os_dependencies += cc.find_library(name)
endforeach
backends = ['iocp']
