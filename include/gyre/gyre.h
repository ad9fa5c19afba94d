/* What gyre offers beyond libuv's API. */
#ifndef GYRE_H
#define GYRE_H

#include "gyre/tasks.h"
#include "uv.h"

GY_BEGIN_DECLS

#define GYRE_VERSION_MAJOR 0
#define GYRE_VERSION_MINOR 1
#define GYRE_VERSION_PATCH 0

/* gyre's own version, one byte a part as in uv_version(), and as text. */
UV_EXTERN unsigned int gyre_version(void);
UV_EXTERN const char *gyre_version_string(void);

/* The name of the loop's backend, such as "epoll". */
UV_EXTERN const char *gyre_backend_name(const uv_loop_t *loop);

/* While enabled, uv_write only queues, and what was queued goes out in one system call before the
 * loop next waits. Bytes still queued are lost if the process exits; uv_close sends them first. */
UV_EXTERN int gyre_stream_gather_writes(uv_stream_t *stream, int enable);

/* Reads a whole file. `result` is its size and `ptr` its bytes, with a NUL after them, until
 * uv_fs_req_cleanup; `statbuf` describes it. UV_EFBIG if it holds more than `limit` bytes. */
UV_EXTERN int gyre_fs_read_file(uv_loop_t *loop, uv_fs_t *req, const char *path, size_t limit,
                                uv_fs_cb cb);

enum gyre_fs_at_flags {
  /* UV_EXDEV if the path, or a link on it, leads out of the directory. UV_ENOTSUP where the system
   * can't promise that. */
  GYRE_FS_BENEATH = 1,
  /* A symbolic link at the end of the path is not followed. */
  GYRE_FS_NOFOLLOW = 2
};

/* uv_fs_open, uv_fs_stat and gyre_fs_read_file, with a path that starts from an open directory. */
UV_EXTERN int gyre_fs_open_at(uv_loop_t *loop, uv_fs_t *req, uv_file dir, const char *path,
                              unsigned int at_flags, int flags, int mode, uv_fs_cb cb);
UV_EXTERN int gyre_fs_stat_at(uv_loop_t *loop, uv_fs_t *req, uv_file dir, const char *path,
                              unsigned int at_flags, uv_fs_cb cb);
UV_EXTERN int gyre_fs_read_file_at(uv_loop_t *loop, uv_fs_t *req, uv_file dir, const char *path,
                                   unsigned int at_flags, size_t limit, uv_fs_cb cb);

/* In uv_process_options_t.flags: start the child by fork, so that pthread_atfork handlers run. */
#define GYRE_PROCESS_FORK 0x10000

/* uv_spawn, in a new session on a new pseudo-terminal of this size. That is each of the child's
 * descriptors 0 to 2 which `options` leaves out or ignores. `terminal` is initialized here as its
 * other side. Both handles must be closed whether or not this succeeds. */
UV_EXTERN int gyre_spawn_pty(uv_loop_t *loop, uv_process_t *handle,
                             const uv_process_options_t *options, uv_tty_t *terminal, int width,
                             int height);
/* The programs on the terminal get SIGWINCH. Each measure is from 1 to 65535. */
UV_EXTERN int gyre_tty_set_winsize(uv_tty_t *handle, int width, int height);

GY_END_DECLS

#endif
