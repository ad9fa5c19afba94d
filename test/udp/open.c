/* Sockets that a UDP handle adopts. */
#include "support/descriptors.h"
#include "udp/socket.h"

#include <fcntl.h>

TEST(adopted_socket_keeps_its_peer_and_stops_blocking) {
  struct endpoint *receiver = open_endpoint(loop, 0);
  struct endpoint *sender = new_endpoint(loop, 0);
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  assert_ok(connect(fd, receiver->address, sizeof(struct sockaddr_in)));
  assert_ok(uv_udp_open(&sender->udp, fd));
  assert_true(fcntl(fd, F_GETFL) & O_NONBLOCK);
  assert_delivered(sender, NULL, receiver);
}

TEST(socket_that_is_refused_stays_the_callers) {
  struct endpoint *busy = open_endpoint(loop, 0);
  uv_udp_t *fresh = &new_endpoint(loop, 0)->udp;
  uv_os_fd_t watched;
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  assert_ok(uv_fileno(HANDLE(&busy->udp), &watched));
  assert_status(uv_udp_open(&busy->udp, fd), UV_EBUSY);
  assert_status(uv_udp_open(fresh, watched), UV_EEXIST);
  assert_status(uv_udp_open(fresh, 200), UV_EBADF);
  assert_status(uv_udp_open_ex(fresh, fd, UV_UDP_IPV6ONLY), UV_EINVAL);
  assert_ok(uv_udp_open_ex(fresh, fd, 0));
  assert_false(option_of(fresh, SOL_SOCKET, SO_REUSEADDR));
  assert_delivered(busy, busy->address, busy);
}
