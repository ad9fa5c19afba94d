/* The socket calls in which Winsock differs from Unix. */
#include "win/iocp.h"

#include <mstcpip.h>

/* Missing from MinGW-w64 10. */
#ifndef TCP_KEEPCNT
#define TCP_KEEPCNT 16
#endif
enum { DEFAULT_PROBES = 10 };

int gy_os_socket_error(gy_fd_t fd) {
  return fd == GY_NO_FD ? UV_EBADF : gy_last_error();
}

int gy_socket_facts(gy_fd_t fd, WSAPROTOCOL_INFOW *facts) {
  int size = sizeof *facts;
  return gy_socket_result(fd, getsockopt(fd, SOL_SOCKET, SO_PROTOCOL_INFOW, (char *)facts, &size));
}

bool gy_is_socket(gy_fd_t fd) {
  WSAPROTOCOL_INFOW facts;
  return gy_socket_facts(fd, &facts) == 0;
}

SOCKET gy_socket_new(int family, int type, int protocol, WSAPROTOCOL_INFOW *shared) {
  gy_start_winsock();
  return WSASocketW(family, type, protocol, shared, 0,
                    WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
}

int gy_os_socket(int family, int type, gy_fd_t *fd) {
  *fd = gy_socket_new(family, type, 0, NULL);
  if (*fd == INVALID_SOCKET)
    return gy_last_error();
  /* Other systems serve both families unless told not to. */
  if (family == AF_INET6)
    (void)gy_set_int_option(*fd, IPPROTO_IPV6, IPV6_V6ONLY, 0);
  int error = gy_socket_unblock(*fd);
  if (error)
    closesocket(*fd);
  return error;
}

int gy_find_extension(gy_fd_t fd, GUID name, void *function) {
  DWORD size;
  return gy_socket_result(fd, WSAIoctl(fd, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name,
                                       function, sizeof(LPFN_ACCEPTEX), &size, NULL, NULL));
}

int gy_socket_unblock(gy_fd_t fd) {
  u_long on = 1;
  return gy_socket_result(fd, ioctlsocket(fd, (long)FIONBIO, &on));
}

bool gy_socket_is_bound(gy_fd_t fd) {
  union gy_inet_address address;
  int length = sizeof address;
  return gy_os_socket_name(fd, false, &address.any, &length) != UV_EINVAL;
}

int gy_socket_ensure_bound(gy_fd_t fd) {
  union gy_inet_address address;
  WSAPROTOCOL_INFOW facts;
  if (gy_socket_is_bound(fd))
    return 0;
  int error = gy_socket_facts(fd, &facts);
  if (error)
    return error;
  address.v6 = (struct sockaddr_in6){.sin6_family = (uint8_t)facts.iAddressFamily};
  return gy_os_bind(fd, &address.any, gy_os_address_length(&address.any));
}

const struct sockaddr *gy_destination(const struct sockaddr *address, union gy_inet_address *room) {
  const union gy_inet_address *given = (const union gy_inet_address *)address;
  if (address->sa_family == AF_INET && given->v4.sin_addr.s_addr == INADDR_ANY) {
    room->v4 = given->v4;
    room->v4.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  } else if (address->sa_family == AF_INET6 && IN6_IS_ADDR_UNSPECIFIED(&given->v6.sin6_addr)) {
    room->v6 = given->v6;
    room->v6.sin6_addr.s6_addr[15] = 1;
  } else {
    return address;
  }
  return &room->any;
}

/* Lingering connections never keep a listener from its port. SO_REUSEADDR would let it take the
 * port of a live one. */
int gy_os_reuse(gy_fd_t fd, enum gy_reuse how) {
  if (how == GY_REUSE_ADDRESS)
    return gy_set_int_option(fd, SOL_SOCKET, SO_REUSEADDR, 1);
  return how == GY_REUSE_LISTENER ? 0 : UV_ENOTSUP;
}

int gy_os_keepalive(gy_fd_t fd, unsigned idle, unsigned interval, unsigned probes) {
  struct tcp_keepalive values = {idle != 0, idle * 1000, interval * 1000};
  DWORD size;
  if (!idle)
    return gy_set_int_option(fd, SOL_SOCKET, SO_KEEPALIVE, 0);
  if (GY_MAX(idle, interval) > UINT32_MAX / 1000 || probes > UINT8_MAX)
    return UV_EINVAL;
  /* The count can be set from Windows 10 version 1703. */
  int error = gy_set_int_option(fd, IPPROTO_TCP, TCP_KEEPCNT, (int)probes);
  if (error && probes != DEFAULT_PROBES)
    return error == UV_ENOPROTOOPT ? UV_ENOTSUP : error;
  return gy_socket_result(
      fd, WSAIoctl(fd, SIO_KEEPALIVE_VALS, &values, sizeof values, NULL, 0, &size, NULL, NULL));
}

unsigned gy_os_address_length(const struct sockaddr *address) {
  if (address->sa_family == AF_INET6)
    return sizeof(struct sockaddr_in6);
  return address->sa_family == AF_INET ? sizeof(struct sockaddr_in) : 0;
}

/* Another program may connect to the listener first, so the peer is checked. */
static int connect_pair(SOCKET listener, SOCKET made[2]) {
  union gy_inet_address meeting = {.v4 = {.sin_family = AF_INET}};
  union gy_inet_address ours;
  union gy_inet_address peer;
  int length = sizeof meeting.v4;
  meeting.v4.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  if (bind(listener, &meeting.any, length) || getsockname(listener, &meeting.any, &length) ||
      listen(listener, 1) || connect(made[0], &meeting.any, length) ||
      getsockname(made[0], &ours.any, &length))
    return gy_last_error();
  made[1] = accept(listener, &peer.any, &length);
  if (made[1] == INVALID_SOCKET)
    return gy_last_error();
  if (peer.v4.sin_port != ours.v4.sin_port || peer.v4.sin_addr.s_addr != ours.v4.sin_addr.s_addr)
    return UV_ECONNABORTED;
  return gy_check(SetHandleInformation(gy_fd_handle(made[1]), HANDLE_FLAG_INHERIT, 0));
}

int uv_socketpair(int type, int protocol, uv_os_sock_t socket_vector[2], int flags0, int flags1) {
  const int flags[] = {flags0, flags1};
  SOCKET listener = gy_socket_new(AF_INET, type, protocol, NULL);
  if (listener == INVALID_SOCKET)
    return gy_last_error();
  SOCKET made[] = {gy_socket_new(AF_INET, type, protocol, NULL), INVALID_SOCKET};
  int error = made[0] == INVALID_SOCKET ? gy_last_error() : connect_pair(listener, made);
  closesocket(listener);
  for (int i = 0; i < 2 && !error; i++)
    error = flags[i] & UV_NONBLOCK_PIPE ? gy_socket_unblock(made[i]) : 0;
  for (int i = 0; i < 2; i++) {
    if (!error)
      socket_vector[i] = made[i];
    else if (made[i] != INVALID_SOCKET)
      closesocket(made[i]);
  }
  return error;
}
