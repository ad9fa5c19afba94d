/* Watching files and directories, by the kernel's events or by polling. */
#ifndef GYRE_UV_WATCH_H
#define GYRE_UV_WATCH_H

#include "fs.h"

GY_BEGIN_DECLS

enum uv_fs_event { UV_RENAME = 1, UV_CHANGE = 2 };
enum uv_fs_event_flags {
  UV_FS_EVENT_WATCH_ENTRY = 1,
  UV_FS_EVENT_STAT = 2,
  UV_FS_EVENT_RECURSIVE = 4
};

typedef struct uv_fs_event_s uv_fs_event_t;
/* A NULL filename means that anything may have changed. */
typedef void (*uv_fs_event_cb)(uv_fs_event_t *handle, const char *filename, int events, int status);

struct uv_fs_event_s {
  UV_HANDLE_FIELDS
  /* Private. */
  char *path;
  uv_fs_event_cb cb;
  struct gy_watch *watch;
  size_t scans;
  void *reserved;
};

UV_EXTERN int uv_fs_event_init(uv_loop_t *loop, uv_fs_event_t *handle);
UV_EXTERN int uv_fs_event_start(uv_fs_event_t *handle, uv_fs_event_cb cb, const char *path,
                                unsigned int flags);
UV_EXTERN int uv_fs_event_stop(uv_fs_event_t *handle);
UV_EXTERN int uv_fs_event_getpath(uv_fs_event_t *handle, char *buffer, size_t *size);

typedef struct uv_fs_poll_s uv_fs_poll_t;
typedef void (*uv_fs_poll_cb)(uv_fs_poll_t *handle, int status, const uv_stat_t *prev,
                              const uv_stat_t *curr);

struct uv_fs_poll_s {
  UV_HANDLE_FIELDS
  void *poll_ctx; /* private */
};

UV_EXTERN int uv_fs_poll_init(uv_loop_t *loop, uv_fs_poll_t *handle);
/* Stats the path every `interval` milliseconds, and calls back when the answer differs. */
UV_EXTERN int uv_fs_poll_start(uv_fs_poll_t *handle, uv_fs_poll_cb poll_cb, const char *path,
                               unsigned int interval);
UV_EXTERN int uv_fs_poll_stop(uv_fs_poll_t *handle);
UV_EXTERN int uv_fs_poll_getpath(uv_fs_poll_t *handle, char *buffer, size_t *size);

GY_END_DECLS

#endif
