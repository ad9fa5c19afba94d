# The gyre command. It preloads the drop-in into the system's own programs, so that has to be built
# for this machine, and with no sanitizer.
if not is_variable('gyre_command') or libuv_prefix != '' or meson.is_cross_build()
  subdir_done()
elif get_option('b_sanitize') != 'none'
  subdir_done()
endif

# One program, with a stand-in for libuv beside it, inside it, and inside it but stripped.
other_libuv = shared_library('uv', 'other_libuv.c', soversion: '1')
probes = [
  executable('linked', 'probe.c', link_with: other_libuv),
  executable('built-in', 'probe.c', 'other_libuv.c'),
  executable('stripped', 'probe.c', 'other_libuv.c', link_args: '-s'),
]
# The loader would not look for a set-uid program's libraries beside it.
probes += executable(
  'observed',
  'observed.c',
  link_with: objects,
  dependencies: gyre_dep.partial_dependency(includes: true),
)
if cc.links('int main(void) { return 0; }', args: '-static', name: 'static programs')
  probes += executable('static', 'probe.c', 'other_libuv.c', link_args: '-static')
endif

command_test = executable('test-command', 'command.c', link_with: support, kwargs: test_settings)
test(
  'command',
  command_test,
  depends: [gyre_command, dropin, probes],
  env: {
    'GYRE': gyre_command.full_path(),
    'DROPIN': dropin.full_path(),
    'PROBES': meson.current_build_dir(),
    'BINDIR': get_option('prefix') / get_option('bindir'),
    'DROPIN_DIR': get_option('prefix') / dropin_dir,
  },
)
