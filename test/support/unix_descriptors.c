/* Descriptors and terminals on POSIX systems. */
#include "support/descriptors.h"

#include <fcntl.h>
#include <sys/socket.h>

static uv_stream_t *adopt(uv_pipe_t *pipe, int fd) {
  assert_ok(uv_pipe_open(pipe, fd));
  return STREAM(pipe);
}

uv_stream_t *open_pipe(uv_loop_t *loop, int fd) {
  return adopt(new_pipe(loop, false), fd);
}

void pipe_pair(uv_loop_t *loop, bool ipc, uv_stream_t *ends[2]) {
  uv_os_sock_t sockets[2];
  assert_ok(uv_socketpair(SOCK_STREAM, 0, sockets, 0, 0));
  for (int i = 0; i < 2; i++)
    ends[i] = adopt(new_pipe(loop, ipc), sockets[i]);
}

int option_of(const void *handle, int level, int name) {
  uv_os_fd_t fd;
  int value = 0;
  assert_ok(uv_fileno(handle, &fd));
  assert_ok(getsockopt(fd, level, name, &value, &(socklen_t){sizeof value}));
  return value;
}

struct pty open_pty(void) {
  struct pty pty = {posix_openpt(O_RDWR | O_NOCTTY), -1};
  if (pty.driver == -1)
    skip_because("there are no pseudo-terminals");
  assert_ok(grantpt(pty.driver) || unlockpt(pty.driver));
  pty.terminal = open(ptsname(pty.driver), O_RDWR | O_NOCTTY);
  assert_true(pty.terminal >= 0);
  return pty;
}
