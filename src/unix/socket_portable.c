/* Sockets and pipes with one transfer a call, and no option beyond the usual ones. */
#include "unix/datagram.h"

/* On the BSDs only SO_REUSEPORT lets sockets share an address, and it does not spread the load. */
int gy_os_reuse(gy_fd_t fd, enum gy_reuse how) {
  int option = SO_REUSEADDR;
#ifdef BSD
  if (how == GY_REUSE_ADDRESS)
    option = SO_REUSEPORT;
#endif
  if (how == GY_REUSE_BALANCED) {
#ifdef SO_REUSEPORT_LB
    option = SO_REUSEPORT_LB;
#else
    return UV_ENOTSUP;
#endif
  }
  return gy_set_int_option(fd, SOL_SOCKET, option, 1);
}

ssize_t gy_transfer_nowait(int fd, const struct iovec *parts, int count, bool writing) {
  (void)fd, (void)parts, (void)count, (void)writing;
  return UV_ENOTSUP;
}

int gy_os_udp_send(uv_udp_t *udp, const struct gy_outgoing *datagrams, unsigned count) {
  for (unsigned sent = 0; sent < count; sent++) {
    int result = gy_send_datagram(udp, &datagrams[sent]);
    if (result < 0)
      return sent ? (int)sent : result;
  }
  return (int)count;
}

bool gy_os_udp_receives_many(void) {
  return false;
}

int gy_os_udp_receive(uv_udp_t *udp, struct gy_incoming *datagrams, unsigned count) {
  (void)count;
  return gy_receive_datagram(udp, datagrams);
}

/* The API has the flag ignored where there is no such queue. */
int gy_os_udp_queue_errors(gy_fd_t fd, int family) {
  (void)fd, (void)family;
  return 0;
}

int gy_os_udp_receive_error(uv_udp_t *udp, struct gy_incoming *report) {
  (void)udp, (void)report;
  return UV_EAGAIN;
}
