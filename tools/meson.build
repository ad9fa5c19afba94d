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

gyre_command = executable(
  'gyre',
  files('dropin.c', 'gyre.c', 'info.c', 'observe.c', 'program.c', 'run.c'),
  c_args: ['-DDROPIN_FROM_BINDIR="@0@"'.format('/'.join(way)), '-DDROPIN_IN_BUILD="../src"'],
  include_directories: [public_includes, private_includes],
  link_with: objects,
  dependencies: os_dependencies,
  install: true,
)
install_man('gyre.1')
