#include "core/handle.h"

#include "core/os_socket.h"

#include <string.h>

void gy_handle_init(uv_loop_t *loop, uv_handle_t *handle, const struct gy_handle_kind *kind) {
  handle->loop = loop;
  handle->type = kind->type;
  handle->close_cb = NULL;
  handle->kind = kind;
  handle->origin = NULL;
  memset(handle->words, 0, sizeof handle->words);
  handle->next_closing = NULL;
  handle->flags = GY_REFERENCED;
  gy_list_append(&loop->handle_queue, &handle->handle_queue);
}

void gy_handle_hide(uv_handle_t *handle) {
  uv_unref(handle);
  handle->flags |= GY_INTERNAL;
}

void gy_handle_discard(uv_handle_t *handle) {
  gy_list_remove(&handle->handle_queue);
}

static void queue_for_close_phase(uv_handle_t *handle) {
  struct gy_loop *core = gy_loop(handle->loop);
  handle->next_closing = core->closing;
  core->closing = handle;
}

void uv_close(uv_handle_t *handle, uv_close_cb close_cb) {
  if (gy_closing(handle))
    return;
  handle->flags |= GY_CLOSING;
  handle->close_cb = close_cb;
  if (handle->kind->close(handle) == UV_EBUSY)
    gy_request_start(handle->loop);
  else
    queue_for_close_phase(handle);
}

void gy_handle_release(uv_handle_t *handle) {
  gy_request_end(handle->loop);
  queue_for_close_phase(handle);
}

void gy_handles_finish_closing(uv_loop_t *loop) {
  uv_handle_t *next = gy_loop(loop)->closing;
  gy_loop(loop)->closing = NULL;
  for (uv_handle_t *handle; (handle = next);) {
    next = handle->next_closing;
    handle->flags |= GY_CLOSED;
    if (handle->kind->finish)
      handle->kind->finish(handle);
    uv_unref(handle);
    gy_handle_discard(handle);
    GY_CALL(loop, "close", handle->close_cb, handle);
  }
}

int uv_is_active(const uv_handle_t *handle) {
  return (handle->flags & GY_ACTIVE) != 0;
}

int uv_is_closing(const uv_handle_t *handle) {
  return gy_closing(handle);
}

void uv_ref(uv_handle_t *handle) {
  if ((handle->flags & (GY_ACTIVE | GY_REFERENCED)) == GY_ACTIVE)
    handle->loop->active_handles++;
  handle->flags |= GY_REFERENCED;
}

void uv_unref(uv_handle_t *handle) {
  if ((handle->flags & (GY_ACTIVE | GY_REFERENCED)) == (GY_ACTIVE | GY_REFERENCED))
    handle->loop->active_handles--;
  gy_flags_set(handle, GY_REFERENCED, false);
}

int uv_has_ref(const uv_handle_t *handle) {
  return (handle->flags & GY_REFERENCED) != 0;
}

/* Two hidden handles mark the walk's place and its end. So the callback may make and close handles,
 * and walk too, and every walk sees the whole list. */
void uv_walk(uv_loop_t *loop, uv_walk_cb walk_cb, void *arg) {
  static const struct gy_handle_kind marker_kind = {.type = UV_UNKNOWN_HANDLE};
  uv_handle_t place = {.kind = &marker_kind, .flags = GY_INTERNAL};
  uv_handle_t end = place;
  gy_list_prepend(&loop->handle_queue, &place.handle_queue);
  gy_list_append(&loop->handle_queue, &end.handle_queue);
  for (struct gy_link *link; (link = place.handle_queue.next) != &end.handle_queue;) {
    uv_handle_t *handle = GY_CONTAINER(link, uv_handle_t, handle_queue);
    gy_list_move(&place.handle_queue, link);
    if (walk_cb && !(handle->flags & GY_INTERNAL))
      walk_cb(handle, arg);
  }
  gy_handle_discard(&place);
  gy_handle_discard(&end);
}

static void print_handles(uv_loop_t *loop, FILE *stream, unsigned required_flags) {
  loop = loop ? loop : uv_default_loop();
  if (!loop)
    return;
  GY_LIST_EACH (link, &loop->handle_queue) {
    uv_handle_t *handle = GY_CONTAINER(link, uv_handle_t, handle_queue);
    unsigned flags = handle->flags;
    if (handle->type != UV_UNKNOWN_HANDLE && (flags & required_flags) == required_flags)
      (void)fprintf(stream ? stream : stderr, "[%c%c%c] %-8s %p\n",
                    flags & GY_REFERENCED ? 'R' : '-', flags & GY_ACTIVE ? 'A' : '-',
                    flags & GY_INTERNAL ? 'I' : '-', uv_handle_type_name(handle->type),
                    (void *)handle);
  }
}

void uv_print_all_handles(uv_loop_t *loop, FILE *stream) {
  print_handles(loop, stream, 0);
}

void uv_print_active_handles(uv_loop_t *loop, FILE *stream) {
  print_handles(loop, stream, GY_ACTIVE);
}

static struct gy_io *io_of(const uv_handle_t *handle) {
  return (struct gy_io *)((const char *)handle + handle->kind->io_offset);
}

int gy_handle_fd(const uv_handle_t *handle, gy_fd_t *fd) {
  if (!handle->kind->io_offset)
    return UV_EINVAL;
  *fd = io_of(handle)->fd;
  return *fd == GY_NO_FD || gy_closing(handle) ? UV_EBADF : 0;
}

int gy_handle_share_fd(const uv_handle_t *handle, gy_fd_t *fd) {
  int error = gy_handle_fd(handle, fd);
  if (!error && handle->type == UV_TTY)
    io_of(handle)->traits &= (uint8_t)~GY_IO_PRIVATE;
  return error;
}

int uv_fileno(const uv_handle_t *handle, uv_os_fd_t *fd) {
  gy_fd_t found;
  int error = gy_handle_share_fd(handle, &found);
  if (!error)
    *fd = (uv_os_fd_t)found;
  return error;
}

static int buffer_size(uv_handle_t *handle, int option, int *value) {
  gy_fd_t fd;
  if (!handle || !value)
    return UV_EINVAL;
  if (handle->type != UV_TCP && handle->type != UV_NAMED_PIPE && handle->type != UV_UDP)
    return UV_ENOTSUP;
  int error = gy_handle_fd(handle, &fd);
  if (error)
    return error;
  if (*value == 0)
    return gy_os_get_option(fd, SOL_SOCKET, option, value);
  return gy_set_int_option(fd, SOL_SOCKET, option, *value);
}

int uv_send_buffer_size(uv_handle_t *handle, int *value) {
  return buffer_size(handle, SO_SNDBUF, value);
}

int uv_recv_buffer_size(uv_handle_t *handle, int *value) {
  return buffer_size(handle, SO_RCVBUF, value);
}
