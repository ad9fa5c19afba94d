/* What the users of event ports share. */
#ifndef GY_ILLUMOS_PORTS_H
#define GY_ILLUMOS_PORTS_H

#include "unix/descriptor.h"

#include <port.h>

/* A new port, or an error. */
int gy_port_open(void);
/* Waits for at least one event, takes up to `room`, and returns how many. */
unsigned gy_port_take(int port, port_event_t *found, unsigned room, uint64_t timeout_ns);

#endif
