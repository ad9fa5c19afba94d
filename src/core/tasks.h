/* A loop's task queues. tasks.c fills them, and tasks_run.c runs them. */
#ifndef GY_CORE_TASKS_H
#define GY_CORE_TASKS_H

#include "core/handle.h"
#include "core/phases.h"
#include "core/timeout_lists.h"

/* In gyre_task_t.kind. It stays after the task has run, until the task is cleared. */
enum gy_task_kind { GY_NO_TASK, GY_TICK, GY_MICROTASK, GY_IMMEDIATE, GY_TIMEOUT, GY_INTERVAL };

struct gy_tasks {
  struct gy_part part;
  gyre_task_options_t options;
  struct gy_link ticks;
  struct gy_link ticks_running; /* the generation being drained */
  struct gy_link microtasks;
  struct gy_link immediates;
  struct gy_link immediates_running; /* this check phase's batch */
  struct gy_link intervals_running;  /* in their callbacks, the innermost last */
  struct gy_timeout_lists timeouts;
  gyre_task_t *next_timeout; /* chosen to run after this drain */
  size_t referenced_immediates;
  bool draining;
  bool draining_outside_run;
};

/* A pending, referenced immediate or timer counts as a request of its loop. */
static inline void gy_task_count(struct gy_tasks *tasks, const gyre_task_t *task, int change) {
  const unsigned both = GY_TASK_PENDING | GY_TASK_REFERENCED;
  if ((task->flags & both) != both || task->kind < GY_IMMEDIATE)
    return;
  uv_loop_t *loop = task->loop;
  if (task->kind == GY_IMMEDIATE)
    tasks->referenced_immediates += (size_t)change;
  loop->active_reqs.count += (unsigned)change;
}

/* From the clock, as in Node: the loop's time may be a whole callback old. */
static inline uint64_t gy_task_deadline_ns(const gyre_task_t *task) {
  return gy_clock_read_ns(gy_loop(task->loop)) + (uint64_t)task->delay_ms * GY_NS_PER_MS;
}

/* For a task that has been taken off its queue. */
static inline void gy_task_end(struct gy_tasks *tasks, gyre_task_t *task) {
  gy_task_count(tasks, task, -1);
  gy_task_flags_set(task, GY_TASK_PENDING, false);
}

/* Ticks and microtasks wait until every callback in progress has returned, so a uv_run inside a
 * callback neither runs them nor stays awake for them. */
static inline bool gy_tasks_in_nested_run(const struct gy_loop *core) {
  return core->depth + core->tasks->draining_outside_run > 1;
}

static inline bool gy_tasks_await_drain(const struct gy_loop *core) {
  const struct gy_tasks *tasks = core->tasks;
  return tasks && !(gy_list_empty(&tasks->ticks) && gy_list_empty(&tasks->microtasks)) &&
         !gy_tasks_in_nested_run(core);
}

/* Whether there are tasks that the poll must not keep waiting. */
static inline bool gy_tasks_ready(const struct gy_loop *core) {
  return core->tasks && (core->tasks->referenced_immediates || gy_tasks_await_drain(core));
}

/* From the loop's time until the next timeout, or GY_FOREVER. */
static inline uint64_t gy_tasks_timeout_ns(const struct gy_loop *core) {
  const struct gy_timeout_list *first = core->tasks ? core->tasks->timeouts.first : NULL;
  if (!first)
    return GY_FOREVER;
  return first->due_ns > core->now_ns ? first->due_ns - core->now_ns : 0;
}

/* These are for a loop that has tasks. Those with a result say whether they called anything. */

/* Drains ticks and microtasks, unless a callback is in progress. */
bool gy_tasks_checkpoint(uv_loop_t *loop);
bool gy_tasks_run_immediates(uv_loop_t *loop);
void gy_tasks_run_timeouts(uv_loop_t *loop);

#endif
