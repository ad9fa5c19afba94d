/* How the loop calls its user, and the hooks around each call. */
#ifndef GY_CORE_CALL_H
#define GY_CORE_CALL_H

#include "core/compiler.h"
#include "core/loop.h"

/* In gy_loop.hooks: who wants to hear of callbacks. A bit may change during one. */
enum { GY_HOOK_TASKS = 0x1, GY_HOOK_OBSERVER = 0x2 };

/* Guards all that observing costs while it is off. `bench/run --observing` redefines it. */
#ifndef GY_OBSERVABLE
#define GY_OBSERVABLE 1
#endif

typedef void (*gy_function)(void);

enum gy_subject_class { GY_SUBJECT_OTHER, GY_SUBJECT_HANDLE, GY_SUBJECT_REQUEST };

/* clang-format off */
#define GY_CLASS_OF(subject) _Generic((subject),                                                 \
    uv_handle_t *: GY_SUBJECT_HANDLE,     uv_async_t *: GY_SUBJECT_HANDLE,                       \
    uv_check_t *: GY_SUBJECT_HANDLE,      uv_fs_event_t *: GY_SUBJECT_HANDLE,                    \
    uv_fs_poll_t *: GY_SUBJECT_HANDLE,    uv_idle_t *: GY_SUBJECT_HANDLE,                        \
    uv_poll_t *: GY_SUBJECT_HANDLE,       uv_prepare_t *: GY_SUBJECT_HANDLE,                     \
    uv_process_t *: GY_SUBJECT_HANDLE,    uv_signal_t *: GY_SUBJECT_HANDLE,                      \
    uv_stream_t *: GY_SUBJECT_HANDLE,     uv_timer_t *: GY_SUBJECT_HANDLE,                       \
    uv_udp_t *: GY_SUBJECT_HANDLE,        uv_connect_t *: GY_SUBJECT_REQUEST,                    \
    uv_fs_t *: GY_SUBJECT_REQUEST,        uv_shutdown_t *: GY_SUBJECT_REQUEST,                   \
    uv_udp_send_t *: GY_SUBJECT_REQUEST,  uv_write_t *: GY_SUBJECT_REQUEST,                      \
    default: GY_SUBJECT_OTHER)
/* clang-format on */

/* `subject` is the callback's first argument, which may be freed by the time of gy_call_leave. */
void gy_call_enter(uv_loop_t *loop, const char *what, gy_function callback, const void *subject,
                   enum gy_subject_class subject_class);
/* `entered` is gy_loop.hooks as it was before the callback. If it is 0, there was no enter. */
void gy_call_leave(uv_loop_t *loop, unsigned entered);

#define GY_EXPAND(tokens) tokens
#define GY_FIRST(first, ...) first

/* How the loop makes a callback, whose first argument is its handle, request or task. `what` names
 * its kind; NULL stands for the handle's type. A callback that was never set is not called. The
 * hooks are read again afterwards, because the callback may have queued the loop's first task. */
#define GY_CALL(loop, what, callback, ...)                               \
  do {                                                                   \
    if (callback) {                                                      \
      uv_loop_t *gy_caller = (loop);                                     \
      unsigned gy_entered = gy_loop(gy_caller)->hooks;                   \
      if (GY_UNLIKELY(gy_entered)) {                                     \
        gy_call_enter(gy_caller, what, (gy_function)(callback),          \
                      GY_EXPAND(GY_FIRST(__VA_ARGS__, 0)),               \
                      GY_CLASS_OF(GY_EXPAND(GY_FIRST(__VA_ARGS__, 0)))); \
        (callback)(__VA_ARGS__);                                         \
        gy_call_leave(gy_caller, gy_entered);                            \
      } else {                                                           \
        (callback)(__VA_ARGS__);                                         \
        if (GY_UNLIKELY(gy_loop(gy_caller)->hooks))                      \
          gy_call_leave(gy_caller, 0);                                   \
      }                                                                  \
    }                                                                    \
  } while (0)

#endif
