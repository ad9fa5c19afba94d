# Needs clang: `ninja test/fuzz/fuzz`. It compiles the parsers again, with libFuzzer's probes.
sanitize = cc.get_supported_arguments('-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all')
executable(
  'fuzz',
  files('http.c', 'main.c', 'proc.c', 'text.c', 'windows.c'),
  files(
    '../../examples/http-server/request.c',
    '../../src/core/address.c',
    '../../src/core/host_name.c',
    '../../src/core/memory.c',
    '../../src/core/os_socket.c',
    '../../src/core/text.c',
    '../../src/linux/cgroup.c',
    '../../src/linux/cpu.c',
    '../../src/linux/proc.c',
    '../../src/unix/socket.c',
    '../../src/win/command_line.c',
    '../../src/win/pipe_ipc.c',
  ),
  c_args: sanitize,
  link_args: [sanitize, '-Wl,--wrap=gy_read_whole,--wrap=gy_read_start,--wrap=access'],
  include_directories: [include_directories('stand-in'), public_includes, private_includes],
  build_by_default: false,
)
