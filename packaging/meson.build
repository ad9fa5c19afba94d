# What lets other builds find an installed gyre.
pkgconfig = import('pkgconfig')
pkgconfig_dir = get_option('libdir') / 'pkgconfig'
pkgconfig.generate(
  libgyre,
  description: 'Asynchronous I/O with libuv\'s API',
  subdirs: 'gyre',
  install_dir: pkgconfig_dir,
)

# Without the run path, a program would link to gyre and then run on the system's libuv.
pkgconfig.generate(
  dropin,
  name: 'libuv',
  description: 'gyre, under libuv\'s name',
  version: libuv_version,
  subdirs: 'gyre',
  libraries: system == 'windows' ? [] : ['-Wl,-rpath,${libdir}/gyre'],
  install_dir: dropin_dir / 'pkgconfig',
)

foreach name : ['gyre-config.cmake', 'gyre-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    format: 'cmake@',
    configuration: {
      'version': meson.project_version(),
      'libdir': get_option('prefix') / get_option('libdir'),
      'includedir': get_option('prefix') / get_option('includedir'),
      'pointer_size': cc.sizeof('void *'),
    },
    install_dir: get_option('libdir') / 'cmake' / 'gyre',
  )
endforeach
