/* Datagrams, by non-blocking calls. afd.c says when to make them. */
#include "core/udp.h"
#include "win/iocp.h"

#include <string.h>

static int send_one(const uv_udp_t *udp, const struct gy_outgoing *datagram) {
  gy_fd_t fd = udp->io_watcher.fd;
  union gy_inet_address room;
  const struct sockaddr *to = datagram->to ? gy_destination(datagram->to, &room) : NULL;
  DWORD sent;
  if (datagram->size > GY_DATAGRAM_MAX)
    return UV_EMSGSIZE;
  if (gy_has_details(datagram->info))
    return gy_send_with_details(udp, datagram, to);
  return gy_socket_result(fd, WSASendTo(fd, (WSABUF *)datagram->bufs, datagram->count, &sent, 0, to,
                                        to ? (int)gy_os_address_length(to) : 0, NULL, NULL));
}

int gy_os_udp_send(uv_udp_t *udp, const struct gy_outgoing *datagrams, unsigned count) {
  for (unsigned sent = 0; sent < count; sent++) {
    int error = send_one(udp, &datagrams[sent]);
    if (error)
      return sent ? (int)sent : error;
  }
  return (int)count;
}

static int receive_one(const uv_udp_t *udp, struct gy_incoming *datagram) {
  int room = (int)GY_MIN(datagram->buf.len, INT32_MAX);
  int length = sizeof datagram->from;
  memset(&datagram->from, 0, sizeof datagram->from);
  int size = udp->flags & GY_WANTS_DETAILS
                 ? gy_receive_with_details(udp, datagram)
                 : recvfrom(udp->io_watcher.fd, datagram->buf.base, room, 0,
                            (struct sockaddr *)&datagram->from, &length);
  int error = size < 0 ? gy_last_error() : 0;
  datagram->flags = error == UV_EMSGSIZE ? UV_UDP_PARTIAL : 0;
  datagram->size = datagram->flags ? room : size;
  return error && !datagram->flags ? error : 1;
}

/* Winsock reports as a reset that something sent earlier found no taker. Other systems say that
 * only to a connected socket, and as a refusal. */
int gy_os_udp_receive(uv_udp_t *udp, struct gy_incoming *datagrams, unsigned count) {
  int result = UV_ECONNRESET;
  (void)count;
  for (int turn = 0; turn < GY_TURNS && result == UV_ECONNRESET; turn++) {
    result = receive_one(udp, datagrams);
    if (result == UV_ECONNRESET && udp->flags & GY_UDP_CONNECTED)
      return UV_ECONNREFUSED;
  }
  return result == UV_ECONNRESET ? UV_EAGAIN : result;
}

bool gy_os_udp_receives_many(void) {
  return false;
}

/* UV_UDP_LINUX_RECVERR is documented to do nothing on other systems. */
int gy_os_udp_queue_errors(gy_fd_t fd, int family) {
  (void)fd;
  (void)family;
  return 0;
}

int gy_os_udp_receive_error(uv_udp_t *udp, struct gy_incoming *report) {
  (void)udp;
  (void)report;
  return UV_EAGAIN;
}

/* An address of all zeros disconnects. */
int gy_os_udp_connect(gy_fd_t fd, const struct sockaddr *address) {
  union gy_inet_address room = {.v6 = {0}};
  if (!address)
    return gy_socket_result(fd, connect(fd, &room.any, sizeof room));
  return gy_socket_result(
      fd, connect(fd, gy_destination(address, &room), (int)gy_os_address_length(address)));
}

int gy_os_udp_set_multicast_byte(gy_fd_t fd, int option, int value) {
  return gy_set_int_option(fd, IPPROTO_IP, option, value < 0 ? 1 : value);
}
