#include "core/memory.h"
#include "core/os_socket.h"
#include "core/pool.h"
#include "core/stream.h"

#include <string.h>

static int pipe_close(uv_handle_t *handle) {
  uv_pipe_t *pipe = (uv_pipe_t *)handle;
  /* While the socket is open the name can't have become someone else's by a bind. */
  if (pipe->pipe_fname)
    gy_os_pipe_unbind(pipe->pipe_fname);
  gy_free((char *)pipe->pipe_fname);
  pipe->pipe_fname = NULL;
  return gy_stream_close(handle);
}

static const struct gy_handle_kind pipe_kind = {.type = UV_NAMED_PIPE,
                                                .close = pipe_close,
                                                .finish = gy_stream_finish,
                                                .io_offset = GY_STREAM_IO};

int uv_pipe_init(uv_loop_t *loop, uv_pipe_t *handle, int ipc) {
  gy_stream_init(loop, GY_STREAM(handle), &pipe_kind);
  handle->ipc = ipc;
  handle->pipe_fname = NULL;
  return 0;
}

int uv_pipe_open(uv_pipe_t *handle, uv_file file) {
  int error = gy_stream_adopt(GY_STREAM(handle), GY_FD_OF_FILE(file), 0, 0);
  if (!error)
    gy_os_pipe_own_file(handle, file);
  return error;
}

/* A name is never cut short. The flag only chooses the error for one that is too long. */
static int check_name(const uv_pipe_t *pipe, const char *name, size_t length, unsigned flags) {
  if (gy_closing(pipe) || !name || flags & ~(unsigned)UV_PIPE_NO_TRUNCATE)
    return UV_EINVAL;
  int error = gy_os_pipe_check_name(name, length);
  return error && flags ? UV_EINVAL : error;
}

static int bind_and_open(uv_pipe_t *pipe, const char *name, size_t length, const char *file) {
  gy_fd_t fd;
  int error = gy_os_pipe_bind(name, length, &fd);
  if (error)
    return error;
  error = gy_stream_open(GY_STREAM(pipe), fd, GY_BOUND | GY_MERGES_WRITES, GY_IO_SOCKET);
  if (error && file)
    gy_os_pipe_unbind(file);
  if (error)
    gy_os_close(fd);
  return error;
}

int uv_pipe_bind2(uv_pipe_t *handle, const char *name, size_t namelen, unsigned int flags) {
  int error =
      handle->io_watcher.fd == GY_NO_FD ? check_name(handle, name, namelen, flags) : UV_EINVAL;
  if (error)
    return error;
  char *file = NULL;
  if (namelen && name[0] && !(file = gy_strndup(name, namelen)))
    return UV_ENOMEM;
  error = bind_and_open(handle, name, namelen, file);
  if (error)
    gy_free(file);
  else
    handle->pipe_fname = file;
  return error;
}

int uv_pipe_bind(uv_pipe_t *handle, const char *name) {
  return uv_pipe_bind2(handle, name, name ? strlen(name) : 0, 0);
}

int uv_pipe_connect2(uv_connect_t *req, uv_pipe_t *handle, const char *name, size_t namelen,
                     unsigned int flags, uv_connect_cb cb) {
  int error = namelen ? check_name(handle, name, namelen, flags) : UV_EINVAL;
  if (error)
    return error;
  if (handle->connect_req)
    return UV_EALREADY;
  int status = gy_os_pipe_connect(GY_STREAM(handle), name, namelen);
  if (!status)
    handle->flags |= GY_CAN_READ | GY_CAN_WRITE;
  GY_NOTE_REQUEST_ORIGIN(req);
  gy_stream_connect(GY_STREAM(handle), req, cb, status);
  return 0;
}

static void report_refusal(uv_req_t *base, int status) {
  uv_connect_t *req = (uv_connect_t *)base;
  (void)status;
  GY_CALL(req->job.loop, "connect", req->cb, req, req->status);
}

/* With no result to return, this answers even a refusal by the callback. */
void uv_pipe_connect(uv_connect_t *req, uv_pipe_t *handle, const char *name, uv_connect_cb cb) {
  static const struct gy_job_kind refusal = {.done = report_refusal};
  int error = uv_pipe_connect2(req, handle, name, name ? strlen(name) : 0, 0, cb);
  GY_NOTE_REQUEST_ORIGIN(req);
  if (!error)
    return;
  if (!handle->connect_req && !(handle->flags & GY_CLOSED)) {
    gy_stream_connect(GY_STREAM(handle), req, cb, error);
    return;
  }
  *req = (uv_connect_t){.data = req->data,
                        .type = UV_CONNECT,
                        .cb = cb,
                        .handle = GY_STREAM(handle),
                        .status = error};
  gy_job_complete(handle->loop, (uv_req_t *)req, &refusal);
}

static int get_name(const uv_pipe_t *pipe, bool peer, char *buffer, size_t *size) {
  if (!buffer || !size || *size == 0)
    return UV_EINVAL;
  int error =
      pipe->io_watcher.fd == GY_NO_FD ? UV_EBADF : gy_os_pipe_name(pipe, peer, buffer, size);
  if (error && error != UV_ENOBUFS)
    *size = 0;
  return error;
}

int uv_pipe_getsockname(const uv_pipe_t *handle, char *buffer, size_t *size) {
  return get_name(handle, false, buffer, size);
}

int uv_pipe_getpeername(const uv_pipe_t *handle, char *buffer, size_t *size) {
  return get_name(handle, true, buffer, size);
}

int uv_pipe_chmod(uv_pipe_t *handle, int flags) {
  if (!handle || handle->io_watcher.fd == GY_NO_FD)
    return UV_EBADF;
  if (!flags || flags & ~(UV_READABLE | UV_WRITABLE))
    return UV_EINVAL;
  return gy_os_pipe_chmod(handle, flags);
}
