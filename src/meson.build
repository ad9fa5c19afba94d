subdir('core')

# The one place where the system is chosen. It sets os_sources, os_dependencies and backends, the
# default one first, and may add to os_arguments.
os_arguments = []
port = get_option('port') == '' ? system : get_option('port').to_lower()
if port == 'windows'
  subdir('win')
  os_sources += source_multicast_sources
else
  foreach folder : ['unix', 'linux', 'bsd', 'illumos']
    subdir(folder)
  endforeach
  # One line a system: its backend's name, and the parts in which it does better than POSIX.
  ports = {
    'darwin': ['kqueue', darwin_parts],
    'freebsd': ['kqueue', freebsd_parts],
    'linux': ['epoll', linux_parts],
    'netbsd': ['kqueue', netbsd_parts],
    'openbsd': ['kqueue', openbsd_parts],
    'posix': ['poll', {}],
    'select': ['select', {'backend': files('../examples/select-backend.c')}],
    'sunos': ['ports', illumos_parts],
  }
  if port not in ports
    error('gyre has no port to @0@. Try -Dport=posix, and see docs/porting.md.'.format(port))
  endif
  backends = ports[port][0] == 'poll' ? ['poll'] : [ports[port][0], 'poll']
  parts = portable_parts + ports[port][1]
  os_sources = unix_sources
  foreach part, sources : parts
    os_sources += sources
  endforeach
  os_dependencies = unix_dependencies
endif

backend_list = ''
foreach name : backends
  backend_list += 'X(' + name + ')'
endforeach

private_includes = include_directories('.')

objects = static_library(
  'gyre',
  core_sources + backend_chooser + os_sources,
  c_args: [
    '-DGY_BACKENDS=' + backend_list,
    '-DBUILDING_UV_SHARED',
    os_arguments,
    cc.get_supported_arguments('-fno-semantic-interposition', '-fno-plt'),
  ],
  include_directories: [public_includes, private_includes],
  dependencies: os_dependencies,
  gnu_symbol_visibility: 'hidden',
  pic: true,
  install: true,
)

# Pool threads and signal handlers may outlive a dlclose, so the code stays mapped.
shared = {
  'link_whole': objects,
  'dependencies': os_dependencies,
  'link_args': cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions', '-Wl,-z,nodelete'),
  'install': true,
}
dropin_dir = get_option('libdir') / 'gyre'
if system == 'windows'
  # There gyre has libuv's API but not its layouts, so it can't stand in for the binary.
  shared += {'link_args': cc.get_supported_link_arguments('-static-libgcc')}
  libgyre = shared_library('gyre', name_prefix: '', kwargs: shared)
  dropin = libgyre
else
  libgyre = shared_library('gyre', version: meson.project_version(), kwargs: shared)
  dropin = shared_library('uv', soversion: '1', install_dir: dropin_dir, kwargs: shared)
endif

gyre_dep = declare_dependency(
  link_with: get_option('default_library') == 'static' ? objects : libgyre,
  include_directories: public_includes,
  dependencies: os_dependencies,
)
meson.override_dependency('gyre', gyre_dep)
