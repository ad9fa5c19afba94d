/* Descriptors on a loop: their interest, and the dispatch of their events.
 *
 * Once a descriptor is attached nothing here fails. One that the kernel won't watch, for want of
 * memory or because of its kind, is reported ready every GY_REST_NS until the kernel will. */
#ifndef GY_CORE_IO_H
#define GY_CORE_IO_H

#include "core/compiler.h"
#include "core/loop.h"

/* The most that one handle reads, writes or accepts for one event, so that it starves no other. */
#define GY_TURNS 32
#define GY_SUGGESTED_SIZE 65536
#define GY_REST_NS ((uint64_t)5 * GY_NS_PER_MS)

/* Events of the core's own. */
enum {
  GY_DEFERRED = 0x40, /* from gy_io_defer */
  GY_GUESSED = 0x80,  /* the readiness does not come from the kernel */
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
/* Adds to the interest, for events that have probably come already. They are reported after the
 * next poll's, and the kernel hears of the interest only if it outlasts that. */
void gy_io_guess(uv_loop_t *loop, struct gy_io *io, unsigned events);
/* For an owner that can't take its input now: reports none for GY_REST_NS. */
void gy_io_rest(uv_loop_t *loop, struct gy_io *io);

static inline void gy_io_want(uv_loop_t *loop, struct gy_io *io, unsigned events, bool on) {
  unsigned wanted = on ? io->wanted | events : io->wanted & ~events;
  if (wanted != io->wanted)
    gy_io_watch(loop, io, wanted);
}

/* Dispatches GY_DEFERRED soon, outside the current call. */
static inline void gy_io_defer(uv_loop_t *loop, struct gy_io *io) {
  io->ready |= GY_DEFERRED;
  if (!gy_linked(&io->ready_link))
    gy_list_append(&gy_loop(loop)->deferred, &io->ready_link);
}

/* From an owner's own dispatch: dispatches what it has just deferred, now. */
static inline void gy_io_hasten(uv_loop_t *loop, struct gy_io *io) {
  if (io->ready != GY_DEFERRED)
    return;
  io->ready = 0;
  gy_list_remove(&io->ready_link);
  io->dispatch(loop, io, GY_DEFERRED);
}

/* For the loop itself. */
void gy_io_flush_changes(uv_loop_t *loop);

static inline void gy_io_flush(uv_loop_t *loop) {
  if (!gy_list_empty(&gy_loop(loop)->changes) || !gy_list_empty(&gy_loop(loop)->resting))
    gy_io_flush_changes(loop);
}

void gy_io_report_guesses(struct gy_loop *core);
void gy_io_take_events(struct gy_loop *core, const struct gy_event *events, unsigned count);

/* A system call wipes out the processor's record of where functions return to, so each frame above
 * one costs a mispredicted branch. That is why the paths to the kernel are inlined. */

/* Asks the backend once, and puts what it reports on the ready list. With `glance`, which implies
 * no timeout, it may do so in its quicker way. */
static GY_ALWAYS_INLINE void gy_io_gather(struct gy_loop *core, uint64_t timeout_ns, bool glance) {
  struct gy_event events[GY_EVENTS_MAX];
  unsigned count = glance && core->backend->glance
                       ? core->backend->glance(&core->poller, events)
                       : core->backend->wait(&core->poller, timeout_ns, events);
  if (count)
    gy_io_take_events(core, events, count);
}

/* Among many, the next handle has left the cache. It can come back during this one's system calls.
 */
static inline void gy_io_prefetch_owner(const struct gy_link *ready_link) {
  const char *handle = (const char *)ready_link - offsetof(uv_stream_t, io_watcher.ready_link);
  for (size_t offset = offsetof(uv_stream_t, loop); offset < sizeof(uv_stream_t); offset += 64)
    GY_PREFETCH(handle + offset);
}

/* Returns how many it dispatched. An earlier callback may have closed any of them, which takes it
 * off the list. */
static GY_ALWAYS_INLINE size_t gy_io_dispatch_all(uv_loop_t *loop, struct gy_link *list) {
  size_t count = 0;
  for (struct gy_link *link; (link = gy_list_pop(list)); count++) {
    struct gy_io *io = GY_CONTAINER(link, struct gy_io, ready_link);
    unsigned events = io->ready & (io->wanted | GY_HANGUP | GY_ERROR | GY_DEFERRED | GY_GUESSED);
    io->ready = 0;
    if (!gy_list_empty(list))
      gy_io_prefetch_owner(list->next);
    if (events)
      io->dispatch(loop, io, events);
  }
  return count;
}

size_t gy_io_run_deferred(uv_loop_t *loop);
/* After a fork: tells the new poller of every interest. */
void gy_io_rearm_all(uv_loop_t *loop);

#endif
