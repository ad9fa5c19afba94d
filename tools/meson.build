# The command preloads the drop-in, which replaces libuv's binary only on Linux.
if port != 'linux'
  subdir_done()
endif

# The way from the installed command to the installed drop-in.
from_parts = (get_option('prefix') / get_option('bindir')).split('/')
to_parts = (get_option('prefix') / dropin_dir).split('/')
shared_parts = 0
way = []
foreach part : from_parts
  if way.length() == 0 and part == to_parts.get(shared_parts, '/')
    shared_parts += 1
  elif part != ''
    way += '..'
  endif
endforeach
foreach index : range(shared_parts, to_parts.length())
  way += to_parts[index]
endforeach

# Loading libc would be a third of what the command adds to a program's start. Distributions, which
# build plain, want it shared all the same, and so do the sanitizers.
is_static = false
if get_option('buildtype') != 'plain' and get_option('b_sanitize') == 'none'
  if not meson.is_cross_build() and not get_option('b_pie')
    program = '#include <stdio.h>\nint main(void) { return puts("") < 0; }'
    trial = cc.run(program, args: ['-fPIC', '-static-pie'], name: 'a static PIE')
    is_static = trial.compiled() and trial.returncode() == 0
  endif
endif

gyre_command = executable(
  'gyre',
  files('dropin.c', 'gyre.c', 'info.c', 'observe.c', 'program.c', 'run.c'),
  c_args: ['-DDROPIN_FROM_BINDIR="@0@"'.format('/'.join(way)), '-DDROPIN_IN_BUILD="../src"', '-fPIC'],
  link_args: is_static ? ['-static-pie'] : [],
  include_directories: [public_includes, private_includes],
  link_with: objects,
  dependencies: os_dependencies,
  install: true,
)
install_man('gyre.1')
