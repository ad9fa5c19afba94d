/* Connected pipe handles on POSIX systems. */
#include "support.h"

#include <sys/socket.h>

void pipe_pair(uv_loop_t *loop, bool ipc, uv_stream_t *ends[2]) {
  uv_os_sock_t sockets[2];
  assert_ok(uv_socketpair(SOCK_STREAM, 0, sockets, 0, 0));
  for (int i = 0; i < 2; i++) {
    uv_pipe_t *end = NEW(uv_pipe_t);
    assert_ok(uv_pipe_init(loop, end, ipc));
    assert_ok(uv_pipe_open(end, sockets[i]));
    ends[i] = STREAM(end);
  }
}
