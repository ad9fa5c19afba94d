/* Listening, and taking the connections and handles that arrive. */
#include "core/memory.h"
#include "core/os_socket.h"
#include "core/stream.h"

#include <string.h>

int uv_listen(uv_stream_t *stream, int backlog, uv_connection_cb cb) {
  int error = UV_EINVAL;
  if (gy_closing(stream))
    return error;
  if (stream->type == UV_TCP)
    error = gy_tcp_prepare_listen((uv_tcp_t *)stream);
  else if (stream->type == UV_NAMED_PIPE && !gy_stream_is_ipc(stream) &&
           stream->io_watcher.fd != GY_NO_FD)
    error = 0;
  if (!error)
    error = gy_os_stream_listen(stream, backlog);
  if (error)
    return error;
  stream->connection_cb = cb;
  stream->flags |= GY_LISTENING | GY_BOUND;
  gy_io_want(stream->loop, &stream->io_watcher, GY_READABLE, stream->accepted_fd == GY_NO_FD);
  GY_NOTE_HANDLE_ORIGIN(stream);
  gy_handle_start(GY_HANDLE(stream));
  return 0;
}

/* Returns whether to try for another. */
static bool accept_once(uv_stream_t *server, bool announced) {
  gy_fd_t fd;
  int error = gy_os_stream_accept(server, announced, &fd);
  if (error == UV_EAGAIN || error == UV_ECONNABORTED)
    return false;
  if (error) {
    /* Mostly a shortage. The connections wait in the backlog until it is over. */
    gy_io_rest(server->loop, &server->io_watcher);
    return false;
  }
  server->accepted_fd = fd;
  GY_CALL(server->loop, "connection", server->connection_cb, server, 0);
  if (server->accepted_fd != GY_NO_FD)
    gy_io_want(server->loop, &server->io_watcher, GY_READABLE, false);
  return (server->io_watcher.wanted & GY_READABLE) != 0;
}

/* Looking for a second connection is wasted on a quiet listener. One that had an event in the last
 * iteration too has a backlog. */
void gy_stream_accept_waiting(uv_stream_t *server, unsigned events) {
  uint32_t iteration = (uint32_t)gy_loop(server->loop)->iterations;
  bool backlog = server->io_watcher.owner_state + 1 == iteration || events & GY_GUESSED;
  int turns = backlog && !(server->flags & GY_SINGLE_ACCEPTS) ? GY_TURNS : 1;
  server->io_watcher.owner_state = iteration;
  for (int turn = 0; turn < turns && server->accepted_fd == GY_NO_FD; turn++)
    if (!accept_once(server, turn == 0 && !(events & GY_GUESSED)))
      return;
}

int gy_received_reserve(uv_stream_t *stream) {
  struct gy_received *old = stream->received;
  size_t count = old ? old->end - old->first : 0;
  if (old && !count)
    old->first = old->end = 0;
  if (old && old->capacity - old->end >= GY_HANDLES_PER_READ)
    return 0;
  size_t capacity = 2 * count + GY_HANDLES_PER_READ + 3;
  struct gy_received *fresh = gy_malloc(sizeof *fresh + capacity * sizeof(gy_fd_t));
  if (!fresh)
    return UV_ENOMEM;
  *fresh = (struct gy_received){.end = count, .capacity = capacity};
  if (old)
    memcpy(fresh->fds, old->fds + old->first, count * sizeof(gy_fd_t));
  gy_free(old);
  stream->received = fresh;
  return 0;
}

void gy_stream_close_unaccepted(uv_stream_t *stream) {
  struct gy_received *received = stream->received;
  if (stream->accepted_fd != GY_NO_FD)
    gy_os_close(stream->accepted_fd);
  stream->accepted_fd = GY_NO_FD;
  while (received && received->first < received->end)
    gy_os_close(received->fds[received->first++]);
  gy_free(received);
  stream->received = NULL;
}

int uv_pipe_pending_count(uv_pipe_t *handle) {
  return handle->received ? (int)(handle->received->end - handle->received->first) : 0;
}

uv_handle_type uv_pipe_pending_type(uv_pipe_t *handle) {
  if (!uv_pipe_pending_count(handle))
    return UV_UNKNOWN_HANDLE;
  return gy_os_handle_type(handle->received->fds[handle->received->first]);
}

static int accept_received(struct gy_received *received, uv_stream_t *client) {
  gy_fd_t fd = received->fds[received->first];
  int error = client->type == UV_UDP ? uv_udp_open_ex((uv_udp_t *)client, (uv_os_sock_t)fd, 0)
                                     : gy_stream_adopt(client, fd, GY_BOUND, 0);
  if (!error)
    received->first++;
  return error;
}

int uv_accept(uv_stream_t *server, uv_stream_t *client) {
  struct gy_received *received = server->received;
  bool was_received = received && received->first < received->end;
  if (!was_received && server->accepted_fd == GY_NO_FD)
    return UV_EAGAIN;
  if (client->type != UV_TCP && client->type != UV_NAMED_PIPE &&
      (client->type != UV_UDP || !was_received))
    return UV_EINVAL;
  if (was_received)
    return accept_received(received, client);

  unsigned flags = GY_BOUND | GY_CAN_READ | GY_CAN_WRITE | (server->flags & GY_MERGES_WRITES);
  int error = gy_stream_open(client, server->accepted_fd, flags, GY_IO_SOCKET);
  if (error)
    return error;
  server->accepted_fd = GY_NO_FD;
  gy_io_want(server->loop, &server->io_watcher, GY_READABLE, true);
  return 0;
}
