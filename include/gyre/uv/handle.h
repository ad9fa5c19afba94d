/* What all handles share. A handle lives from its init until its close callback. */
#ifndef GYRE_UV_HANDLE_H
#define GYRE_UV_HANDLE_H

#include "base.h"

GY_BEGIN_DECLS

#define UV_HANDLE_TYPE_MAP(XX) \
  XX(ASYNC, async)             \
  XX(CHECK, check)             \
  XX(FS_EVENT, fs_event)       \
  XX(FS_POLL, fs_poll)         \
  XX(HANDLE, handle)           \
  XX(IDLE, idle)               \
  XX(NAMED_PIPE, pipe)         \
  XX(POLL, poll)               \
  XX(PREPARE, prepare)         \
  XX(PROCESS, process)         \
  XX(STREAM, stream)           \
  XX(TCP, tcp)                 \
  XX(TIMER, timer)             \
  XX(TTY, tty)                 \
  XX(UDP, udp)                 \
  XX(SIGNAL, signal)

#define GY_ENUMERATOR(upper, lower) UV_##upper,
typedef enum {
  UV_UNKNOWN_HANDLE = 0,
  UV_HANDLE_TYPE_MAP(GY_ENUMERATOR) UV_FILE,
  UV_HANDLE_TYPE_MAX
} uv_handle_type;

typedef struct uv_handle_s uv_handle_t;
typedef void (*uv_close_cb)(uv_handle_t *handle);
typedef void (*uv_walk_cb)(uv_handle_t *handle, void *arg);
typedef void (*uv_alloc_cb)(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buf);

/* Every handle starts with these. Those after `type` are private. */
#define UV_HANDLE_FIELDS             \
  void *data;                        \
  uv_loop_t *loop;                   \
  uv_handle_type type;               \
  uv_close_cb close_cb;              \
  struct gy_link handle_queue;       \
  const struct gy_handle_kind *kind; \
  uv_handle_t *next_closing;         \
  uint32_t words[4];                 \
  const void *origin;                \
  unsigned int flags;

struct uv_handle_s {
  UV_HANDLE_FIELDS
};

/* Stops the handle now. Its requests get their callbacks, then close_cb runs. */
UV_EXTERN void uv_close(uv_handle_t *handle, uv_close_cb close_cb);
UV_EXTERN int uv_is_active(const uv_handle_t *handle);
UV_EXTERN int uv_is_closing(const uv_handle_t *handle);

/* An active handle keeps its loop alive only while it is referenced. */
UV_EXTERN void uv_ref(uv_handle_t *handle);
UV_EXTERN void uv_unref(uv_handle_t *handle);
UV_EXTERN int uv_has_ref(const uv_handle_t *handle);

UV_EXTERN void uv_walk(uv_loop_t *loop, uv_walk_cb walk_cb, void *arg);
UV_EXTERN void uv_print_all_handles(uv_loop_t *loop, FILE *stream);
UV_EXTERN void uv_print_active_handles(uv_loop_t *loop, FILE *stream);

UV_EXTERN int uv_fileno(const uv_handle_t *handle, uv_os_fd_t *fd);
/* These set the socket's buffer size, or get it when *value is 0. */
UV_EXTERN int uv_send_buffer_size(uv_handle_t *handle, int *value);
UV_EXTERN int uv_recv_buffer_size(uv_handle_t *handle, int *value);

UV_EXTERN size_t uv_handle_size(uv_handle_type type);
UV_EXTERN const char *uv_handle_type_name(uv_handle_type type);
UV_EXTERN uv_handle_type uv_handle_get_type(const uv_handle_t *handle);
UV_EXTERN uv_loop_t *uv_handle_get_loop(const uv_handle_t *handle);
UV_EXTERN void *uv_handle_get_data(const uv_handle_t *handle);
UV_EXTERN void uv_handle_set_data(uv_handle_t *handle, void *data);

UV_EXTERN uv_buf_t uv_buf_init(char *base, unsigned int len);

GY_END_DECLS

#endif
