# The workloads read /proc and compare with epoll.
wanted = get_option('benchmarks').require(system == 'linux', error_message: 'they need Linux')
c23 = '-std=c23'
wanted = wanted.require(cc.has_argument(c23), error_message: 'they need a C23 compiler')
if not wanted.allowed()
  subdir_done()
endif

threads = dependency('threads')
harness_includes = include_directories('harness')

executable(
  'workload',
  files('harness/fixtures.c', 'harness/main.c', 'harness/measure.c'),
  c_args: c23,
  dependencies: [threads, cc.find_library('dl', required: false)],
  export_dynamic: true,
  include_directories: harness_includes,
)

# Linked to neither library: the driver preloads one. Binding is lazy, so a workload may call
# gyre_* functions as long as it doesn't on libuv.
module = {
  'c_args': c23,
  'name_prefix': '',
  'gnu_symbol_visibility': 'hidden',
  'include_directories': harness_includes,
  'link_args': '-Wl,-z,lazy',
}
shared_module(
  'uv-workloads',
  files(
    'uv/channels.c',
    'uv/common.c',
    'uv/directories.c',
    'uv/extensions.c',
    'uv/files.c',
    'uv/giving_up.c',
    'uv/loop.c',
    'uv/observe.c',
    'uv/streams.c',
    'uv/system.c',
    'uv/tasks.c',
    'uv/threads.c',
    'uv/udp.c',
    'uv/watch.c',
  ),
  dependencies: declare_dependency(include_directories: public_includes),
  kwargs: module,
)

libev = cc.find_library('ev', has_headers: 'ev.h', required: false)
peers = {
  'libev': [libev, 'peers/timers.c'],
  'libevent': [dependency('libevent_pthreads', required: false), 'peers/timers.c'],
  'bare': [threads, 'peers/bare/calls.c'],
}
foreach name, peer : peers
  if peer[0].found()
    own_header = declare_dependency(include_directories: include_directories('peers' / name))
    shared_module(
      name + '-workloads',
      files('peers/loop.c', 'peers/streams.c', 'peers/udp.c', peer[1]),
      dependencies: [peer[0], own_header, threads],
      kwargs: module,
    )
  endif
endforeach
