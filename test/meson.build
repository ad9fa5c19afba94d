cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

random_sources = files(
  'random/async.c',
  'random/children.c',
  'random/files.c',
  'random/jobs.c',
  'random/listener.c',
  'random/model.c',
  'random/phases.c',
  'random/poll.c',
  'random/signals.c',
  'random/stream.c',
  'random/tasks.c',
  'random/timers.c',
  'random/udp.c',
  'random/watches.c',
)

# One program a topic, in alphabetical order. Its files are listed by what they need:
#   any, unix, linux, windows    the uv_* API, on that kind of system
#   gyre_any, gyre_unix, ...     gyre.h as well, so they are left out with -Dlibuv
topics = {
  'backend': {
    'gyre_any': ['backend/contract.c', 'backend/probe.c'],
    'gyre_unix': ['backend/unix.c'],
    'gyre_linux': ['backend/epoll.c'],
  },
  'clock': {'linux': ['loop/fake_clock.c'], 'gyre_linux': ['../src/core/fs_pace.c', 'fs/pace.c']},
  'dns': {'any': ['dns/lookup.c'], 'linux': ['dns/linux.c']},
  'extensions': {
    'gyre_any': [
      'extensions/datagrams.c',
      'extensions/jobs.c',
      'extensions/post.c',
      'extensions/streams.c',
      'extensions/time.c',
    ],
    'gyre_unix': ['extensions/unix.c'],
  },
  'fs': {
    'any': ['fs/requests.c'],
    'gyre_any': ['fs/whole.c'],
    'unix': ['fs/unix.c'],
    'windows': ['fs/windows.c'],
    'gyre_unix': ['fs/extensions.c'],
    'gyre_linux': ['fs/inline.c'],
  },
  'loop': {
    'any': ['loop/async.c', 'loop/handle.c', 'loop/run.c', 'loop/timer.c'],
    'unix': ['loop/poll.c', 'loop/process.c'],
    'linux': ['loop/linux.c'],
  },
  'observe': {
    'gyre_any': ['observe/output.c', 'observe/reports.c', 'observe/trace.c'],
    'gyre_unix': ['observe/process.c'],
    'gyre_linux': ['observe/symbols.c'],
  },
  'pool': {
    'any': ['pool/kinds.c', 'pool/work.c'],
    'unix': ['pool/process.c'],
    'linux': ['pool/linux.c'],
  },
  'process': {
    'any': ['process/any.c'],
    'gyre_any': ['../src/win/command_line.c', 'process/command_line.c'],
    'unix': ['process/exit.c', 'process/spawn.c', 'process/stdio.c'],
    'windows': ['process/windows.c'],
    'gyre_unix': ['process/extensions.c'],
  },
  'random': {'gyre_unix': random_sources + files('random/rounds.c')},
  'resolver': {'gyre_linux': ['dns/stuck_resolver.c']},
  'signal': {'unix': ['signal/signal.c']},
  'soak': {'gyre_linux': ['soak/chores.c', 'soak/clients.c', 'soak/gauge.c', 'soak/server.c']},
  'stream': {
    'any': ['stream/read.c', 'stream/reentry.c', 'stream/tcp.c', 'stream/write.c'],
    'gyre_any': ['stream/gather.c'],
    'unix': ['stream/passing.c', 'stream/pipe.c', 'stream/process.c'],
    'gyre_windows': ['stream/windows.c'],
    'linux': ['stream/connecting.c', 'stream/linux.c'],
  },
  'system': {
    'any': ['system/address.c', 'system/clock.c', 'system/facts.c', 'system/random.c', 'system/text.c'],
    'gyre_any': ['system/extensions.c', 'system/shortage.c'],
    'unix': ['system/unix.c'],
    'windows': ['system/windows.c'],
    'linux': ['system/linux.c'],
  },
  'tasks': {'gyre_any': ['tasks/actor.c', 'tasks/queues.c', 'tasks/timeouts.c']},
  'thread': {'any': ['thread/thread.c'], 'linux': ['thread/linux.c']},
  'tty': {'unix': ['tty/tty.c'], 'windows': ['tty/windows.c']},
  'udp': {
    'any': ['udp/receive.c', 'udp/send.c', 'udp/socket.c'],
    'unix': ['udp/open.c'],
    'linux': ['udp/linux.c'],
  },
  'watch': {
    'any': ['watch/event.c', 'watch/journal.c', 'watch/poll.c'],
    'gyre_unix': ['watch/unix.c'],
    'linux': ['watch/inotify.c', 'watch/tree.c'],
    'windows': ['watch/windows.c'],
  },
}

libuv_prefix = get_option('libuv')
needs = ['any', port] + (system == 'windows' ? [] : ['unix'])
if libuv_prefix == ''
  subject = gyre_dep
  foreach need : needs
    needs += 'gyre_' + need
  endforeach
else
  subject = declare_dependency(
    compile_args: ['-isystem', libuv_prefix / 'include'],
    dependencies: [cc.find_library('uv', dirs: libuv_prefix / 'lib'), os_dependencies],
  )
endif

test_settings = {
  'c_args': '-DTESTING_LIBUV=' + (libuv_prefix == '' ? '0' : '1'),
  'dependencies': [cmocka, subject],
  'include_directories': [include_directories('.'), private_includes],
}

support_sources = files(
  'support/child.c',
  'support/file_request.c',
  'support/files.c',
  'support/fixture.c',
  'support/job.c',
  'support/loop.c',
  'support/memory.c',
  'support/record.c',
  'support/record_stream.c',
  'support/tcp.c',
  'support/values.c',
)
if 'unix' in needs
  support_sources += files(
    'support/unix.c',
    'support/unix_descriptors.c',
    'support/unix_shell.c',
    'support/unix_shortage.c',
  )
endif
if 'windows' in needs
  support_sources += files('support/windows.c')
endif
if 'linux' in needs
  support_sources += files('support/linux_private_files.c', 'support/linux_shortage.c')
endif
support = static_library('support', support_sources, kwargs: test_settings)

foreach topic, lists : topics
  sources = []
  foreach need : needs
    sources += lists.get(need, [])
  endforeach
  if sources.length() > 0
    program = executable('test-' + topic, sources, link_with: support, kwargs: test_settings)
    test(topic, program, timeout: 300)
  endif
endforeach

fuse = dependency('fuse3', required: false, include_type: 'system')
if 'gyre_linux' in needs and fuse.found()
  fuse_settings = test_settings + {'dependencies': [cmocka, subject, fuse]}
  test('fs-fuse', executable('test-fs-fuse', 'fs/fuse.c', link_with: support, kwargs: fuse_settings))
endif

subdir('command')

if 'gyre_linux' in needs and cc.sizeof('long') == 8 and cc.get_define('__GLIBC__', prefix: '#include <limits.h>') != ''
  subdir('faults')
  subdir('fuzz')
endif

if system == 'linux' and port in ['posix', 'select'] and libuv_prefix == ''
  subdir('emulation')
endif
