/* The life of a channel. */
#include "core/io.h"
#include "core/memory.h"
#include "win/pipe.h"

int gy_channel_new(struct gy_port *port, struct gy_io *io, const struct gy_channel_kind *kind) {
  struct gy_channel *channel = gy_calloc(1, kind->size);
  if (!channel)
    return UV_ENOMEM;
  channel->kind = kind;
  channel->port = port;
  channel->fd = io->fd;
  channel->file = -1;
  channel->in.channel = channel;
  channel->out.channel = channel;
  gy_list_init(&channel->stale_link);
  io->channel = channel;
  return 0;
}

static int choose_for_socket(struct gy_port *port, struct gy_io *io,
                             const WSAPROTOCOL_INFOW *facts) {
  if (facts->iSocketType != SOCK_STREAM) {
    int error = gy_afd_open(port);
    return error ? error : gy_channel_new(port, io, &gy_poll_channel);
  }
  int error = gy_channel_new(port, io, &gy_tcp_channel);
  /* A layered provider queues its own completions, whatever the kernel has been told. */
  if (!error)
    io->channel->never_skips = !(facts->dwServiceFlags1 & XP1_IFS_HANDLES);
  return error;
}

int gy_channel_choose(struct gy_port *port, struct gy_io *io) {
  HANDLE handle = gy_fd_handle(io->fd);
  WSAPROTOCOL_INFOW facts;
  DWORD mode;
  if (gy_socket_facts(io->fd, &facts) == 0)
    return choose_for_socket(port, io, &facts);
  DWORD type = GetFileType(handle);
  if (type == FILE_TYPE_PIPE)
    return gy_pipe_channel_new(port, io);
  bool is_console = type == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode);
  return gy_channel_new(port, io, is_console ? &gy_console_channel : &gy_file_channel);
}

int gy_channel_attach(uv_loop_t *loop, struct gy_io *io, HANDLE handle,
                      const struct gy_channel_kind *kind) {
  int error = gy_io_attach(loop, io, (gy_fd_t)handle, GY_IO_OWN_KIND);
  if (!error && (error = gy_channel_new(gy_loop(loop)->poller.state, io, kind)) != 0)
    io->fd = GY_NO_FD;
  return error;
}

void gy_channel_cancel(struct gy_channel *channel) {
  gy_op_cancel(&channel->in);
  gy_op_cancel(&channel->out);
  if (channel->listener)
    gy_listener_cancel(channel->listener);
}

void gy_channel_abandon(struct gy_io *io) {
  struct gy_channel *channel = io->channel;
  io->channel = NULL;
  gy_list_remove(&channel->stale_link);
  channel->abandoned = true;
  channel->port->abandoned++;
  gy_channel_reap(channel);
}

void gy_channel_reap(struct gy_channel *channel) {
  if (channel->pending)
    return;
  channel->port->abandoned--;
  if (channel->kind->release)
    channel->kind->release(channel);
  if (channel->listener)
    gy_listener_free(channel->listener);
  gy_op_destroy(&channel->in);
  gy_op_destroy(&channel->out);
  gy_free(channel);
}
