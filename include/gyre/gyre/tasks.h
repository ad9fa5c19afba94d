/* Node's task model: ticks, microtasks, immediates, timeouts and intervals. All of it belongs to
 * the loop's thread. docs/event-loop.md gives the order in which they run. */
#ifndef GYRE_TASKS_H
#define GYRE_TASKS_H

#include "../uv/loop.h"

GY_BEGIN_DECLS

#define GYRE_MAX_DELAY_MS 2147483647
#define GYRE_SUGGESTED_TICK_DEPTH 1000

typedef struct gyre_task_s gyre_task_t;
typedef void (*gyre_task_cb)(gyre_task_t *task);

/* Private: the timeouts of one duration. One of them holds this for all. */
struct gy_timeout_list {
  struct gy_link members;
  uint64_t due_ns;
  uint64_t serial;
  struct gy_timeout_list *branches[2];
  struct gy_timeout_list *child, *sibling, *before;
};

/* A task needs no closing. Whenever it is not pending it may be freed, in its callback too. */
struct gyre_task_s {
  void *data;
  uv_loop_t *loop;
  /* Private. */
  gyre_task_cb cb;
  struct gy_link link;
  uint64_t deadline_ns;
  uint32_t delay_ms;
  uint8_t kind;
  uint8_t origin;
  uint16_t flags;
  struct gy_timeout_list list;
};

/* Leaves `data` alone. The first for a loop may fail with UV_ENOMEM; nothing else allocates. */
UV_EXTERN int gyre_task_init(uv_loop_t *loop, gyre_task_t *task);

/* Each of these queues the task, and first clears it if it is pending. UV_EINVAL if there is no
 * callback. A delay counts from the call; one under 1 or over GYRE_MAX_DELAY_MS becomes 1. */
UV_EXTERN int gyre_next_tick(gyre_task_t *task, gyre_task_cb cb);
UV_EXTERN int gyre_queue_microtask(gyre_task_t *task, gyre_task_cb cb);
UV_EXTERN int gyre_set_immediate(gyre_task_t *task, gyre_task_cb cb);
UV_EXTERN int gyre_set_timeout(gyre_task_t *task, gyre_task_cb cb, int64_t delay_ms);
UV_EXTERN int gyre_set_interval(gyre_task_t *task, gyre_task_cb cb, int64_t delay_ms);

/* Harmless on a task that has run, is running or was cleared. */
UV_EXTERN void gyre_task_clear(gyre_task_t *task);
/* Starts a timeout's or an interval's delay again, also after the timeout has run. UV_EINVAL for a
 * task of another kind, and for one that was cleared. */
UV_EXTERN int gyre_task_refresh(gyre_task_t *task);
/* A task is pending until just before its callback, and an interval until it is cleared. */
UV_EXTERN int gyre_task_is_pending(const gyre_task_t *task);

/* An unreferenced timeout, interval or immediate doesn't keep the loop alive, and uv_loop_close
 * clears it. An unreferenced immediate also lets the poll block. */
UV_EXTERN void gyre_task_ref(gyre_task_t *task);
UV_EXTERN void gyre_task_unref(gyre_task_t *task);
UV_EXTERN int gyre_task_has_ref(const gyre_task_t *task);

/* When ticks and microtasks run. */
typedef enum {
  /* After every callback, as in Node 11 and later. */
  GYRE_DRAIN_EVERY_CALLBACK = 0,
  /* As in Node 10: not within a batch of immediates, or of one duration's timeouts. */
  GYRE_DRAIN_BY_PHASE
} gyre_drain_policy;

/* All zero is the default. */
typedef struct {
  gyre_drain_policy drain;
  /* A drain yields to the loop after this many generations of ticks. 0 is no limit. */
  unsigned int max_tick_depth;
  /* Called each time that one does. */
  void (*on_starvation)(uv_loop_t *loop, void *data);
  /* An engine's own promise queue: runs it until it is empty, and returns whether it held a job.
   * Called in every drain, after the ticks and the microtasks. */
  int (*run_engine_jobs)(uv_loop_t *loop, void *data);
  void *data;
} gyre_task_options_t;

/* Copies the options. UV_EINVAL for an unknown policy, or UV_ENOMEM as from gyre_task_init. */
UV_EXTERN int gyre_tasks_configure(uv_loop_t *loop, const gyre_task_options_t *options);
/* Runs ticks and microtasks now, even inside a callback. UV_EBUSY inside another drain. */
UV_EXTERN int gyre_tasks_drain(uv_loop_t *loop);
/* Clears every pending task of the loop. */
UV_EXTERN void gyre_tasks_clear_all(uv_loop_t *loop);

GY_END_DECLS

#endif
