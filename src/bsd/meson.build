kqueue_parts = {
  'backend': files('kqueue.c'),
  'exits': files('exit.c'),
  'watching': stat_watch_sources + files('vnode.c'),
}
bsd_parts = kqueue_parts + {
  'descriptors': atomic_descriptor_sources,
  'facts': machine_sources + link_address_sources + files('facts.c'),
  'threads': [],
}

darwin_parts = bsd_parts + {
  'barriers': portable_barrier_sources,
  'descriptors': portable_parts['descriptors'],
  'semaphores': [],
  'source_multicast': source_multicast_sources,
  'system': files('darwin.c', 'fsevents.c'),
}
freebsd_parts = bsd_parts + {
  'affinity': affinity_sources,
  'confinement': [],
  'source_multicast': source_multicast_sources,
  'system': files('freebsd.c'),
}
netbsd_parts = bsd_parts + {'system': files('netbsd.c')}
openbsd_parts = bsd_parts + {'system': files('openbsd.c')}
