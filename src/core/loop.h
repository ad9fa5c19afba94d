/* The loop's private state. */
#ifndef GY_CORE_LOOP_H
#define GY_CORE_LOOP_H

#include "core/backend.h"
#include "core/mailbox.h"
#include "core/spin.h"

/* State that a module keeps for a loop, made on first use. The module embeds this. */
struct gy_part {
  struct gy_link link;
  const struct gy_part_kind *kind;
};

struct gy_part_kind {
  /* The loop is closing: free the part. Its descriptors and internal handles go with it. */
  void (*close)(uv_loop_t *loop, struct gy_part *part);
  /* Optional. In uv_loop_fork, once the loop has a new poller. */
  int (*fork)(uv_loop_t *loop, struct gy_part *part);
};

struct gy_loop {
  uint64_t now_ns;
  uint64_t now_ms;
  uint32_t now_fraction_ns;    /* now_ns within now_ms */
  unsigned hooks;              /* see call.h */
  struct gy_wheel *wheel;      /* in milliseconds, made with the first timer */
  struct gy_wheel *fine_wheel; /* in nanoseconds, made with the first timer that counts so */
  struct gy_tasks *tasks;      /* made with the first task */

  struct gy_link idle;
  struct gy_link prepare;
  struct gy_link check;
  uv_handle_t *closing; /* last closed first */

  /* io.c */
  const struct gy_backend *backend;
  struct gy_poller poller;
  struct gy_io **by_fd;
  size_t fd_capacity;
  size_t watched;          /* descriptors that the kernel watches */
  struct gy_link changes;  /* their interest differs from the kernel's */
  struct gy_link resting;  /* to be tried again at retry_ns */
  struct gy_link ready;    /* to be dispatched in this poll phase */
  struct gy_link guesses;  /* to join them in the next one */
  struct gy_link deferred; /* to be dispatched in the next pending phase */
  uint64_t retry_ns;
  size_t bytes_written; /* by uv_write; it may wrap */
  uint32_t datagrams_received;
  const struct gy_incoming *datagram; /* the one whose callback is running */

  /* inbox.c */
  struct gy_link notes; /* taken from the inbox, and not yet delivered */
  bool inbox_armed;
  unsigned wakes_owed; /* senders that found the inbox armed */
  size_t note_sources; /* handles that other threads post to */
  uint64_t asyncs_made;
  size_t jobs; /* in the pool or the inbox */

  /* wait.c */
  struct gy_spin spin;
  struct gy_idle_clock *idle_clock; /* with UV_METRICS_IDLE_TIME */
  bool block_profiler;
  bool virtual_clock;
  atomic_bool embedded; /* uv_backend_fd was asked for */

  unsigned depth;      /* of calls to uv_run */
  unsigned open_calls; /* callbacks in progress that began with a hook set */
  uint64_t iterations;
  uint64_t events;
  uint64_t events_waiting;
  struct gy_link parts;
  struct gy_track *track;  /* with GY_HOOK_OBSERVER */
  uintptr_t observed_ones; /* all ones with GY_HOOK_OBSERVER, and otherwise 0 */

  /* Other threads write these. */
  struct gy_mailbox inbox;
  atomic_uint wakes_done;
  atomic_size_t visitors; /* posts and streams on their way here, which keep the loop alive */
};

_Static_assert(sizeof(struct gy_loop) <= sizeof(((uv_loop_t *)0)->state), "fits in uv_loop_t");

static inline struct gy_loop *gy_loop(const uv_loop_t *loop) {
  return (struct gy_loop *)loop->state;
}

/* The loop's part of this kind, or NULL. */
struct gy_part *gy_part_find(uv_loop_t *loop, const struct gy_part_kind *kind);
void gy_part_add(uv_loop_t *loop, struct gy_part *part, const struct gy_part_kind *kind);

#endif
