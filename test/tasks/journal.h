/* Tasks with one-letter names, and a journal of the order in which things ran. */
#ifndef TEST_TASKS_JOURNAL_H
#define TEST_TASKS_JOURNAL_H

#include "support.h"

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

void note(char name);
/* What was noted since the last call. */
const char *take_journal(void);
#define assert_journal(expected) assert_string_equal(take_journal(), expected)
#define assert_run(loop, expected)           \
  do {                                       \
    assert_ok(uv_run(loop, UV_RUN_DEFAULT)); \
    assert_journal(expected);                \
  } while (0)

void drain_by_phase(uv_loop_t *loop);

#endif
