linux_parts = {
  'affinity': affinity_sources,
  'backend': files('epoll.c'),
  'confinement': [],
  'descriptors': atomic_descriptor_sources,
  'exits': files('pidfd.c'),
  'facts': files('cgroup.c', 'cpu.c', 'facts.c', 'proc.c'),
  'features': files('features.c'),
  'files': files('fs.c', 'fs_inline.c', 'fs_mounts.c'),
  'sockets': files('datagram.c', 'descriptor.c'),
  'source_multicast': source_multicast_sources,
  'threads': files('thread.c'),
  'watching': files('inotify.c'),
}
