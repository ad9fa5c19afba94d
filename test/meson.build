cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

random_sources = files(
  'random/files.c',
  'random/jobs.c',
  'random/listener.c',
  'random/model.c',
  'random/phases.c',
  'random/stream.c',
  'random/timers.c',
  'random/udp.c',
  'random/unix.c',
)

# One program a topic, in alphabetical order. Its files are listed by what they need:
#   any, unix, linux                     the uv_* API, on that kind of system
#   gyre_any, gyre_unix, gyre_linux      gyre.h as well, so they are left out with -Dlibuv
topics = {
  # a to e
  'backend': {
    'gyre_any': ['backend/contract.c', 'backend/probe.c'],
    'gyre_unix': ['backend/unix.c'],
  },
  'clock': {'linux': ['loop/fake_clock.c']},
  'dns': {'any': ['dns/lookup.c'], 'linux': ['dns/linux.c', 'system/private_files.c']},
  'extensions': {
    'gyre_any': ['extensions/datagrams.c', 'extensions/streams.c', 'extensions/threads.c', 'extensions/time.c'],
  },

  # f to k
  'fs': {
    'any': ['fs/files.c', 'fs/requests.c'],
    'gyre_any': ['fs/whole.c'],
    'unix': ['fs/unix.c'],
    'windows': ['fs/windows.c'],
    'gyre_unix': ['fs/extensions.c'],
    'gyre_linux': ['fs/inline.c'],
  },

  # l to o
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

  # p to r
  'pool': {
    'any': ['pool/job.c', 'pool/kinds.c', 'pool/work.c'],
    'unix': ['pool/process.c'],
    'linux': ['pool/linux.c'],
  },
  'process': {
    'any': ['fs/files.c', 'process/any.c', 'process/child.c'],
    'gyre_any': ['../src/win/command_line.c', 'process/command_line.c'],
    'unix': ['process/exit.c', 'process/shell.c', 'process/spawn.c', 'process/stdio.c'],
    'windows': ['process/windows.c'],
    'gyre_unix': ['process/extensions.c'],
  },
  'random': {'gyre_unix': random_sources + files('random/rounds.c')},

  # s
  'signal': {'unix': ['signal/signal.c']},
  'soak': {'gyre_linux': ['soak/chores.c', 'soak/clients.c', 'soak/gauge.c', 'soak/server.c']},
  'stream': {
    'any': ['stream/read.c', 'stream/reentry.c', 'stream/tcp.c', 'stream/write.c'],
    'gyre_any': ['stream/gather.c'],
    'unix': ['stream/passing.c', 'stream/pipe.c', 'stream/process.c'],
    'gyre_windows': ['stream/windows.c'],
    'linux': ['stream/linux.c'],
  },
  'system': {
    'any': ['system/address.c', 'system/facts.c', 'system/text.c'],
    'gyre_any': ['system/extensions.c', 'system/shortage.c'],
    'unix': ['system/unix.c'],
    'windows': ['system/windows.c'],
    'linux': ['system/linux.c', 'system/private_files.c'],
  },

  # t to z
  'tasks': {'gyre_any': ['tasks/journal.c', 'tasks/queues.c', 'tasks/timeouts.c']},
  'thread': {'any': ['thread/thread.c'], 'linux': ['thread/linux.c']},
  'tty': {
    'unix': ['process/child.c', 'process/shell.c', 'tty/tty.c'],
    'windows': ['fs/files.c', 'process/child.c', 'tty/windows.c'],
  },
  'udp': {'any': ['udp/receive.c', 'udp/send.c', 'udp/socket.c'], 'linux': ['udp/linux.c']},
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
  'support/fixture.c',
  'support/loop.c',
  'support/memory.c',
  'support/record.c',
  'support/record_fs.c',
  'support/record_stream.c',
  'support/tcp.c',
)
if 'unix' in needs
  support_sources += files('support/unix.c', 'support/unix_pipe.c', 'support/unix_shortage.c')
endif
if 'windows' in needs
  support_sources += files('support/windows.c')
endif
if 'linux' in needs
  support_sources += files('support/linux_shortage.c')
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
  sources = ['fs/files.c', 'fs/fuse.c']
  fuse_settings = test_settings + {'dependencies': [cmocka, subject, fuse]}
  test('fs-fuse', executable('test-fs-fuse', sources, link_with: support, kwargs: fuse_settings))
endif

subdir('command')

if 'gyre_linux' in needs and cc.sizeof('long') == 8 and cc.get_define('__GLIBC__', prefix: '#include <limits.h>') != ''
  subdir('faults')
  subdir('fuzz')
endif

if system == 'linux' and port in ['posix', 'select'] and libuv_prefix == ''
  subdir('emulation')
endif
