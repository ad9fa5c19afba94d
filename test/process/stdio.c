/* The descriptors that a child gets, and what that does to the parent's. */
#include "support/child.h"
#include "support/descriptors.h"
#include "support/files.h"

#include <errno.h>
#include <unistd.h>

TEST(ignored_standard_streams_are_the_null_device) {
  struct child *child = shell("cat && echo out && echo err >&2 && test -c /dev/fd/1");
  child->options.stdio_count = 0;
  child->options.stdio = NULL;
  assert_ok(run(loop, child));
}

/* The sources have the very numbers that the child's descriptors are to get. */
TEST(descriptors_arrive_in_any_arrangement) {
  enum { FIRST = 40, COUNT = 4 };
  static const char *const names[COUNT] = {"a", "b", "c", "d"};
  uint64_t seed = 1;
  for (int i = 0; i < COUNT; i++) {
    put_text_with_mode(names[i], names[i], 0600);
    int file = open(names[i], O_RDONLY);
    assert_int_equal(fcntl(file, F_DUPFD_CLOEXEC, FIRST), FIRST + i);
    assert_ok(close(file));
  }
  for (int round = 0; round < 20; round++) {
    char expected[COUNT + 1] = "";
    struct child *child = shell("for fd in 40 41 42 43; do for name in a b c d; do\n"
                                "if [ /dev/fd/$fd -ef $name ]; then printf $name; fi\n"
                                "done; done");
    uv_stdio_container_t *stdio = NEW_ARRAY(uv_stdio_container_t, FIRST + COUNT);
    for (int i = 0; i < COUNT; i++) {
      int source = (int)random_below(&seed, COUNT);
      stdio[FIRST + i] = (uv_stdio_container_t){UV_INHERIT_FD, {.fd = FIRST + source}};
      expected[i] = *names[source];
    }
    child->options.stdio = stdio;
    child->options.stdio_count = FIRST + COUNT;
    assert_string_equal(output_of(loop, child), expected);
  }
  for (int i = 0; i < COUNT; i++)
    assert_ok(close(FIRST + i));
}

TEST_IN_CHILD(closed_standard_input_does_not_keep_a_pipe_open) {
  DIFFERS_FROM_LIBUV("its end of the pipe becomes descriptor 0, which it never closes");
  int saved = dup(STDIN_FILENO);
  assert_ok(close(STDIN_FILENO));
  struct child *child = shell("cat");
  uv_stream_t *input = pipe_at(loop, child, 0);
  assert_ok(start(loop, child));
  uv_close(HANDLE(input), NULL);
  assert_ok(await_exit(loop, child));
  assert_int_equal(fcntl(STDIN_FILENO, F_GETFD), -1);
  assert_ok(dup2(saved, STDIN_FILENO) || close(saved));
}

static struct child *sharing(uv_stream_t *stream) {
  struct child *child = shell("exit 0");
  child->stdio[1].flags = UV_INHERIT_STREAM;
  child->stdio[1].data.stream = stream;
  return child;
}

static bool is_blocking(uv_stream_t *stream) {
  uv_os_fd_t fd = -1;
  assert_ok(uv_fileno(HANDLE(stream), &fd));
  return !(fcntl(fd, F_GETFL) & O_NONBLOCK);
}

TEST(failed_spawn_leaves_a_shared_stream_non_blocking) {
  DIFFERS_FROM_LIBUV("it clears O_NONBLOCK before the exec, for good");
  uv_stream_t *ends[2];
  pipe_pair(loop, false, ends);
  struct child *child = sharing(ends[0]);
  child->options.file = "./missing";
  assert_status(start(loop, child), UV_ENOENT);
  assert_false(is_blocking(ends[0]));
}

static void open_plain_pipe(uv_loop_t *loop, uv_stream_t *ends[2]) {
  uv_file fds[2];
  assert_ok(uv_pipe(fds, 0, 0));
  for (int i = 0; i < 2; i++)
    ends[i] = open_pipe(loop, fds[i]);
}

/* Each read fills its buffer, which invites another, up to one that finds nothing. */
static void give_small_buffer(UNUSED uv_handle_t *handle, UNUSED size_t suggested, uv_buf_t *buf) {
  static char room[4];
  *buf = uv_buf_init(room, sizeof room);
}

static void count_bytes(uv_stream_t *stream, ssize_t count, UNUSED const uv_buf_t *buf) {
  *(ssize_t *)stream->data += count;
}

static void check_never_blocks(uv_loop_t *loop, uv_stream_t *reader, uv_stream_t *writer) {
  assert_ok(run(loop, sharing(reader)) || run(loop, sharing(writer)));
  assert_true(is_blocking(reader) && is_blocking(writer));

  ssize_t *received = reader->data = NEW(ssize_t);
  send_text(writer, "12345678");
  assert_ok(uv_read_start(reader, give_small_buffer, count_bytes));
  RUN_UNTIL(loop, *received == 8);
  assert_ok(uv_read_stop(reader));

  static char plenty[1 << 20];
  uv_buf_t buf = uv_buf_init(plenty, sizeof plenty);
  while (uv_stream_get_write_queue_size(writer) == 0)
    assert_ok(uv_write(NEW(uv_write_t), writer, &buf, 1, NULL));
  uv_close(HANDLE(writer), NULL);
}

TEST(child_sharing_a_stream_cannot_make_it_block) {
  DIFFERS_FROM_LIBUV("it blocks");
  uv_stream_t *ends[2];
  open_plain_pipe(loop, ends);
  check_never_blocks(loop, ends[0], ends[1]);
  pipe_pair(loop, false, ends);
  check_never_blocks(loop, ends[0], ends[1]);
  tcp_pair(loop, ends);
  check_never_blocks(loop, ends[0], ends[1]);
}

TEST_IN_CHILD(inheritance_can_be_disabled) {
  DIFFERS_FROM_LIBUV("it stops looking at the first gap above descriptor 15");
  static const char probe[] = "test -e /dev/fd/200";
  assert_int_equal(dup2(STDERR_FILENO, 200), 200);
  assert_int_equal(run(loop, shell(probe)), 0);
  uv_disable_stdio_inheritance();
  assert_int_equal(run(loop, shell(probe)), 1);
  assert_ok(close(200));
}
