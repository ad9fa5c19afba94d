/* The little that the peers' workloads need of an event loop. Each peer's peer.h implements it
 * inline, so it adds no cost of its own. Workloads do their own non-blocking calls, which is
 * quicker than libevent's buffered streams and is all that libev offers.
 *
 *   reactor_init, reactor_free, reactor_run, reactor_stop
 *   reactor_iterate           one iteration that polls and does not wait
 *   io_start, io_change, io_stop    level-triggered interest in IO_READ or IO_WRITE
 *   wake_init, wake_send      a wake-up from another thread
 *   timeout_init, timeout_start, timeout_restart, signal_start     not in the bare loop
 *
 * A watcher's callback is given the watcher. */
#ifndef BENCH_REACTOR_H
#define BENCH_REACTOR_H

#include "harness.h"

typedef void (*callback_t)(void *watcher);

#include "peer.h"

extern reactor_t reactor;

/* Ends the pass once the last operation has ended. */
void stop_when_drained(void);

/* Runs `other` on a thread of its own for the rest of the process. */
void run_on_thread(reactor_t *other);

#endif
