/* A stream's life: opening, connecting, the dispatch of its events, and closing. */
#include "core/stream.h"

#include "core/os_socket.h"

void gy_stream_call_connect(uv_connect_t *req, int status) {
  uv_stream_t *stream = req->handle;
  stream->connect_req = NULL;
  stream->delayed_error = 0;
  gy_request_end(stream->loop);
  GY_CALL(stream->loop, "connect", req->cb, req, status);
}

static void finish_connect(uv_stream_t *stream, unsigned events) {
  uv_connect_t *req = stream->connect_req;
  int status = req->status;
  if (!status)
    status = events == GY_DEFERRED ? UV_EAGAIN : gy_os_stream_connected(stream, events);
  if (status == UV_EAGAIN && !req->status)
    return;
  /* A stream that has lent buffers was connected before, and still is. */
  if (status && !gy_stream_has_lent(stream))
    gy_stream_cancel_writes(stream);
  gy_io_want(stream->loop, &stream->io_watcher, GY_WRITABLE, !gy_list_empty(&stream->writes));
  gy_stream_call_connect(req, status);
  if (!gy_closing(stream))
    gy_stream_report_writes(stream);
}

static GY_NEVER_INLINE void dispatch_any(uv_stream_t *stream, unsigned events) {
  if (stream->connect_req) {
    if (stream->connect_req->destination)
      gy_stream_depart(stream);
    else
      finish_connect(stream, events);
    return;
  }
  if (events & (GY_READABLE | GY_HANGUP | GY_ERROR)) {
    if (stream->flags & GY_LISTENING)
      gy_stream_accept_waiting(stream, events);
    else
      gy_stream_read(stream);
  }
  if (!(events & (GY_WRITABLE | GY_HANGUP | GY_ERROR | GY_DEFERRED)) || gy_closing(stream))
    return;
  if (!gy_list_empty(&stream->writes) && !stream->connect_req &&
      (events != GY_DEFERRED || !(stream->io_watcher.wanted & GY_WRITABLE)))
    gy_stream_flush(stream);
  gy_stream_report_writes(stream);
}

/* The commonest event is a tail call. */
static void dispatch(uv_loop_t *loop, struct gy_io *io, unsigned events) {
  uv_stream_t *stream = GY_CONTAINER(io, uv_stream_t, io_watcher);
  (void)loop;
  if (events == GY_READABLE && stream->flags & GY_READING && !stream->connect_req)
    gy_stream_read(stream);
  else
    dispatch_any(stream, events);
}

void gy_stream_init(uv_loop_t *loop, uv_stream_t *stream, const struct gy_handle_kind *kind) {
  gy_handle_init(loop, GY_HANDLE(stream), kind);
  stream->write_queue_size = 0;
  stream->alloc_cb = NULL;
  stream->read_cb = NULL;
  stream->connect_req = NULL;
  stream->shutdown_req = NULL;
  gy_io_init(&stream->io_watcher, dispatch);
  gy_list_init(&stream->writes);
  gy_list_init(&stream->writes_done);
  stream->connection_cb = NULL;
  stream->delayed_error = 0;
  stream->accepted_fd = GY_NO_FD;
  stream->received = NULL;
}

static int check_openable(const uv_stream_t *stream, gy_fd_t fd) {
  if (gy_closing(stream))
    return UV_EINVAL;
  if (gy_io_is_watched(stream->loop, fd))
    return UV_EEXIST;
  return stream->io_watcher.fd == GY_NO_FD || stream->io_watcher.fd == fd ? 0 : UV_EBUSY;
}

int gy_stream_open(uv_stream_t *stream, gy_fd_t fd, unsigned flags, unsigned traits) {
  int error = check_openable(stream, fd);
  if (!error && stream->type == UV_TCP)
    error = gy_tcp_apply_options((uv_tcp_t *)stream, fd);
  if (!error)
    error = gy_io_attach(stream->loop, &stream->io_watcher, fd, traits);
  if (!error)
    stream->flags |= flags;
  return error;
}

int gy_stream_ensure_socket(uv_stream_t *stream, int family) {
  gy_fd_t fd;
  if (stream->io_watcher.fd != GY_NO_FD)
    return 0;
  int error = gy_os_socket(family, SOCK_STREAM, &fd);
  if (error)
    return error;
  error = gy_stream_open(stream, fd, GY_MERGES_WRITES, GY_IO_SOCKET);
  if (error)
    gy_os_close(fd);
  return error;
}

int gy_stream_adopt(uv_stream_t *stream, gy_fd_t fd, unsigned flags, unsigned traits) {
  int error = check_openable(stream, fd);
  if (!error)
    error = gy_os_describe(fd, &flags, &traits);
  if (!error && !(flags & GY_BLOCKING_WRITES))
    error = gy_os_set_nonblocking(fd, true);
  return error ? error : gy_stream_open(stream, fd, flags, traits);
}

void gy_stream_connect(uv_stream_t *stream, uv_connect_t *req, uv_connect_cb cb, int status) {
  req->type = UV_CONNECT;
  req->cb = cb;
  req->handle = stream;
  req->status = status;
  req->destination = NULL;
  stream->connect_req = req;
  gy_request_start(stream->loop);
  if (gy_closing(stream))
    return;
  /* A connection within the machine is made by now, and needs no watching. */
  if (status)
    gy_io_defer(stream->loop, &stream->io_watcher);
  else
    gy_io_guess(stream->loop, &stream->io_watcher, GY_WRITABLE);
}

static void dispatch_while_closing(uv_loop_t *loop, struct gy_io *io, unsigned events) {
  uv_stream_t *stream = GY_CONTAINER(io, uv_stream_t, io_watcher);
  (void)events;
  gy_stream_collect_write(stream);
  if (gy_stream_has_lent(stream))
    return;
  gy_io_close(loop, io);
  gy_handle_release(GY_HANDLE(stream));
}

/* The user's buffers are not the user's again until the kernel has let go of them. */
static int close_after_write(uv_stream_t *stream) {
  stream->io_watcher.dispatch = dispatch_while_closing;
  gy_loop(stream->loop)->backend->recall(&stream->io_watcher);
  gy_io_watch(stream->loop, &stream->io_watcher, GY_WRITABLE);
  return UV_EBUSY;
}

int gy_stream_close(uv_handle_t *handle) {
  uv_stream_t *stream = GY_STREAM(handle);
  if (stream->flags & GY_GATHERS_WRITES && !stream->connect_req)
    gy_stream_flush(stream);
  gy_flags_set(stream, GY_READING | GY_LISTENING | GY_CAN_READ | GY_ALL_WRITING, false);
  gy_handle_stop(handle);
  gy_stream_close_unaccepted(stream);
  if (gy_stream_has_lent(stream))
    return close_after_write(stream);
  gy_io_close(stream->loop, &stream->io_watcher);
  return 0;
}

void gy_stream_finish(uv_handle_t *handle) {
  uv_stream_t *stream = GY_STREAM(handle);
  if (stream->connect_req)
    gy_stream_call_connect(stream->connect_req, UV_ECANCELED);
  gy_stream_cancel_writes(stream);
  gy_stream_report_writes(stream);
}

int uv_is_readable(const uv_stream_t *handle) {
  return (handle->flags & GY_CAN_READ) != 0;
}

int uv_is_writable(const uv_stream_t *handle) {
  return (handle->flags & GY_CAN_WRITE) != 0;
}

int uv_stream_set_blocking(uv_stream_t *handle, int blocking) {
  int error = gy_os_set_nonblocking(handle->io_watcher.fd, !blocking);
  handle->io_watcher.traits &= (uint8_t)~GY_IO_PRIVATE;
  if (!error)
    gy_flags_set(handle, GY_BLOCKING_WRITES, blocking != 0);
  return error;
}
