/* The work around a callback, on loops that have a hook. */
#include "core/call.h"

#include "core/observe.h"
#include "core/tasks.h"

void gy_call_enter(uv_loop_t *loop, const char *what, gy_function callback, const void *subject,
                   enum gy_subject_class subject_class) {
  gy_loop(loop)->open_calls++;
  if (gy_is_observed(loop))
    gy_observe_call(loop, what, callback, subject, subject_class);
}

static GY_NEVER_INLINE void leave_any(uv_loop_t *loop, unsigned entered) {
  struct gy_loop *core = gy_loop(loop);
  if (GY_OBSERVABLE && entered & GY_HOOK_OBSERVER)
    gy_observe_call_end(loop);
  if (entered)
    core->open_calls--;
  if (!core->open_calls && core->hooks & GY_HOOK_TASKS)
    gy_tasks_checkpoint(loop);
}

/* The usual case has a path of its own, which pays nothing for the observer. */
void gy_call_leave(uv_loop_t *loop, unsigned entered) {
  if (GY_UNLIKELY(entered != GY_HOOK_TASKS))
    leave_any(loop, entered);
  else if (--gy_loop(loop)->open_calls == 0)
    gy_tasks_checkpoint(loop);
}
