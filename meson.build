project(
  'gyre',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized', 'b_ndebug=true'],
)

cc = meson.get_compiler('c')
system = host_machine.system()
libuv_version = '1.52.1'

# What makes a system's headers declare everything.
dialects = {
  'darwin': ['-D_DARWIN_C_SOURCE', '-D__APPLE_USE_RFC_3542'],
  'netbsd': ['-D_NETBSD_SOURCE'],
  'sunos': ['-D__EXTENSIONS__', '-D_XOPEN_SOURCE=700'],
}

add_project_arguments(
  dialects.get(system, []),
  '-D_GNU_SOURCE',
  '-D_FILE_OFFSET_BITS=64',
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    # Lists take heads and markers from the stack, which GCC can't see being unlinked.
    '-Wno-dangling-pointer',
    # The API has every handle and request cast to its base type.
    '-fno-strict-aliasing',
  ),
  language: 'c',
)

subdir('include')
subdir('src')
subdir('tools')
subdir('packaging')

# A project that has gyre as a subproject gets only the library, unless it asks for more.
foreach option, folder : {'tests': 'test', 'examples': 'examples', 'benchmarks': 'bench'}
  if get_option(option).disable_auto_if(meson.is_subproject()).allowed()
    subdir(folder)
  endif
endforeach
if get_option('quickjs') != ''
  subdir('examples/js')
endif
