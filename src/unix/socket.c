/* The socket calls in which Unix differs from Winsock. */
#include "core/os_lookup.h"
#include "unix/descriptor.h"

#include <limits.h>
#include <string.h>
#include <sys/un.h>

int gy_os_socket_error(gy_fd_t fd) {
  (void)fd;
  return -errno;
}

void gy_os_address_init(struct sockaddr *address, int family, size_t size) {
  memset(address, 0, size);
  address->sa_family = (sa_family_t)family;
#ifdef SIN6_LEN
  address->sa_len = (uint8_t)size;
#endif
}

unsigned gy_os_address_length(const struct sockaddr *address) {
  switch (address->sa_family) {
  case AF_INET: return sizeof(struct sockaddr_in);
  case AF_INET6: return sizeof(struct sockaddr_in6);
  case AF_UNIX: return sizeof(struct sockaddr_un);
  default: return 0;
  }
}

int gy_os_keepalive(gy_fd_t fd, unsigned idle, unsigned interval, unsigned probes) {
  int error = 0;
#ifdef TCP_KEEPIDLE
  const int options[] = {TCP_KEEPIDLE, TCP_KEEPINTVL, TCP_KEEPCNT};
  const unsigned values[] = {idle, interval, probes};
  for (int i = 0; idle && i < 3 && !error; i++)
    error = values[i] > INT_MAX ? UV_EINVAL
                                : gy_set_int_option(fd, IPPROTO_TCP, options[i], (int)values[i]);
#else
  (void)interval, (void)probes; /* OpenBSD has one timing for the whole system */
#endif
  return error ? error : gy_set_int_option(fd, SOL_SOCKET, SO_KEEPALIVE, idle != 0);
}

int gy_os_udp_connect(gy_fd_t fd, const struct sockaddr *address) {
  const struct sockaddr none = {.sa_family = AF_UNSPEC};
  int result;
  GY_RETRY(result, connect(fd, address ? address : &none,
                           address ? gy_os_address_length(address) : sizeof none));
  /* The BSDs disconnect, and then complain of the address. */
  return !address && result == -1 && (errno == EAFNOSUPPORT || errno == EINVAL) ? 0
                                                                                : gy_result(result);
}

/* Every Unix takes a byte. The default for both options is 1. */
int gy_os_udp_set_multicast_byte(gy_fd_t fd, int option, int value) {
  unsigned char byte = (unsigned char)(value < 0 ? 1 : value);
  return gy_os_set_option(fd, IPPROTO_IP, option, &byte, sizeof byte);
}
