/* Running tasks: the drain of ticks and microtasks, the immediates, and the timeouts. */
#include "core/observe.h"
#include "core/phases.h"
#include "core/tasks.h"

/* Tasks run within a drain or a batch, where GY_CALL is of use only to an observer. */
static GY_ALWAYS_INLINE void call(uv_loop_t *loop, const char *what, gyre_task_t *task,
                                  bool observed) {
  if (observed)
    GY_CALL(loop, what, task->cb, task);
  else
    task->cb(task);
}

static GY_ALWAYS_INLINE void run_first(uv_loop_t *loop, struct gy_link *queue, const char *what,
                                       bool observed) {
  gyre_task_t *task = gy_task_of(queue->next);
  gy_list_pop(queue);
  gy_task_end(gy_loop(loop)->tasks, task);
  call(loop, what, task, observed);
}

/* Calls the queue's tasks until there are none, and returns whether there were any. */
static inline bool run_queue(uv_loop_t *loop, struct gy_link *queue, const char *what) {
  bool ran = !gy_list_empty(queue);
  while (gy_is_observed(loop) && !gy_list_empty(queue))
    run_first(loop, queue, what, true);
  while (!gy_list_empty(queue))
    run_first(loop, queue, what, false);
  return ran;
}

/* GY_CALL has no way to hand back a result. */
static bool run_engine_jobs(uv_loop_t *loop, const gyre_task_options_t *options) {
  if (!options->run_engine_jobs)
    return false;
  unsigned entered = gy_loop(loop)->hooks;
  gy_call_enter(loop, "engine_jobs", (gy_function)options->run_engine_jobs, loop, GY_SUBJECT_OTHER);
  bool ran = options->run_engine_jobs(loop, options->data);
  gy_call_leave(loop, entered);
  return ran;
}

static bool run_microtasks(uv_loop_t *loop, struct gy_tasks *tasks) {
  bool ran = false;
  do {
    ran |= run_queue(loop, &tasks->microtasks, "microtask");
    ran |= run_engine_jobs(loop, &tasks->options);
  } while (!gy_list_empty(&tasks->microtasks));
  return ran;
}

static bool may_run_ticks(const struct gy_tasks *tasks, uint64_t depth) {
  unsigned limit = tasks->options.max_tick_depth;
  return !gy_list_empty(&tasks->ticks) && (!limit || depth < limit);
}

/* Microtasks run before a yield too, or endless ticks would starve every promise. */
static bool run_until_empty_or_starving(uv_loop_t *loop, struct gy_tasks *tasks) {
  uint64_t depth = 0;
  bool ran = false;
  do {
    for (; may_run_ticks(tasks, depth); depth++) {
      gy_list_splice(&tasks->ticks_running, &tasks->ticks);
      ran |= run_queue(loop, &tasks->ticks_running, "tick");
    }
    ran |= run_microtasks(loop, tasks);
  } while (may_run_ticks(tasks, depth));
  if (!gy_list_empty(&tasks->ticks))
    GY_CALL(loop, "starvation", tasks->options.on_starvation, loop, tasks->options.data);
  return ran;
}

static bool drain(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  struct gy_tasks *tasks = core->tasks;
  tasks->draining = true;
  tasks->draining_outside_run = !core->depth;
  core->open_calls++;
  bool ran = run_until_empty_or_starving(loop, tasks);
  core->open_calls--;
  tasks->draining = false;
  tasks->draining_outside_run = false;
  return ran;
}

int gyre_tasks_drain(uv_loop_t *loop) {
  const struct gy_tasks *tasks = gy_loop(loop)->tasks;
  if (tasks && tasks->draining)
    return UV_EBUSY;
  if (tasks)
    drain(loop);
  return 0;
}

bool gy_tasks_checkpoint(uv_loop_t *loop) {
  const struct gy_loop *core = gy_loop(loop);
  /* A callback that began before the loop had tasks is not among the open calls. */
  if (core->open_calls || gy_tasks_in_nested_run(core))
    return false;
  return (core->tasks->options.run_engine_jobs || gy_tasks_await_drain(core)) && drain(loop);
}

/* What lies between these two counts as one callback, with one drain after it. */

static void open_batch(uv_loop_t *loop, bool wanted) {
  gy_loop(loop)->open_calls += wanted;
}

static void close_batch(uv_loop_t *loop, bool wanted) {
  gy_loop(loop)->open_calls -= wanted;
  if (wanted)
    gy_tasks_checkpoint(loop);
}

static GY_ALWAYS_INLINE void run_immediate(uv_loop_t *loop, struct gy_link *queue, bool observed) {
  open_batch(loop, true);
  run_first(loop, queue, "immediate", observed);
  close_batch(loop, true);
}

bool gy_tasks_run_immediates(uv_loop_t *loop) {
  struct gy_tasks *tasks = gy_loop(loop)->tasks;
  gy_list_splice(&tasks->immediates_running, &tasks->immediates);
  if (gy_list_empty(&tasks->immediates_running))
    return false;
  bool by_phase = tasks->options.drain == GYRE_DRAIN_BY_PHASE;
  open_batch(loop, by_phase);
  while (gy_is_observed(loop) && !gy_list_empty(&tasks->immediates_running))
    run_immediate(loop, &tasks->immediates_running, true);
  while (!gy_list_empty(&tasks->immediates_running))
    run_immediate(loop, &tasks->immediates_running, false);
  close_batch(loop, by_phase);
  return true;
}

/* The next delay counts from the start of the callback. */
static void run_interval(uv_loop_t *loop, struct gy_tasks *tasks, gyre_task_t *task) {
  task->deadline_ns = gy_task_deadline_ns(task);
  gy_list_append(&tasks->intervals_running, &task->link);
  call(loop, "interval", task, gy_is_observed(loop));
  /* One that was cleared may have been freed. */
  if (tasks->intervals_running.prev == &task->link)
    gy_timeout_lists_append(&tasks->timeouts, task);
}

static GY_ALWAYS_INLINE void run_timeout(uv_loop_t *loop, struct gy_tasks *tasks, gyre_task_t *task,
                                         bool observed) {
  gy_task_end(tasks, task);
  call(loop, "timeout", task, observed);
}

static GY_NEVER_INLINE void run_observed_timeout(uv_loop_t *loop, struct gy_tasks *tasks,
                                                 gyre_task_t *task) {
  run_timeout(loop, tasks, task, true);
}

static inline void run_timer(uv_loop_t *loop, struct gy_tasks *tasks, gyre_task_t *task) {
  tasks->next_timeout = NULL;
  gy_timeout_lists_remove(&tasks->timeouts, task);
  if (task->kind == GY_INTERVAL)
    run_interval(loop, tasks, task);
  else if (gy_is_observed(loop))
    run_observed_timeout(loop, tasks, task);
  else
    run_timeout(loop, tasks, task, false);
}

/* As in Node, two things happen between a callback and its drain: an interval rejoins its list,
 * and the next timeout is chosen. The drain can still clear that one, but not put it off. */
static void run_first_list(uv_loop_t *loop, struct gy_tasks *tasks, uint64_t now_ns) {
  gyre_task_t *host = gy_host_of(tasks->timeouts.first);
  if (host->flags & GY_TASK_ALONE) {
    open_batch(loop, true);
    run_timer(loop, tasks, host);
    close_batch(loop, true);
    return;
  }
  uint32_t delay_ms = host->delay_ms;
  for (gyre_task_t *task = NULL;
       task || (task = gy_timeout_lists_due(&tasks->timeouts, delay_ms, now_ns));
       task = tasks->next_timeout) {
    open_batch(loop, true);
    run_timer(loop, tasks, task);
    tasks->next_timeout = gy_timeout_lists_due(&tasks->timeouts, delay_ms, now_ns);
    close_batch(loop, true);
  }
}

/* Node 11 reads the clock once for the phase, and Node 10 once for each list. A list that was
 * scheduled during the phase waits for the next one, so that slow timers can't starve the poll. */
void gy_tasks_run_timeouts(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  struct gy_tasks *tasks = core->tasks;
  const struct gy_timeout_list *first;
  uint64_t first_new_serial = tasks->timeouts.next_serial;
  uint64_t now_ns = core->now_ns;
  bool by_phase = tasks->options.drain == GYRE_DRAIN_BY_PHASE;
  while ((first = tasks->timeouts.first) && first->due_ns <= now_ns &&
         first->serial < first_new_serial) {
    open_batch(loop, by_phase);
    run_first_list(loop, tasks, now_ns);
    close_batch(loop, by_phase);
    if (by_phase) {
      gy_clock_update(core);
      now_ns = core->now_ns;
    }
  }
}
