/* Streams on a kernel that has no way to say "don't block" in a write to a pipe or terminal. */
#include "support/descriptors.h"
#include "support/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <termios.h>

/* The loop itself is the reader, so a write that blocked would hang. */
static void flood_while_blocking(uv_loop_t *loop, const int ends[2]) {
  uv_stream_t *to = open_pipe(loop, ends[0]);
  uv_stream_t *from = open_pipe(loop, ends[1]);
  const char *bytes = new_pattern(FLOOD_SIZE);
  assert_ok(fcntl(ends[1], F_SETFL, 0));
  write_bytes(from, bytes, 100);
  uv_write_t *rest = write_bytes(from, bytes + 100, FLOOD_SIZE - 100);
  struct reader *reader = start_reading(to, FLOOD_SIZE + 1);
  assert_ok(await(loop, rest));
  RUN_UNTIL(loop, reader->size == FLOOD_SIZE);
  assert_memory_equal(reader->bytes, bytes, FLOOD_SIZE);
  assert_int_equal(fcntl(ends[1], F_GETFL) & O_NONBLOCK, 0);
}

TEST_IN_CHILD(blocking_pipe_is_written_in_pieces_on_an_old_kernel) {
  DIFFERS_FROM_LIBUV("it blocks");
  int ends[2];
  refuse_system_call(SYS_pwritev2, ENOSYS);
  assert_ok(uv_pipe(ends, 0, 0));
  flood_while_blocking(loop, ends);
}

TEST(blocking_terminal_is_written_without_waiting) {
  DIFFERS_FROM_LIBUV("it blocks");
  struct termios raw;
  struct pty pty = open_pty();
  assert_ok(tcgetattr(pty.terminal, &raw));
  cfmakeraw(&raw);
  assert_ok(tcsetattr(pty.terminal, TCSANOW, &raw));
  flood_while_blocking(loop, (int[]){pty.driver, pty.terminal});
}
