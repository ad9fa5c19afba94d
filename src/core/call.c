/* The work around a callback, on loops that have a hook. */
#include "core/call.h"

void gy_call_enter(uv_loop_t *loop, const char *what, gy_function callback, const void *subject) {
  (void)what;
  (void)callback;
  (void)subject;
  gy_loop(loop)->open_calls++;
}

void gy_call_leave(uv_loop_t *loop, unsigned entered) {
  if (entered)
    gy_loop(loop)->open_calls--;
}
