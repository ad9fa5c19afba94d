/* Pipes: local sockets, pipes and FIFOs on Unix, named pipes on Windows. */
#ifndef GYRE_UV_PIPE_H
#define GYRE_UV_PIPE_H

#include "stream.h"

GY_BEGIN_DECLS

enum { UV_PIPE_NO_TRUNCATE = 1 };

typedef struct uv_pipe_s {
  UV_HANDLE_FIELDS
  UV_STREAM_FIELDS
  int ipc;                /* nonzero if handles can be passed along it */
  const char *pipe_fname; /* private */
} uv_pipe_t;

UV_EXTERN int uv_pipe_init(uv_loop_t *loop, uv_pipe_t *handle, int ipc);
UV_EXTERN int uv_pipe_open(uv_pipe_t *handle, uv_file file);
/* The name is removed when the handle closes. The forms with a length take abstract names too. */
UV_EXTERN int uv_pipe_bind(uv_pipe_t *handle, const char *name);
UV_EXTERN int uv_pipe_bind2(uv_pipe_t *handle, const char *name, size_t namelen,
                            unsigned int flags);
UV_EXTERN void uv_pipe_connect(uv_connect_t *req, uv_pipe_t *handle, const char *name,
                               uv_connect_cb cb);
UV_EXTERN int uv_pipe_connect2(uv_connect_t *req, uv_pipe_t *handle, const char *name,
                               size_t namelen, unsigned int flags, uv_connect_cb cb);
UV_EXTERN int uv_pipe_getsockname(const uv_pipe_t *handle, char *buffer, size_t *size);
UV_EXTERN int uv_pipe_getpeername(const uv_pipe_t *handle, char *buffer, size_t *size);
/* Opens a bound name to all users, for UV_READABLE, UV_WRITABLE or both. */
UV_EXTERN int uv_pipe_chmod(uv_pipe_t *handle, int flags);
UV_EXTERN void uv_pipe_pending_instances(uv_pipe_t *handle, int count);

/* Received handles that wait for uv_accept: how many, and the type of the oldest. */
UV_EXTERN int uv_pipe_pending_count(uv_pipe_t *handle);
UV_EXTERN uv_handle_type uv_pipe_pending_type(uv_pipe_t *handle);

/* fds[0] reads what fds[1] writes. Each of the flags is 0 or UV_NONBLOCK_PIPE. */
UV_EXTERN int uv_pipe(uv_file fds[2], int read_flags, int write_flags);

GY_END_DECLS

#endif
