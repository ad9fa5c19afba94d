/* Between the files that make up the completion port's side of streams and sockets. */
#ifndef GY_WIN_IOCP_H
#define GY_WIN_IOCP_H

#include "core/os_socket.h"
#include "win/channel.h"

#include <stdatomic.h>

struct gy_port {
  HANDLE handle;
  HANDLE afd; /* opened for the first socket that is polled */
  enum gy_route afd_route;
  HANDLE event;         /* for calls that are waited for on the spot */
  struct gy_link stale; /* channels to arm before the next wait */
  size_t abandoned;     /* channels that wait only for their operations */
  atomic_bool woken;    /* a wake-up is in the queue */
};

/* In gy_io.traits: gy_channel_attach makes the channel. */
enum { GY_IO_OWN_KIND = 0x80 };

/* iocp.c */

/* Takes finished operations off the port. */
void gy_port_dequeue(struct gy_port *port, DWORD timeout_ms);

/* channel.c */

int gy_channel_new(struct gy_port *port, struct gy_io *io, const struct gy_channel_kind *kind);
/* The one that suits the handle. */
int gy_channel_choose(struct gy_port *port, struct gy_io *io);
void gy_channel_cancel(struct gy_channel *channel);
/* Takes the channel from its owner, and frees it once its operations are over. */
void gy_channel_abandon(struct gy_io *io);
void gy_channel_reap(struct gy_channel *channel);

/* operation.c */

/* From any thread. NULL is a wake-up. */
void gy_port_post(HANDLE port, OVERLAPPED *overlapped);
/* Ties a handle to the port, if it can be. */
enum gy_route gy_port_tie(struct gy_port *port, HANDLE handle, bool may_skip);
/* gy_op_begin for a call on another handle. */
OVERLAPPED *gy_op_begin_on(struct gy_op *op, HANDLE target, enum gy_route route);
/* Ends an operation that could not start, or had no need to. */
void gy_op_end(struct gy_op *op, DWORD error);
/* The port has returned it. */
void gy_op_arrived(struct gy_op *op);
void gy_op_destroy(struct gy_op *op);
/* An OVERLAPPED that bypasses the port, and the count or error of the call that was given it. */
OVERLAPPED gy_inline_begin(const struct gy_channel *channel);
ssize_t gy_inline_result(const struct gy_channel *channel, OVERLAPPED *overlapped, bool succeeded);

/* afd.c */

int gy_afd_open(struct gy_port *port);

/* listener.c */

/* A place for one connection to arrive. */
struct gy_slot {
  struct gy_op op;
  gy_fd_t fd;
  char addresses[2][sizeof(struct sockaddr_storage) + 16];
};

struct gy_listener_kind {
  /* Gives the slot a handle, and starts its operation. */
  void (*offer)(struct gy_channel *channel, struct gy_slot *slot);
  /* Optional. Completes a connection that has arrived. */
  int (*finish)(struct gy_channel *channel, gy_fd_t fd);
};

/* Harmless on a channel that listens already. */
int gy_listener_start(struct gy_channel *channel, const struct gy_listener_kind *kind,
                      unsigned slots);
unsigned gy_listener_arm(struct gy_channel *channel);
void gy_listener_cancel(struct gy_listener *listener);
void gy_listener_free(struct gy_listener *listener);

/* socket.c */

union gy_inet_address {
  struct sockaddr any;
  struct sockaddr_in v4;
  struct sockaddr_in6 v6;
};

/* Fails for a handle that is no socket. */
int gy_socket_facts(gy_fd_t fd, WSAPROTOCOL_INFOW *facts);
bool gy_is_socket(gy_fd_t fd);
/* A socket that is overlapped and not inheritable, or INVALID_SOCKET. `shared` may be NULL. */
SOCKET gy_socket_new(int family, int type, int protocol, WSAPROTOCOL_INFOW *shared);
/* Stores a function such as AcceptEx, of which each provider has its own. */
int gy_find_extension(gy_fd_t fd, GUID name, void *function);
int gy_socket_unblock(gy_fd_t fd);
bool gy_socket_is_bound(gy_fd_t fd);
/* Winsock binds nothing of its own accord before ConnectEx or listen. */
int gy_socket_ensure_bound(gy_fd_t fd);
/* Elsewhere "any address" as a destination means this machine. Returns `address` or `room`. */
const struct sockaddr *gy_destination(const struct sockaddr *address, union gy_inet_address *room);

/* stream.c */

/* Whether a write may keep its buffers after the call. */
static inline bool gy_may_lend(const uv_stream_t *stream) {
  return !gy_list_empty(&stream->writes);
}

/* The most that one write gives the kernel, which locks it all in memory. */
#define GY_WRITE_MAX (4U << 20)
/* The answer to a write, from the state of `out`. */
ssize_t gy_write_result(uv_stream_t *stream);
/* For an `arm`: keeps a read of no bytes going, which `start` starts. */
unsigned gy_arm_read(struct gy_channel *channel, void (*start)(struct gy_op *op));

/* tcp.c */

int gy_tcp_listen(uv_stream_t *server, int backlog);
int gy_tcp_connected(struct gy_channel *channel);

/* udp_receive_details.c and udp_send_details.c */

/* How far the next control message is from the start of one of this length. */
static inline size_t gy_control_space(size_t length) {
  return (length + sizeof(SIZE_T) - 1) / sizeof(SIZE_T) * sizeof(SIZE_T);
}

/* Like recvfrom. */
int gy_receive_with_details(const uv_udp_t *udp, struct gy_incoming *datagram);
/* Whether a send chooses anything. `info` may be NULL. */
bool gy_has_details(const gyre_udp_info_t *info);
/* Sends to `to` in place of the datagram's own address. Returns 0 or an error. */
int gy_send_with_details(const uv_udp_t *udp, const struct gy_outgoing *datagram,
                         const struct sockaddr *to);

#endif
