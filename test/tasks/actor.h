/* Tasks with one-letter names, which they add to their loop's log. */
#ifndef TEST_TASKS_ACTOR_H
#define TEST_TASKS_ACTOR_H

#include "support/record.h"

#include <gyre.h>

typedef void (*action_t)(gyre_task_t *task);

/* A new task. `play`, as its callback, notes the name and then does the action, if there is one. */
gyre_task_t *actor(uv_loop_t *loop, char name, action_t action);
void play(gyre_task_t *task);

gyre_task_t *tick(uv_loop_t *loop, char name, action_t action);
gyre_task_t *microtask(uv_loop_t *loop, char name, action_t action);
gyre_task_t *immediate(uv_loop_t *loop, char name, action_t action);
gyre_task_t *timeout(uv_loop_t *loop, char name, action_t action, int64_t delay_ms);

/* An action, which queues a tick named '.'. */
void queue_dot(gyre_task_t *task);

void note(uv_loop_t *loop, char name);
#define assert_run(loop, expected)           \
  do {                                       \
    assert_ok(uv_run(loop, UV_RUN_DEFAULT)); \
    assert_log(loop, expected);              \
  } while (0)

void drain_by_phase(uv_loop_t *loop);

#endif
