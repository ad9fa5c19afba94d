/* The work around a callback, on loops that have a hook. */
#include "core/call.h"

#include "core/tasks.h"

void gy_call_enter(uv_loop_t *loop, const char *what, gy_function callback, const void *subject) {
  (void)what;
  (void)callback;
  (void)subject;
  gy_loop(loop)->open_calls++;
}

void gy_call_leave(uv_loop_t *loop, unsigned entered) {
  struct gy_loop *core = gy_loop(loop);
  if (entered)
    core->open_calls--;
  if (!core->open_calls && core->hooks & GY_HOOK_TASKS)
    gy_tasks_checkpoint(loop);
}
