/* The frames of an IPC pipe, by which sockets travel with its bytes. */
#include "core/stream.h"
#include "win/pipe.h"

/* Unlikely values, so that a peer that speaks something else is an error. */
enum { FRAME_DATA = 0x67797230, FRAME_SOCKET, FRAME_END };

static DWORD header_size(uint32_t kind) {
  return kind == FRAME_SOCKET ? sizeof(struct gy_frame) : offsetof(struct gy_frame, socket);
}

void gy_pipe_set_peer(uv_stream_t *pipe, DWORD pid) {
  gy_pipe_of(pipe)->peer_pid = pid;
}

/* A pipe knows who made its ends. If an end was inherited, both are the parent. */
static DWORD find_peer(const struct gy_pipe *pipe) {
  HANDLE handle = gy_fd_handle(pipe->channel.fd);
  ULONG pid = GetCurrentProcessId();
  if (pipe->peer_pid)
    return pipe->peer_pid;
  GetNamedPipeClientProcessId(handle, &pid);
  if (pid == GetCurrentProcessId())
    GetNamedPipeServerProcessId(handle, &pid);
  return pid;
}

int gy_frame_make(struct gy_pipe *pipe, struct gy_frame *frame, DWORD size,
                  const uv_stream_t *send_handle) {
  frame->kind = send_handle ? FRAME_SOCKET : size ? FRAME_DATA : FRAME_END;
  frame->size = size;
  if (send_handle) {
    gy_fd_t fd;
    int error = gy_handle_fd(GY_HANDLE(send_handle), &fd);
    if (error || (send_handle->type != UV_TCP && send_handle->type != UV_UDP))
      return error ? error : UV_ENOTSUP;
    /* Asking who the peer is would wait behind a read. */
    pipe->channel.kind->rest(&pipe->channel);
    if (WSADuplicateSocketW(fd, find_peer(pipe), &frame->socket) != 0)
      return gy_last_error();
  }
  return (int)header_size(frame->kind);
}

static int receive_socket(uv_stream_t *stream, WSAPROTOCOL_INFOW *description) {
  SOCKET fd =
      gy_socket_new(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, description);
  if (fd == INVALID_SOCKET)
    return gy_last_error();
  stream->received->fds[stream->received->end++] = fd;
  return 0;
}

/* A header may come in pieces. Its kind says how long it is, and is not read past. */
static int read_header(uv_stream_t *stream) {
  struct gy_pipe *pipe = gy_pipe_of(stream);
  struct gy_frame *frame = &pipe->incoming;
  if (!pipe->header_read)
    frame->kind = FRAME_DATA;
  while (pipe->header_read < header_size(frame->kind)) {
    ssize_t count = gy_pipe_take(pipe, (char *)frame + pipe->header_read,
                                 header_size(frame->kind) - pipe->header_read);
    if (count < 0)
      return count == UV_EOF && pipe->header_read ? UV_ECONNABORTED : (int)count;
    pipe->header_read += (DWORD)count;
  }
  pipe->header_read = 0;
  if (frame->kind == FRAME_END) {
    pipe->exhausted = true;
    return UV_EOF;
  }
  if ((frame->kind != FRAME_DATA && frame->kind != FRAME_SOCKET) || !frame->size)
    return UV_EPROTO;
  pipe->payload_left = frame->size;
  return frame->kind == FRAME_SOCKET ? receive_socket(stream, &frame->socket) : 0;
}

ssize_t gy_frame_read(uv_stream_t *stream, const uv_buf_t *buf) {
  struct gy_pipe *pipe = gy_pipe_of(stream);
  int error = pipe->exhausted ? UV_EOF : pipe->payload_left ? 0 : read_header(stream);
  if (error)
    return error;
  ssize_t count = gy_pipe_take(pipe, buf->base, (DWORD)GY_MIN(buf->len, pipe->payload_left));
  pipe->payload_left -= (DWORD)GY_MAX(count, 0);
  return count;
}
