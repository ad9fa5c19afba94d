/* Between the files for pipes. */
#ifndef GY_WIN_PIPE_H
#define GY_WIN_PIPE_H

#include "win/iocp.h"

/* What a pipe holds in each direction, and the most that is copied for one write. */
#define GY_PIPE_SIZE 65536U

/* An IPC pipe carries frames: this, a socket's description if it has one, then `size` bytes. */
struct gy_frame {
  uint32_t kind;
  uint32_t size;
  WSAPROTOCOL_INFOW socket;
};

struct gy_pipe {
  struct gy_channel channel;
  bool synchronous; /* not overlapped, so its calls block, and each holds up the next */
  WCHAR *name;      /* of a listener */

  /* The write in flight, of which the first `overhead` bytes are not the user's. */
  const char *outgoing;
  DWORD outgoing_size;
  DWORD overhead;
  char *copy; /* made for the first write that needs it */

  /* After uv_shutdown. */
  HANDLE silence; /* an event that nobody sets, to time a wait on */
  bool heard;     /* since that wait began */
  bool exhausted; /* nothing more will be read */

  /* pipe_ipc.c */
  DWORD peer_pid;
  struct gy_frame incoming;
  DWORD header_read;
  DWORD payload_left;
};

static inline struct gy_pipe *gy_pipe_of(const uv_stream_t *stream) {
  return (struct gy_pipe *)stream->io_watcher.channel;
}

/* descriptor.c */

enum gy_query { GY_QUERY_ACCESS = 8, GY_QUERY_MODE = 16 };
int gy_query_file(gy_fd_t fd, enum gy_query what, ULONG *answer);

/* pipe.c */

int gy_pipe_channel_new(struct gy_port *port, struct gy_io *io);
/* Reads what is there now: a count, UV_EAGAIN, UV_EOF or an error. */
ssize_t gy_pipe_take(struct gy_pipe *pipe, void *buffer, DWORD size);

/* pipe_ipc.c */

/* Fills in a frame's header and returns its length, or an error. With a `size` of 0 it is the frame
 * that ends the stream. */
int gy_frame_make(struct gy_pipe *pipe, struct gy_frame *frame, DWORD size,
                  const uv_stream_t *send_handle);
ssize_t gy_frame_read(uv_stream_t *stream, const uv_buf_t *buf);

/* pipe_names.c */

int gy_pipe_listen(uv_pipe_t *server, int backlog);
int gy_pipe_connected(uv_stream_t *stream);

#endif
