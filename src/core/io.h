/* Descriptors on a loop: their interest, and the dispatch of their events.
 *
 * Once a descriptor is attached nothing here fails. One that the kernel won't watch, for want of
 * memory or because of its kind, is reported ready every GY_REST_NS until the kernel will. */
#ifndef GY_CORE_IO_H
#define GY_CORE_IO_H

#include "core/loop.h"

/* The most that one handle reads, writes or accepts for one event, so that it starves no other. */
#define GY_TURNS 32
#define GY_SUGGESTED_SIZE 65536
#define GY_REST_NS ((uint64_t)5 * GY_NS_PER_MS)

/* Events of the core's own. */
enum {
  GY_DEFERRED = 0x40, /* from gy_io_defer */
  GY_GUESSED = 0x80,  /* the readiness comes from the clock, not from the kernel */
};

typedef void (*gy_io_dispatch)(uv_loop_t *loop, struct gy_io *io, unsigned events);

void gy_io_init(struct gy_io *io, gy_io_dispatch dispatch);
/* Gives `io` its descriptor. UV_EEXIST if this loop is watching that descriptor already. */
int gy_io_attach(uv_loop_t *loop, struct gy_io *io, gy_fd_t fd, unsigned traits);
/* Takes over a stopped one from another loop. */
int gy_io_adopt(uv_loop_t *loop, struct gy_io *io);
bool gy_io_is_watched(uv_loop_t *loop, gy_fd_t fd);
/* Sets the interest. The kernel hears of it before the next wait. */
void gy_io_watch(uv_loop_t *loop, struct gy_io *io, unsigned events);
/* Ends the interest in the kernel now, and drops undelivered events. It keeps the descriptor, which
 * may be closed or watched again. */
void gy_io_stop(uv_loop_t *loop, struct gy_io *io);
/* gy_io_stop, then closes the descriptor, if there is one and it is not a standard stream. */
void gy_io_close(uv_loop_t *loop, struct gy_io *io);
/* Dispatches GY_DEFERRED soon, outside the current call. */
void gy_io_defer(uv_loop_t *loop, struct gy_io *io);
/* For an owner that can't take its input now: reports none for GY_REST_NS. */
void gy_io_rest(uv_loop_t *loop, struct gy_io *io);

static inline void gy_io_want(uv_loop_t *loop, struct gy_io *io, unsigned events, bool on) {
  unsigned wanted = on ? io->wanted | events : io->wanted & ~events;
  if (wanted != io->wanted)
    gy_io_watch(loop, io, wanted);
}

/* For the loop itself. */
void gy_io_flush_changes(uv_loop_t *loop);

static inline void gy_io_flush(uv_loop_t *loop) {
  if (!gy_list_empty(&gy_loop(loop)->changes) || !gy_list_empty(&gy_loop(loop)->resting))
    gy_io_flush_changes(loop);
}

/* Asks the backend once, and puts what it reports on the ready list. */
void gy_io_gather(uv_loop_t *loop, uint64_t timeout_ns);
/* Returns how many it dispatched. */
size_t gy_io_run_ready(uv_loop_t *loop);
void gy_io_run_deferred(uv_loop_t *loop);
/* After a fork: tells the new poller of every interest. */
void gy_io_rearm_all(uv_loop_t *loop);

#endif
