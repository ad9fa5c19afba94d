/* Queuing and clearing tasks. */
#include "core/tasks.h"

#include "core/memory.h"
#include "core/observe.h"

static struct gy_tasks *tasks_of(const gyre_task_t *task) {
  return gy_loop(task->loop)->tasks;
}

static void close_tasks(uv_loop_t *loop, struct gy_part *part) {
  gyre_tasks_clear_all(loop);
  gy_loop(loop)->tasks = NULL;
  gy_loop(loop)->hooks &= ~(unsigned)GY_HOOK_TASKS;
  gy_free(GY_CONTAINER(part, struct gy_tasks, part));
}

static const struct gy_part_kind tasks_kind = {.close = close_tasks};

#define QUEUES_OF(tasks)                                                     \
  {&(tasks)->ticks,      &(tasks)->ticks_running,      &(tasks)->microtasks, \
   &(tasks)->immediates, &(tasks)->immediates_running, &(tasks)->intervals_running}

static bool open_tasks(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  if (core->tasks)
    return true;
  struct gy_tasks *tasks = gy_calloc(1, sizeof *tasks);
  if (!tasks)
    return false;
  struct gy_link *queues[] = QUEUES_OF(tasks);
  for (size_t i = 0; i < GY_COUNT(queues); i++)
    gy_list_init(queues[i]);
  gy_part_add(loop, &tasks->part, &tasks_kind);
  core->tasks = tasks;
  core->hooks |= GY_HOOK_TASKS;
  return true;
}

int gyre_tasks_configure(uv_loop_t *loop, const gyre_task_options_t *options) {
  if (!options || (unsigned)options->drain > GYRE_DRAIN_BY_PHASE)
    return UV_EINVAL;
  if (!open_tasks(loop))
    return UV_ENOMEM;
  gy_loop(loop)->tasks->options = *options;
  return 0;
}

int gyre_task_init(uv_loop_t *loop, gyre_task_t *task) {
  if (!open_tasks(loop))
    return UV_ENOMEM;
  task->loop = loop;
  task->kind = GY_NO_TASK;
  task->origin = 0;
  task->flags = GY_TASK_REFERENCED;
  gy_list_init(&task->link);
  return 0;
}

void gyre_task_clear(gyre_task_t *task) {
  if (task->flags & GY_TASK_PENDING) {
    struct gy_tasks *tasks = tasks_of(task);
    gy_timeout_lists_remove(&tasks->timeouts, task);
    gy_task_end(tasks, task);
    if (tasks->next_timeout == task)
      tasks->next_timeout = NULL;
  }
  task->kind = GY_NO_TASK;
}

void gyre_tasks_clear_all(uv_loop_t *loop) {
  struct gy_tasks *tasks = gy_loop(loop)->tasks;
  if (!tasks)
    return;
  struct gy_link *queues[] = QUEUES_OF(tasks);
  for (size_t i = 0; i < GY_COUNT(queues); i++)
    while (!gy_list_empty(queues[i]))
      gyre_task_clear(gy_task_of(queues[i]->next));
  while (tasks->timeouts.first)
    gyre_task_clear(gy_task_of(tasks->timeouts.first->members.next));
}

static GY_ALWAYS_INLINE void begin(gyre_task_t *task, gyre_task_cb cb, enum gy_task_kind kind) {
  if (task->flags & GY_TASK_PENDING)
    gyre_task_clear(task);
  task->cb = cb;
  task->kind = (uint8_t)kind;
  task->flags |= GY_TASK_PENDING;
  gy_task_count(tasks_of(task), task, 1);
}

static GY_ALWAYS_INLINE int enqueue(gyre_task_t *task, gyre_task_cb cb, enum gy_task_kind kind,
                                    struct gy_link *queue) {
  if (!cb)
    return UV_EINVAL;
  begin(task, cb, kind);
  gy_list_append(queue, &task->link);
  return 0;
}

int gyre_next_tick(gyre_task_t *task, gyre_task_cb cb) {
  return enqueue(task, cb, GY_TICK, &tasks_of(task)->ticks);
}

int gyre_queue_microtask(gyre_task_t *task, gyre_task_cb cb) {
  return enqueue(task, cb, GY_MICROTASK, &tasks_of(task)->microtasks);
}

static void start_delay(gyre_task_t *task) {
  task->deadline_ns = gy_task_deadline_ns(task);
  gy_timeout_lists_append(&tasks_of(task)->timeouts, task);
}

/* Node 10 takes a timer that is unreferenced out of its duration's batch, and never puts it back.
 */
static bool runs_alone(const gyre_task_t *task) {
  return !(task->flags & GY_TASK_REFERENCED) &&
         tasks_of(task)->options.drain == GYRE_DRAIN_BY_PHASE;
}

static GY_ALWAYS_INLINE void place(gyre_task_t *task, gyre_task_cb cb, int64_t delay_ms,
                                   enum gy_task_kind kind) {
  struct gy_link *immediates = &tasks_of(task)->immediates;
  begin(task, cb, kind);
  if (kind == GY_IMMEDIATE) {
    gy_list_append(immediates, &task->link);
    return;
  }
  gy_task_flags_set(task, GY_TASK_ALONE, runs_alone(task));
  task->delay_ms = delay_ms >= 1 && delay_ms <= GYRE_MAX_DELAY_MS ? (uint32_t)delay_ms : 1;
  start_delay(task);
}

static void note_origin(gyre_task_t *task, const void *origin) {
  if (gy_is_observed(task->loop))
    task->origin = gy_observe_task_origin(task->loop, origin);
}

static GY_NEVER_INLINE int set_any(gyre_task_t *task, gyre_task_cb cb, int64_t delay_ms,
                                   enum gy_task_kind kind, const void *origin) {
  if (!cb)
    return UV_EINVAL;
  place(task, cb, delay_ms, kind);
  note_origin(task, origin);
  return 0;
}

/* The usual case has a path of its own, with nothing to clear or to note. */
static GY_ALWAYS_INLINE int set(gyre_task_t *task, gyre_task_cb cb, int64_t delay_ms,
                                enum gy_task_kind kind) {
  if (GY_UNLIKELY(task->flags != GY_TASK_REFERENCED) ||
      gy_is_null_or_observed(task->loop, (gy_function)cb))
    return set_any(task, cb, delay_ms, kind, GY_RETURN_ADDRESS());
  place(task, cb, delay_ms, kind);
  return 0;
}

int gyre_set_immediate(gyre_task_t *task, gyre_task_cb cb) {
  return set(task, cb, 0, GY_IMMEDIATE);
}

int gyre_set_timeout(gyre_task_t *task, gyre_task_cb cb, int64_t delay_ms) {
  return set(task, cb, delay_ms, GY_TIMEOUT);
}

int gyre_set_interval(gyre_task_t *task, gyre_task_cb cb, int64_t delay_ms) {
  return set(task, cb, delay_ms, GY_INTERVAL);
}

int gyre_task_refresh(gyre_task_t *task) {
  if (task->kind < GY_TIMEOUT)
    return UV_EINVAL;
  if (!(task->flags & GY_TASK_PENDING)) {
    begin(task, task->cb, GY_TIMEOUT);
    note_origin(task, GY_RETURN_ADDRESS());
  } else if (!(task->flags & GY_TASK_LISTED)) {
    return 0; /* An interval in its callback has just started its next delay. */
  }
  start_delay(task);
  return 0;
}

int gyre_task_is_pending(const gyre_task_t *task) {
  return (task->flags & GY_TASK_PENDING) != 0;
}

static void set_apart(gyre_task_t *task) {
  struct gy_timeout_lists *lists = &tasks_of(task)->timeouts;
  bool listed = task->flags & GY_TASK_LISTED;
  if (listed)
    gy_timeout_lists_remove(lists, task);
  task->flags |= GY_TASK_ALONE;
  if (listed)
    gy_timeout_lists_append(lists, task);
}

static void set_referenced(gyre_task_t *task, bool referenced) {
  if (!(task->flags & GY_TASK_PENDING)) {
    gy_task_flags_set(task, GY_TASK_REFERENCED, referenced);
    return;
  }
  gy_task_count(tasks_of(task), task, -1);
  gy_task_flags_set(task, GY_TASK_REFERENCED, referenced);
  gy_task_count(tasks_of(task), task, 1);
  if (!(task->flags & GY_TASK_ALONE) && runs_alone(task))
    set_apart(task);
}

void gyre_task_ref(gyre_task_t *task) {
  set_referenced(task, true);
}

void gyre_task_unref(gyre_task_t *task) {
  set_referenced(task, false);
}

int gyre_task_has_ref(const gyre_task_t *task) {
  return (task->flags & GY_TASK_REFERENCED) != 0;
}
