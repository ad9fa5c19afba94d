/* A handle passed over a pipe, and a line written to a terminal, each until it arrives. */
#include "common.h"

#include <fcntl.h>
#include <stdlib.h>

static uv_stream_t *writer;
static uv_tcp_t *passed;
static char *message;
static size_t size, received;
static uint64_t began_ns;

static void send_one(void) {
  if (request_begin(&began_ns))
    write_bytes(writer, message, size, passed);
  stop_when_drained();
}

static void take_handle(uv_pipe_t *channel) {
  uv_tcp_t *taken = malloc(sizeof *taken);
  CHECK(taken && uv_pipe_pending_count(channel) == 1 && uv_pipe_pending_type(channel) == UV_TCP);
  OK(uv_tcp_init(loop, taken));
  OK(uv_accept((uv_stream_t *)channel, (uv_stream_t *)taken));
  close_and_free(taken);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  OK(count);
  if (!message_received(&received, size, buffer->base, (size_t)count))
    return;
  if (passed)
    take_handle((uv_pipe_t *)stream);
  request_end(began_ns);
  send_one();
}

static void send_all(void) {
  send_one();
  run_loop();
}

static void measure_channel(void *from, void *to, size_t message_size) {
  writer = from;
  size = message_size;
  message = make_pattern(size);
  OK(uv_read_start(to, lend_buffer, on_read));
  measure(send_all, 1);
}

WORKLOAD(pass_handle) {
  static uv_pipe_t ends[2];
  struct sockaddr_in address;
  uv_os_sock_t fds[2];
  OK(uv_socketpair(SOCK_STREAM, 0, fds, 0, 0));
  for (int i = 0; i < 2; i++) {
    OK(uv_pipe_init(loop, &ends[i], 1));
    OK(uv_pipe_open(&ends[i], fds[i]));
  }
  passed = allocate(1, sizeof *passed);
  OK(uv_tcp_init(loop, passed));
  OK(uv_tcp_open(passed, bound_socket(SOCK_STREAM, &address)));
  measure_channel(&ends[0], &ends[1], 1);
}

WORKLOAD(terminal) {
  static uv_tty_t program, emulator;
  int master = posix_openpt(O_RDWR | O_NOCTTY);
  CHECK(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
  const char *path = ptsname(master);
  CHECK(path);
  OK(uv_tty_init(loop, &program, open(path, O_RDWR | O_NOCTTY), 0));
  OK(uv_tty_init(loop, &emulator, master, 1));
  measure_channel(&program, &emulator, parameter("size", 80));
}
