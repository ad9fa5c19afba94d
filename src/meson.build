subdir('core')

# The one place where the system is chosen. Each folder sets os_sources, os_dependencies and
# backends, the default one first.
if system == 'linux'
  subdir('unix')
  subdir('linux')
elif system == 'windows'
  subdir('win')
else
  error('gyre has no port to ' + system)
endif

backend_list = ''
foreach name : backends
  backend_list += 'X(' + name + ')'
endforeach

private_includes = include_directories('.')

objects = static_library(
  'gyre',
  core_sources + os_sources,
  c_args: [
    '-DGY_BACKENDS(X)=' + backend_list,
    '-DBUILDING_UV_SHARED',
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
