unix_sources = files(
  'children.c',
  'clock.c',
  'datagram.c',
  'datagram_details.c',
  'descriptor.c',
  'dl.c',
  'environment.c',
  'facts.c',
  'fs.c',
  'fs_copy.c',
  'interface.c',
  'launch.c',
  'lock.c',
  'observe.c',
  'path_search.c',
  'pipe.c',
  'poll_set.c',
  'poller.c',
  'process.c',
  'resolver.c',
  'runtime.c',
  'signal.c',
  'socket.c',
  'stream.c',
  'symbols.c',
  'thread.c',
  'title.c',
  'tty.c',
  'user.c',
)
unix_dependencies = [dependency('threads'), cc.find_library('dl', required: false)]

# What several systems have, and POSIX does not promise.
affinity_sources = files('affinity.c')
atomic_descriptor_sources = files('descriptor_atomic.c')
link_address_sources = files('link_address.c')
# What a system's own parts may build on.
machine_sources = files('machine.c')
stat_watch_sources = files('snapshot.c', 'watch.c')
sysconf_sources = files('facts_sysconf.c')

# A system replaces any of these, and gets the rest. docs/porting.md says what each is for.
portable_parts = {
  'affinity': files('affinity_portable.c'),
  'backend': [],
  'barriers': files('barrier.c'),
  'confinement': files('fs_beneath_portable.c'),
  'descriptors': files('descriptor_portable.c'),
  'exits': files('exit_portable.c'),
  'facts': machine_sources + sysconf_sources + files('facts_portable.c'),
  'features': files('features_portable.c'),
  'files': files('fs_portable.c'),
  'poll': files('poll.c'),
  'semaphores': files('semaphore.c'),
  'sockets': files('socket_portable.c'),
  'source_multicast': files('source_multicast_portable.c'),
  'threads': files('thread_portable.c'),
  'watching': stat_watch_sources + files('sensor_portable.c'),
}
