/* Idle, prepare and check handles. They differ only in the list that they join. */
#include "core/handle.h"
#include "core/phases.h"

/* All three are laid out alike, and are handled as this one. */
typedef uv_idle_t phase_handle;

static int phase_stop(uv_handle_t *handle) {
  gy_list_remove(&((phase_handle *)handle)->entry.link);
  gy_handle_stop(handle);
  return 0;
}

static int phase_init(uv_loop_t *loop, uv_handle_t *handle, const struct gy_handle_kind *kind) {
  struct gy_phase_entry *entry = &((phase_handle *)handle)->entry;
  gy_handle_init(loop, handle, kind);
  entry->cb = NULL;
  gy_list_init(&entry->link);
  return 0;
}

/* The last started runs first, as programs have come to expect. */
static GY_ALWAYS_INLINE int phase_start(uv_handle_t *handle, struct gy_link *list,
                                        void (*cb)(void)) {
  struct gy_phase_entry *entry = &((phase_handle *)handle)->entry;
  if (handle->flags & GY_ACTIVE)
    return 0;
  if (!cb || gy_closing(handle))
    return UV_EINVAL;
  entry->cb = cb;
  gy_list_prepend(list, &entry->link);
  GY_NOTE_HANDLE_ORIGIN(handle);
  gy_handle_start(handle);
  return 0;
}

#define PHASE_HANDLE(name, handle_type)                                                          \
  static const struct gy_handle_kind name##_kind = {.type = (handle_type), .close = phase_stop}; \
  int uv_##name##_init(uv_loop_t *loop, uv_##name##_t *handle) {                                 \
    return phase_init(loop, GY_HANDLE(handle), &name##_kind);                                    \
  }                                                                                              \
  int uv_##name##_start(uv_##name##_t *handle, uv_##name##_cb cb) {                              \
    return phase_start(GY_HANDLE(handle), &gy_loop(handle->loop)->name, (void (*)(void))cb);     \
  }                                                                                              \
  int uv_##name##_stop(uv_##name##_t *handle) {                                                  \
    return phase_stop(GY_HANDLE(handle));                                                        \
  }

PHASE_HANDLE(idle, UV_IDLE)
PHASE_HANDLE(prepare, UV_PREPARE)
PHASE_HANDLE(check, UV_CHECK)

/* With no names of their own, the three compile to one. */
static void call(uv_loop_t *loop, phase_handle *handle) {
  if (handle->type == UV_IDLE)
    GY_CALL(loop, NULL, (uv_idle_cb)handle->entry.cb, handle);
  else if (handle->type == UV_PREPARE)
    GY_CALL(loop, NULL, (uv_prepare_cb)handle->entry.cb, (uv_prepare_t *)handle);
  else
    GY_CALL(loop, NULL, (uv_check_cb)handle->entry.cb, (uv_check_t *)handle);
}

void gy_phase_run(uv_loop_t *loop, struct gy_link *list) {
  struct gy_link batch;
  gy_list_take(&batch, list);
  for (struct gy_link *link; (link = gy_list_pop(&batch));) {
    gy_list_append(list, link);
    call(loop, GY_CONTAINER(link, phase_handle, entry.link));
  }
}
