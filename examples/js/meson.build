quickjs = get_option('quickjs')
quickjs_dep = declare_dependency(
  include_directories: include_directories(quickjs / 'include/quickjs', is_system: true),
  dependencies: [
    cc.find_library('quickjs', dirs: [quickjs / 'lib/quickjs', quickjs / 'lib'], static: true),
    cc.find_library('m'),
  ],
)

library_bytecode = custom_target(
  input: 'library.js',
  output: 'library.c',
  command: [find_program(quickjs / 'bin/qjsc'), '-c', '-N', 'library_bytecode', '-o', '@OUTPUT@', '@INPUT@'],
)

executable(
  'gyre-js',
  ['io.c', 'main.c', 'tasks.c', library_bytecode],
  c_args: '-Wno-unused-parameter',
  dependencies: [gyre_dep, quickjs_dep],
)
