event_port_parts = {
  'backend': files('ports.c'),
  'watching': stat_watch_sources + files('file_events.c'),
}
illumos_parts = event_port_parts + {
  'facts': machine_sources + sysconf_sources + link_address_sources + files('facts.c'),
  'source_multicast': source_multicast_sources,
  'threads': [],
}
if system == 'sunos'
  foreach name : ['socket', 'nsl', 'kstat']
    unix_dependencies += cc.find_library(name)
  endforeach
endif
