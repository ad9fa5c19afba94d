/* A channel is what the completion port keeps for one attached handle: a gy_io's `channel`.
 *
 * The core tries a call, and waits for an event if it gets UV_EAGAIN. A channel's kind makes such
 * events out of operations. Before each wait, `arm` starts the operations that will tell of what is
 * wanted, and says what holds already. It runs again when one of them finishes, and after every
 * event that it has reported, so events are level-triggered.
 *
 * An operation is one of three things, and all end on the loop's thread as GY_OP_DONE:
 *   an overlapped call     gy_op_begin, the call, then gy_op_started
 *   a waitable handle      gy_op_wait: a console's input, a process, an event, or only a timeout
 *   a call that blocks     gy_op_run, on a thread of the system's pool
 * So a console goes behind a stream with an `arm` that does gy_op_wait on `in`, and a `read` that
 * does gy_op_take and then reads what is there.
 *
 * A channel outlives its gy_io until its last operation is over. Operations therefore refer only to
 * the channel's memory, except for a write that has set GY_IO_LENT. */
#ifndef GY_WIN_CHANNEL_H
#define GY_WIN_CHANNEL_H

#include "core/list.h"
#include "win/win.h"

enum gy_op_state { GY_OP_IDLE, GY_OP_PENDING, GY_OP_DONE };

/* How a handle's overlapped calls get to the port. */
enum gy_route {
  GY_ROUTE_UNKNOWN,
  GY_ROUTE_DIRECT,   /* a call that succeeds at once queues nothing */
  GY_ROUTE_ALWAYS,   /* it queues its result all the same */
  GY_ROUTE_BY_EVENT, /* the handle belongs to another port, or is shared with other programs */
};

struct gy_op {
  OVERLAPPED overlapped;
  enum gy_op_state state;
  DWORD error; /* when done: 0 or a Win32 error */
  DWORD count; /* when done: the bytes moved */
  struct gy_channel *channel;

  /* The rest is operation.c's. */
  HANDLE target; /* of an overlapped call */
  enum gy_route route;
  HANDLE event; /* stands in for the port, if the target can't be tied to it */
  PTP_WAIT wait;
  DWORD (*call)(struct gy_op *op);
  SRWLOCK lock; /* over the next two */
  HANDLE thread;
  bool unposted; /* its wait or its call is not over */
};

struct gy_channel_kind {
  size_t size;    /* of the kind's own struct, which starts with a gy_channel and is zeroed */
  bool is_socket; /* and so has Winsock's errors, and closesocket */
  /* Returns the events that hold now. */
  unsigned (*arm)(struct gy_channel *channel, unsigned wanted);
  /* Optional. The interest in reading has ended. */
  void (*rest)(struct gy_channel *channel);
  /* Optional. The handle has been closed and all operations are over: free what the kind holds. */
  void (*release)(struct gy_channel *channel);

  /* For a stream, as in core/os_socket.h. Without `shutdown`, that is UV_ENOTSOCK. */
  ssize_t (*read)(uv_stream_t *stream, const uv_buf_t *buf);
  ssize_t (*write)(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count,
                   uv_stream_t *send_handle);
  int (*shutdown)(uv_stream_t *stream);
};

struct gy_channel {
  const struct gy_channel_kind *kind;
  struct gy_port *port;
  gy_fd_t fd;
  uv_file file;    /* the C runtime's descriptor that owns `fd`, or -1 */
  struct gy_op in; /* both are cancelled when the handle closes */
  struct gy_op out;
  struct gy_listener *listener;
  enum gy_route route;
  bool never_skips; /* GY_ROUTE_DIRECT is not for it */
  unsigned wanted;
  unsigned pending; /* operations */
  bool abandoned;   /* by its gy_io */
  struct gy_link stale_link;
};

/* gy_io_attach chooses among these by what the handle is. */
extern const struct gy_channel_kind gy_tcp_channel;
extern const struct gy_channel_kind gy_poll_channel; /* datagram sockets, and uv_poll_t */
extern const struct gy_channel_kind gy_pipe_channel;
extern const struct gy_channel_kind gy_file_channel;
extern const struct gy_channel_kind gy_console_channel;

/* gy_io_attach with a kind of the caller's own. gy_io_close closes the handle. */
int gy_channel_attach(uv_loop_t *loop, struct gy_io *io, HANDLE handle,
                      const struct gy_channel_kind *kind);

/* The OVERLAPPED for a call on the channel's handle. NULL if there is none to be had, and the
 * operation is then done, with that error. */
OVERLAPPED *gy_op_begin(struct gy_op *op);
/* Takes whether that call succeeded, while its error is still the last one. */
void gy_op_started(struct gy_op *op, bool succeeded);
/* Done when `handle` is signalled, or with WAIT_TIMEOUT. The timeout may be INFINITE. */
void gy_op_wait(struct gy_op *op, HANDLE handle, DWORD timeout_ms);
/* `call` returns the error, and may set the count. */
void gy_op_run(struct gy_op *op, DWORD (*call)(struct gy_op *op));
/* Asks a pending operation to end with ERROR_OPERATION_ABORTED. It may still succeed, and stays
 * pending until the port says which. A blocking call has returned when this does. Returns false if
 * the kernel did not find the operation. */
bool gy_op_cancel(struct gy_op *op);

/* Makes an operation that is done idle again, and returns its UV_E* code. Otherwise 0. */
static inline int gy_op_take(struct gy_op *op) {
  if (op->state != GY_OP_DONE)
    return 0;
  op->state = GY_OP_IDLE;
  return gy_win_error(op->error);
}

/* Pipes, for those who start processes. */

/* Two connected ends, not inheritable. Ours is overlapped. Of `their_flags`, UV_READABLE_PIPE and
 * UV_WRITABLE_PIPE say what their end can do, and UV_NONBLOCK_PIPE makes it overlapped too. */
int gy_pipe_pair(unsigned their_flags, HANDLE *ours, HANDLE *theirs);
/* Names the process that has the other end of an open pipe, so that sockets can be sent to it. */
void gy_pipe_set_peer(uv_stream_t *pipe, DWORD pid);

#endif
