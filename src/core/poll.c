#include "core/handle.h"
#include "core/io.h"
#include "core/os_socket.h"

#define ALL_EVENTS (UV_READABLE | UV_WRITABLE | UV_DISCONNECT | UV_PRIORITIZED)

static bool is_closed(gy_fd_t fd) {
  unsigned flags = 0;
  unsigned traits = 0;
  return gy_os_describe(fd, &flags, &traits) == UV_EBADF;
}

static void dispatch(uv_loop_t *loop, struct gy_io *io, unsigned events) {
  uv_poll_t *handle = GY_CONTAINER(io, uv_poll_t, io_watcher);
  /* Files in sysfs announce a change as an error with urgent data. */
  if ((events & (GY_ERROR | GY_URGENT)) == GY_ERROR || (events & GY_GUESSED && is_closed(io->fd))) {
    uv_poll_stop(handle);
    GY_CALL(loop, "poll", handle->poll_cb, handle, UV_EBADF, 0);
    return;
  }
  /* After a hang-up no call blocks, and the user's next one finds out why. */
  if (events == GY_HANGUP)
    events = io->wanted;
  if (events & ALL_EVENTS)
    GY_CALL(loop, "poll", handle->poll_cb, handle, 0, (int)(events & ALL_EVENTS));
}

static int poll_close(uv_handle_t *handle) {
  return uv_poll_stop((uv_poll_t *)handle);
}

static const struct gy_handle_kind poll_kind = {
    .type = UV_POLL, .close = poll_close, .io_offset = offsetof(uv_poll_t, io_watcher)};

int uv_poll_init_socket(uv_loop_t *loop, uv_poll_t *handle, uv_os_sock_t socket) {
  gy_fd_t fd = (gy_fd_t)socket;
  gy_io_init(&handle->io_watcher, dispatch);
  /* A descriptor that is refused keeps its flags. */
  int error = is_closed(fd) ? UV_EBADF : gy_io_attach(loop, &handle->io_watcher, fd, GY_IO_FOREIGN);
  if (!error)
    error = gy_os_set_nonblocking(fd, true);
  if (error)
    return error;
  gy_handle_init(loop, GY_HANDLE(handle), &poll_kind);
  handle->poll_cb = NULL;
  return 0;
}

int uv_poll_init(uv_loop_t *loop, uv_poll_t *handle, int fd) {
  return uv_poll_init_socket(loop, handle, (uv_os_sock_t)GY_FD_OF_FILE(fd));
}

int uv_poll_start(uv_poll_t *handle, int events, uv_poll_cb cb) {
  struct gy_io *io = &handle->io_watcher;
  if (events & ~ALL_EVENTS || gy_closing(handle))
    return UV_EINVAL;
  if (!io->wanted && gy_io_is_watched(handle->loop, io->fd))
    return UV_EEXIST;
  if (!events)
    return uv_poll_stop(handle);
  handle->poll_cb = cb;
  gy_io_watch(handle->loop, io, (unsigned)events);
  GY_NOTE_HANDLE_ORIGIN(handle);
  gy_handle_start(GY_HANDLE(handle));
  return 0;
}

int uv_poll_stop(uv_poll_t *handle) {
  gy_io_stop(handle->loop, &handle->io_watcher);
  gy_handle_stop(GY_HANDLE(handle));
  return 0;
}
