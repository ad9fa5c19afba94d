/* What streams and datagram sockets need of the system. Errors are UV_E* codes. Nothing here
 * blocks, unless the stream has GY_BLOCKING_WRITES. A call that gives UV_EAGAIN is made again
 * after the descriptor's next event. */
#ifndef GY_CORE_OS_SOCKET_H
#define GY_CORE_OS_SOCKET_H

#include "core/backend.h"

#include <gyre.h>

/* Any descriptor. */

/* Keeps errno. */
void gy_os_close(gy_fd_t fd);
/* Standard input, output and error, which closing a handle leaves open. */
bool gy_os_is_stdio(gy_fd_t fd);
int gy_os_set_nonblocking(gy_fd_t fd, bool on);
/* Adds the descriptor's handle flags (GY_CAN_READ, GY_CAN_WRITE, GY_MERGES_WRITES) and traits. */
int gy_os_describe(gy_fd_t fd, unsigned *flags, unsigned *traits);
/* The type of handle that suits a received descriptor. */
uv_handle_type gy_os_handle_type(gy_fd_t fd);

/* Sockets. */

enum gy_reuse {
  GY_REUSE_LISTENER, /* a TCP port whose earlier connections linger */
  GY_REUSE_ADDRESS,  /* UV_UDP_REUSEADDR */
  GY_REUSE_BALANCED, /* UV_TCP_REUSEPORT and UV_UDP_REUSEPORT */
};

/* The error of a socket call on `fd` that has just failed. */
int gy_os_socket_error(gy_fd_t fd);

static inline int gy_socket_result(gy_fd_t fd, int result) {
  return result == 0 ? 0 : gy_os_socket_error(fd);
}

/* A non-blocking socket. */
int gy_os_socket(int family, int type, gy_fd_t *fd);
int gy_os_bind(gy_fd_t fd, const struct sockaddr *address, unsigned length);
int gy_os_socket_name(gy_fd_t fd, bool peer, struct sockaddr *address, int *length);
int gy_os_set_option(gy_fd_t fd, int level, int name, const void *value, size_t size);
int gy_os_get_option(gy_fd_t fd, int level, int name, int *value);
int gy_os_reuse(gy_fd_t fd, enum gy_reuse how);
/* Seconds, seconds, and a count; an `idle` of 0 turns the probes off. */
int gy_os_keepalive(gy_fd_t fd, unsigned idle, unsigned interval, unsigned probes);
/* The size of an address of this family, or 0 if the system can't send to it. */
unsigned gy_os_address_length(const struct sockaddr *address);

static inline int gy_set_int_option(gy_fd_t fd, int level, int name, int value) {
  return gy_os_set_option(fd, level, name, &value, sizeof value);
}

/* Streams. */

#define GY_BUFS_PER_WRITE 1024

/* The next two may end in recv or send, which spares a mispredicted return. So where they give -1,
 * this gives the error. */
int gy_stream_error(gy_fd_t fd, bool writing);
/* A count, 0 or UV_EOF at the end, or an error. An IPC pipe's new descriptors go to
 * stream->received. */
ssize_t gy_os_stream_read(uv_stream_t *stream, const uv_buf_t *buf);
/* A count or an error. `send_handle`, if any, goes with the first byte. Unless the stream's queue
 * is empty, as it is for uv_try_write, UV_EAGAIN may come with GY_IO_LENT. The next calls then
 * start with the same buffers, until one clears that trait and returns their result. */
ssize_t gy_os_stream_write(uv_stream_t *stream, const uv_buf_t *bufs, unsigned count,
                           uv_stream_t *send_handle);
int gy_os_stream_shutdown(uv_stream_t *stream);
int gy_os_stream_listen(uv_stream_t *server, int backlog);
/* `announced` says that an event has just told of a connection. */
int gy_os_stream_accept(uv_stream_t *server, bool announced, gy_fd_t *fd);
/* Starts to connect. The stream becomes writable when there is an outcome. */
int gy_os_stream_connect(uv_stream_t *stream, const struct sockaddr *address, unsigned length);
/* That outcome, or UV_EAGAIN, given the events that came. */
int gy_os_stream_connected(uv_stream_t *stream, unsigned events);

/* Pipes by name. A name need not be terminated. */

/* 0, UV_EINVAL, or UV_ENAMETOOLONG if the system can't take all of it. */
int gy_os_pipe_check_name(const char *name, size_t length);
int gy_os_pipe_bind(const char *name, size_t length, gy_fd_t *fd);
/* Removes what a bind made. */
void gy_os_pipe_unbind(const char *name);
/* Opens the stream if it has no descriptor, then as gy_os_stream_connect. */
int gy_os_pipe_connect(uv_stream_t *stream, const char *name, size_t length);
/* The pipe was opened on this file, which is to close with it. */
void gy_os_pipe_own_file(uv_pipe_t *pipe, uv_file file);
int gy_os_pipe_name(const uv_pipe_t *pipe, bool peer, char *buffer, size_t *size);
int gy_os_pipe_chmod(uv_pipe_t *pipe, int flags);

/* Datagrams. */

#define GY_DATAGRAM_MAX 65536
#define GY_DATAGRAMS_PER_SEND 64
#define GY_DATAGRAMS_PER_RECEIVE 20

struct gy_outgoing {
  const uv_buf_t *bufs;
  unsigned count;
  size_t size;
  const struct sockaddr *to;   /* NULL on a connected socket */
  const gyre_udp_info_t *info; /* or NULL */
};

struct gy_incoming {
  uv_buf_t buf;
  ssize_t size; /* or the error that a report from the error queue carries */
  unsigned flags;
  struct sockaddr_storage from;
  /* Both only on a handle with GY_WANTS_DETAILS. */
  gyre_udp_info_t info;
  uint64_t control[24]; /* room for the system's form of it */
};

/* Both return how many datagrams went, at least one, or the error of the first. */
int gy_os_udp_send(uv_udp_t *udp, const struct gy_outgoing *datagrams, unsigned count);
int gy_os_udp_receive(uv_udp_t *udp, struct gy_incoming *datagrams, unsigned count);
/* Whether gy_os_udp_receive can fill more than one. */
bool gy_os_udp_receives_many(void);
/* UV_UDP_LINUX_RECVERR, and one report from the queue that it fills: 1, or an error. */
int gy_os_udp_queue_errors(gy_fd_t fd, int family);
int gy_os_udp_receive_error(uv_udp_t *udp, struct gy_incoming *report);
/* Asks for GYRE_UDP_* details, or checks that they can be sent. UV_ENOTSUP if the system can't. */
int gy_os_udp_request_details(uv_udp_t *udp, unsigned details);
int gy_os_udp_check_details(uv_udp_t *udp, const gyre_udp_info_t *info);
/* A NULL address disconnects. */
int gy_os_udp_connect(gy_fd_t fd, const struct sockaddr *address);
/* Joins or leaves a group for one source. The three addresses are of one family. */
int gy_os_udp_source_membership(gy_fd_t fd, const struct sockaddr *group,
                                const struct sockaddr *via, const struct sockaddr *source,
                                bool join);
/* An IPv4 multicast option, which is a byte on some systems and an int on others. */
int gy_os_udp_set_multicast_byte(gy_fd_t fd, int option, int value);

#endif
