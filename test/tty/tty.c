/* Terminal handles, on pseudo-terminals. */
#include "support/child.h"
#include "support/descriptors.h"

#include <sys/ioctl.h>
#include <unistd.h>

static void close_pty(struct pty pty) {
  assert_ok(close(pty.terminal) || close(pty.driver));
}

static uv_tty_t *open_tty(uv_loop_t *loop, int fd) {
  uv_tty_t *tty = NEW(uv_tty_t);
  assert_ok(uv_tty_init(loop, tty, fd, 0));
  return tty;
}

static struct termios settings_of(struct pty pty) {
  struct termios settings;
  assert_ok(tcgetattr(pty.terminal, &settings));
  return settings;
}

static bool is_raw(struct pty pty) {
  return !(settings_of(pty).c_lflag & (ICANON | ECHO | ISIG));
}

static void check_guess(int fd, uv_handle_type type) {
  assert_int_equal(uv_guess_handle(fd), type);
  assert_ok(close(fd));
}

TEST(guess_knows_each_kind_of_descriptor) {
  int fds[2];
  struct pty pty = open_pty();
  check_guess(pty.terminal, UV_TTY);
  check_guess(pty.driver, UV_TTY);
  assert_ok(pipe(fds));
  check_guess(fds[0], UV_NAMED_PIPE);
  check_guess(fds[1], UV_NAMED_PIPE);
  check_guess(open("file", O_CREAT | O_WRONLY, 0600), UV_FILE);
  check_guess(open("/dev/null", O_RDONLY), UV_FILE);
  check_guess(open(".", O_RDONLY), UV_UNKNOWN_HANDLE);
  check_guess(socket(AF_INET, SOCK_STREAM, 0), UV_TCP);
  check_guess(socket(AF_INET, SOCK_DGRAM, 0), UV_UDP);
  check_guess(socket(AF_UNIX, SOCK_STREAM, 0), UV_NAMED_PIPE);
  check_guess(socket(AF_UNIX, SOCK_DGRAM, 0), UV_UNKNOWN_HANDLE);
  assert_int_equal(uv_guess_handle(-1), UV_UNKNOWN_HANDLE);
  assert_int_equal(uv_guess_handle(fds[0]), UV_UNKNOWN_HANDLE);
}

TEST(file_is_refused_and_pipe_has_no_mode) {
  uv_tty_t refused;
  int fds[2];
  int file = open("/dev/null", O_RDWR);
  assert_status(uv_tty_init(loop, &refused, file, 0), UV_EINVAL);
  assert_ok(pipe(fds));
  assert_ok(close(file) || close(fds[0]));
  assert_status(uv_tty_set_mode(open_tty(loop, fds[1]), UV_TTY_MODE_RAW), UV_ENOTTY);
}

TEST(size_is_the_terminals) {
  int width = 0;
  int height = 0;
  struct pty pty = open_pty();
  assert_ok(ioctl(pty.driver, TIOCSWINSZ, &(struct winsize){.ws_row = 11, .ws_col = 222}));
  assert_ok(uv_tty_get_winsize(open_tty(loop, pty.terminal), &width, &height));
  assert_true(width == 222 && height == 11);
  close_pty(pty);
}

TEST(escape_sequences_have_no_state_to_ask_for) {
  uv_tty_vtermstate_t state;
  uv_tty_set_vterm_state(UV_TTY_SUPPORTED);
  assert_status(uv_tty_get_vterm_state(&state), UV_ENOTSUP);
}

TEST(modes_change_and_come_back) {
  struct pty pty = open_pty();
  struct termios normal = settings_of(pty);
  uv_tty_t *tty = open_tty(loop, pty.terminal);
  assert_ok(uv_tty_set_mode(tty, UV_TTY_MODE_IO));
  assert_true(is_raw(pty) && !(settings_of(pty).c_oflag & OPOST));
  assert_ok(uv_tty_set_mode(tty, UV_TTY_MODE_RAW));
  assert_true(is_raw(pty) && settings_of(pty).c_oflag & OPOST);

  struct reader *keys = collect(STREAM(tty));
  assert_int_equal(write(pty.driver, "a\r\003", 3), 3);
  RUN_UNTIL(loop, keys->size == 3);
  assert_string_equal(keys->bytes, "a\r\003");

  assert_ok(uv_tty_set_mode(tty, UV_TTY_MODE_NORMAL));
  assert_int_equal(settings_of(pty).c_lflag, normal.c_lflag);
  assert_int_equal(settings_of(pty).c_iflag, normal.c_iflag);
  uv_close(HANDLE(tty), NULL);
  close_pty(pty);
}

TEST(reset_and_close_restore_every_terminal) {
  DIFFERS_FROM_LIBUV("it restores only the first");
  struct pty ptys[] = {open_pty(), open_pty(), open_pty()};
  uv_tty_t *ttys[COUNT_OF(ptys)];
  for (size_t i = 0; i < COUNT_OF(ptys); i++) {
    ttys[i] = open_tty(loop, ptys[i].terminal);
    assert_ok(uv_tty_set_mode(ttys[i], UV_TTY_MODE_RAW_VT));
  }
  assert_status(uv_tty_set_mode(ttys[0], (uv_tty_mode_t)4), UV_EINVAL);
  uv_close(HANDLE(ttys[1]), NULL);
  assert_true(is_raw(ptys[0]) && !is_raw(ptys[1]) && is_raw(ptys[2]));
  assert_ok(uv_tty_reset_mode());
  for (size_t i = 0; i < COUNT_OF(ptys); i++) {
    assert_false(is_raw(ptys[i]));
    close_pty(ptys[i]);
  }
}

TEST(two_handles_on_one_terminal_leave_it_as_found) {
  struct pty pty = open_pty();
  for (int first_closed = 0; first_closed < 2; first_closed++) {
    uv_tty_t *ttys[] = {open_tty(loop, pty.terminal), open_tty(loop, pty.terminal)};
    assert_ok(uv_tty_set_mode(ttys[0], UV_TTY_MODE_RAW));
    assert_ok(uv_tty_set_mode(ttys[1], UV_TTY_MODE_IO));
    uv_close(HANDLE(ttys[first_closed]), NULL);
    uv_close(HANDLE(ttys[!first_closed]), NULL);
    assert_false(is_raw(pty));
  }
  close_pty(pty);
}

/* Nobody reads, and each newline takes two bytes of the terminal's room. */
static void check_writes_queue(uv_loop_t *loop, uv_stream_t *stream) {
  static char plenty[1 << 20];
  memset(plenty, '\n', sizeof plenty);
  uv_buf_t buf = uv_buf_init(plenty, sizeof plenty);
  assert_ok(uv_write(NEW(uv_write_t), stream, &buf, 1, NULL));
  run_for(loop, 5);
  assert_true(uv_stream_get_write_queue_size(stream) > 0);
  uv_close(HANDLE(stream), NULL);
}

TEST(given_descriptor_stays_blocking_and_writes_do_not) {
  DIFFERS_FROM_LIBUV("it replaces the given descriptor with its non-blocking one");
  struct pty pty = open_pty();
  uv_stream_t *stream = STREAM(open_tty(loop, pty.terminal));
  assert_false(fcntl(pty.terminal, F_GETFL) & O_NONBLOCK);
  check_writes_queue(loop, stream);
  close_pty(pty);
}

TEST(child_sharing_a_terminal_cannot_make_it_block) {
  DIFFERS_FROM_LIBUV("it blocks");
  for (int by_number = 0; by_number < 2; by_number++) {
    uv_os_fd_t fd = -1;
    struct pty pty = open_pty();
    struct child *child = shell("test -t 1");
    uv_stream_t *stream = STREAM(open_tty(loop, pty.terminal));
    assert_ok(uv_fileno(HANDLE(stream), &fd));
    child->stdio[1] = (uv_stdio_container_t){UV_INHERIT_STREAM, {.stream = stream}};
    if (by_number)
      inherit_at(child, 1, fd);
    assert_ok(run(loop, child));
    assert_int_equal(!(fcntl(fd, F_GETFL) & O_NONBLOCK), by_number);
    check_writes_queue(loop, stream);
    close_pty(pty);
  }
}

TEST(blocking_writes_do_not_make_a_terminals_reads_block) {
  DIFFERS_FROM_LIBUV("it blocks");
  struct pty pty = open_pty();
  uv_stream_t *stream = STREAM(open_tty(loop, pty.terminal));
  assert_ok(uv_stream_set_blocking(stream, 1));
  struct reader *input = collect(stream);
  input->chunk_size = 2; /* A buffer that is filled asks for another read. */
  assert_int_equal(write(pty.driver, "x\n", 2), 2);
  RUN_UNTIL(loop, input->size == 2);
  close_pty(pty);
}

TEST(last_bytes_arrive_before_the_end) {
  DIFFERS_FROM_LIBUV("its end is UV_EIO");
  static const char text[3000] = "text";
  struct pty pty = open_pty();
  assert_int_equal(write(pty.terminal, text, sizeof text), sizeof text);
  assert_ok(close(pty.terminal));
  struct reader *output = collect(STREAM(open_tty(loop, pty.driver)));
  RUN_UNTIL(loop, output->end);
  assert_status(output->end, UV_EOF);
  assert_int_equal(output->size, sizeof text);
}
