# Not a part of the suite, since it takes a while: `ninja test/faults/test-faults`, and run that.
wraps = ['-Wl,--wrap=syscall']
foreach line : import('fs').read('calls.h').split('\n')
  if line.startswith('CALL(')
    wraps += '-Wl,--wrap=' + line.split('(')[1].split(',')[0]
  endif
endforeach

executable(
  'test-faults',
  files('files.c', 'inject.c', 'network.c', 'noise.c', 'process.c', 'scenario.c') + random_sources,
  link_with: support,
  link_whole: objects,
  link_args: wraps,
  build_by_default: false,
  kwargs: test_settings + {
    'dependencies': [cmocka, os_dependencies],
    'include_directories': [include_directories('..'), public_includes, private_includes],
  },
)
