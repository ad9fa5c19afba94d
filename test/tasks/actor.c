#include "actor.h"

typedef struct {
  gyre_task_t task;
  char name;
  action_t action;
} actor_t;

void note(uv_loop_t *loop, char name) {
  log_text(loop, (char[]){name, '\0'});
}

gyre_task_t *actor(uv_loop_t *loop, char name, action_t action) {
  actor_t *made = NEW(actor_t);
  made->name = name;
  made->action = action;
  assert_ok(gyre_task_init(loop, &made->task));
  return &made->task;
}

void play(gyre_task_t *task) {
  const actor_t *self = (actor_t *)task;
  note(task->loop, self->name);
  if (self->action)
    self->action(task);
}

static gyre_task_t *queued(int (*queue)(gyre_task_t *, gyre_task_cb), gyre_task_t *task) {
  assert_ok(queue(task, play));
  return task;
}

gyre_task_t *tick(uv_loop_t *loop, char name, action_t action) {
  return queued(gyre_next_tick, actor(loop, name, action));
}

gyre_task_t *microtask(uv_loop_t *loop, char name, action_t action) {
  return queued(gyre_queue_microtask, actor(loop, name, action));
}

gyre_task_t *immediate(uv_loop_t *loop, char name, action_t action) {
  return queued(gyre_set_immediate, actor(loop, name, action));
}

gyre_task_t *timeout(uv_loop_t *loop, char name, action_t action, int64_t delay_ms) {
  gyre_task_t *task = actor(loop, name, action);
  assert_ok(gyre_set_timeout(task, play, delay_ms));
  return task;
}

void queue_dot(gyre_task_t *task) {
  tick(task->loop, '.', NULL);
}

void drain_by_phase(uv_loop_t *loop) {
  assert_ok(gyre_tasks_configure(loop, &(gyre_task_options_t){.drain = GYRE_DRAIN_BY_PHASE}));
}
