/* Tasks: in order, never early, and never after a clear. */
#include "model.h"

static uint64_t next_rank;

enum queue { NONE, TICK, MICROTASK, IMMEDIATE, TIMEOUT, INTERVAL };

struct task {
  struct actor actor;
  gyre_task_t task;
  enum queue queue;
  unsigned delay_ms;
  uint64_t due_ms;
  uint64_t rank;
};

static struct kind task_kind;

static void on_task(gyre_task_t *handle) {
  struct task *task = handle->data;
  expect(task->queue != NONE && !task->actor.closing);
  expect(uv_now(&model_loop) >= task->due_ms);
  for (struct task *other = NULL; task->queue < TIMEOUT && (other = next_actor(&task_kind, other));)
    expect(other->queue != task->queue || other->rank >= task->rank);
  if (task->queue == INTERVAL)
    task->due_ms = uv_now(&model_loop) + task->delay_ms;
  else
    task->queue = NONE;
  react();
}

static void clear_task(struct actor *actor) {
  gyre_task_clear(&((struct task *)actor)->task);
  ((struct task *)actor)->queue = NONE;
}

static void step_task(struct actor *actor) {
  struct task *task = (struct task *)actor;
  expect(gyre_task_is_pending(&task->task) == (task->queue != NONE));
  (one_in(4) ? gyre_task_unref : gyre_task_ref)(&task->task);
  task->queue = (enum queue)pick(INTERVAL + 1);
  task->delay_ms = task->queue < TIMEOUT ? 0 : 1 + pick(3);
  task->due_ms = uv_now(&model_loop) + task->delay_ms;
  task->rank = next_rank++;
  switch (task->queue) {
  case NONE: clear_task(actor); break;
  case TICK: expect_ok(gyre_next_tick(&task->task, on_task)); break;
  case MICROTASK: expect_ok(gyre_queue_microtask(&task->task, on_task)); break;
  case IMMEDIATE: expect_ok(gyre_set_immediate(&task->task, on_task)); break;
  case TIMEOUT: expect_ok(gyre_set_timeout(&task->task, on_task, task->delay_ms)); break;
  case INTERVAL: expect_ok(gyre_set_interval(&task->task, on_task, task->delay_ms)); break;
  }
}

static bool settle_task(struct actor *actor) {
  struct task *task = (struct task *)actor;
  gyre_task_ref(&task->task);
  if (task->queue == INTERVAL)
    clear_task(actor);
  return task->queue == NONE;
}

static void create_task(void) {
  struct task *task = new_actor(&task_kind, UV_UNKNOWN_HANDLE);
  task->task.data = task;
  expect_ok(gyre_task_init(&model_loop, &task->task));
}

static struct kind task_kind = {.name = "task",
                                .size = sizeof(struct task),
                                .weight = 2,
                                .create = create_task,
                                .step = step_task,
                                .settle = settle_task,
                                .closing = clear_task};
REGISTER_KIND(task_kind)
