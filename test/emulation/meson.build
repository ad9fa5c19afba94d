# The library with another system's backend, children and watching, on an emulation of its kernel.
# Each has libgyre's SONAME, so the test programs run on it unchanged:
#   meson test --setup kqueue        (or kqueue_openbsd, or ports)
emulations = {
  'kqueue': ['kqueue', kqueue_parts, []],
  'kqueue_openbsd': ['kqueue', kqueue_parts, ['-DEMULATE_OPENBSD']],
  'ports': ['ports', event_port_parts, []],
}

foreach name, emulation : emulations
  backend = emulation[0]
  own = [backend_chooser, 'queue.c', backend + '.c']
  kept = core_sources + unix_sources
  foreach part, sources : parts
    if part not in emulation[1]
      kept += sources
    endif
  endforeach
  foreach part, sources : emulation[1]
    own += sources
  endforeach
  library = shared_library(
    'gyre-' + name,
    own,
    objects: objects.extract_objects(kept),
    c_args: ['-DGY_BACKENDS=X(@0@)'.format(backend), emulation[2]],
    include_directories: [public_includes, private_includes, include_directories(backend)],
    dependencies: os_dependencies,
    gnu_symbol_visibility: 'hidden',
    link_args: '-Wl,-soname,libgyre.so.0',
  )
  # The backend is named, so that a test fails if it has found another library.
  add_test_setup(name, env: {'LD_PRELOAD': library.full_path(), 'GYRE_BACKEND': backend})
endforeach
