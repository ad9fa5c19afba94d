/* How the loop calls its user, and the hooks around each call. */
#ifndef GY_CORE_CALL_H
#define GY_CORE_CALL_H

#include "core/compiler.h"
#include "core/loop.h"

/* In gy_loop.hooks: who wants to hear of callbacks. A bit may change during one. */
enum { GY_HOOK_TASKS = 0x1 };

typedef void (*gy_function)(void);

/* `subject` is the callback's first argument, which may be freed by the time of gy_call_leave. */
void gy_call_enter(uv_loop_t *loop, const char *what, gy_function callback, const void *subject);
/* `entered` is gy_loop.hooks as it was before the callback. If it is 0, there was no enter. */
void gy_call_leave(uv_loop_t *loop, unsigned entered);

#define GY_EXPAND(tokens) tokens
#define GY_FIRST(first, ...) first

/* Every callback that the loop makes goes through here. `what` names its kind, and the first
 * argument is its handle or request. A callback that was never set is not called. The hooks are
 * read again afterwards, because the callback may have queued the loop's first task. */
#define GY_CALL(loop, what, callback, ...)                      \
  do {                                                          \
    if (callback) {                                             \
      uv_loop_t *gy_caller = (loop);                            \
      unsigned gy_entered = gy_loop(gy_caller)->hooks;          \
      if (GY_UNLIKELY(gy_entered))                              \
        gy_call_enter(gy_caller, what, (gy_function)(callback), \
                      GY_EXPAND(GY_FIRST(__VA_ARGS__, 0)));     \
      (callback)(__VA_ARGS__);                                  \
      if (GY_UNLIKELY(gy_entered | gy_loop(gy_caller)->hooks))  \
        gy_call_leave(gy_caller, gy_entered);                   \
    }                                                           \
  } while (0)

#endif
