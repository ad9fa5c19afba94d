/* The console, its signals, and pseudo-terminals. Each piece runs on a pseudoconsole of its own, so
 * no test needs or disturbs the user's. */
#include "support/child.h"
#include "support/files.h"

#include <gyre.h>

enum { WIDTH = 93, HEIGHT = 31 };

static uv_tty_t *start_on_console(uv_loop_t *loop, struct child *child) {
  uv_tty_t *terminal = NEW(uv_tty_t);
  inherit_at(child, 2, 2);
  int error = gyre_spawn_pty(loop, &child->process, &child->options, terminal, WIDTH, HEIGHT);
  if (error == UV_ENOTSUP)
    skip_because("Windows has no pseudoconsoles before version 1809");
  assert_ok(error);
  collect(STREAM(terminal));
  return terminal;
}

static const char *finish(uv_loop_t *loop, struct child *child, const uv_tty_t *terminal) {
  const struct reader *output = terminal->data;
  RUN_UNTIL(loop, child->exits && output->end);
  assert_ok(child->status);
  assert_status(output->end, UV_EOF);
  return output->bytes;
}

static void await_prompt(uv_loop_t *loop, const uv_tty_t *terminal) {
  RUN_UNTIL(loop, strstr(((struct reader *)terminal->data)->bytes, "ready"));
}

#define TEST_ON_CONSOLE(name)                           \
  static void name##_checks(uv_loop_t *loop);           \
  CHILD(name##_inside) {                                \
    name##_checks(loop);                                \
  }                                                     \
  TEST(name) {                                          \
    struct child *child = PIECE(name##_inside);         \
    finish(loop, child, start_on_console(loop, child)); \
  }                                                     \
  static void name##_checks(uv_loop_t *loop)

enum side { KEYS, SCREEN };

static uv_file file_of(enum side side) {
  static uv_file files[] = {-1, -1};
  if (files[side] < 0)
    files[side] = open_file(side == KEYS ? "CONIN$" : "CONOUT$", UV_FS_O_RDWR);
  return files[side];
}

static HANDLE handle_of(enum side side) {
  return uv_get_osfhandle(file_of(side));
}

static uv_tty_t *open_tty(uv_loop_t *loop, enum side side) {
  uv_tty_t *tty = NEW(uv_tty_t);
  uv_file file = file_of(side);
  assert_int_equal(uv_guess_handle(file), UV_TTY);
  assert_ok(uv_tty_init(loop, tty, file, 0));
  return tty;
}

static void type(const WCHAR *keys) {
  for (; *keys; keys++) {
    INPUT_RECORD key = {KEY_EVENT, .Event.KeyEvent = {TRUE, 1, .uChar.UnicodeChar = *keys}};
    assert_true(WriteConsoleInputW(handle_of(KEYS), &key, 1, &(DWORD){0}));
  }
}

static void await_text(uv_loop_t *loop, const struct reader *output, const char *text) {
  RUN_UNTIL(loop, output->size >= strlen(text));
  assert_string_equal(output->bytes, text);
}

static DWORD input_mode(void) {
  DWORD mode = 0;
  assert_true(GetConsoleMode(handle_of(KEYS), &mode));
  return mode;
}

TEST_ON_CONSOLE(modes_change_and_come_back) {
  DWORD normal = input_mode();
  uv_tty_t *input = open_tty(loop, KEYS);
  assert_status(uv_tty_set_mode(open_tty(loop, SCREEN), UV_TTY_MODE_RAW), UV_EINVAL);
  assert_status(uv_tty_set_mode(input, UV_TTY_MODE_IO), UV_ENOTSUP);
  assert_ok(uv_tty_set_mode(input, UV_TTY_MODE_RAW_VT));
  assert_false(input_mode() & (ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT));
  assert_true(input_mode() & ENABLE_VIRTUAL_TERMINAL_INPUT);
  assert_ok(uv_tty_reset_mode());
  assert_int_equal(input_mode(), normal);
  int width = 0;
  int height = 0;
  assert_ok(uv_tty_get_winsize(input, &width, &height));
  assert_true(width == WIDTH && height == HEIGHT);
}

TEST_ON_CONSOLE(raw_keys_come_as_utf8) {
  uv_tty_t *input = open_tty(loop, KEYS);
  assert_ok(uv_tty_set_mode(input, UV_TTY_MODE_RAW));
  struct reader *output = collect(STREAM(input));
  type(L"a\x20ac\xd83c");
  await_text(loop, output, "a\xe2\x82\xac");
  type(L"\xdf00");
  await_text(loop, output, "a\xe2\x82\xac\xf0\x9f\x8c\x80");
}

static void await_keys_taken(uv_loop_t *loop) {
  for (DWORD waiting = 1; waiting; uv_run(loop, UV_RUN_NOWAIT))
    assert_true(GetNumberOfConsoleInputEvents(handle_of(KEYS), &waiting));
}

TEST_ON_CONSOLE(half_typed_line_survives_a_change_of_mode) {
  uv_tty_t *input = open_tty(loop, KEYS);
  struct reader *output = collect(STREAM(input));
  type(L"half");
  await_keys_taken(loop);
  assert_int_equal(output->size, 0);
  assert_ok(uv_tty_set_mode(input, UV_TTY_MODE_RAW));
  type(L"!");
  await_text(loop, output, "half!");
}

TEST_ON_CONSOLE(handle_closes_in_the_middle_of_a_line) {
  uv_tty_t *input = open_tty(loop, KEYS);
  collect(STREAM(input));
  type(L"half");
  await_keys_taken(loop);
  uv_close(HANDLE(input), NULL);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
}

TEST_ON_CONSOLE(character_may_be_written_in_pieces) {
  uv_stream_t *screen = STREAM(open_tty(loop, SCREEN));
  send_text(screen, "a\xe2");
  send_text(screen, "\x82");
  send_text(screen, "\xac\xff-");
  WCHAR shown[4];
  assert_true(ReadConsoleOutputCharacterW(handle_of(SCREEN), shown, 4, (COORD){0, 0}, &(DWORD){0}));
  assert_memory_equal(shown, L"a\x20ac\xfffd-", sizeof shown);
}

static void count_signal(uv_signal_t *handle, UNUSED int signum) {
  ++*(int *)handle->data;
}

static const int *watch_signal(uv_loop_t *loop, int signum) {
  uv_signal_t *handle = NEW(uv_signal_t);
  handle->data = NEW(int);
  assert_ok(uv_signal_init(loop, handle));
  assert_ok(uv_signal_start(handle, count_signal, signum));
  return handle->data;
}

static void check_signal(uv_loop_t *loop, DWORD event, int signum) {
  assert_true(SetConsoleCtrlHandler(NULL, FALSE)); /* ignoring Ctrl-C is inherited */
  const int *count = watch_signal(loop, signum);
  assert_true(GenerateConsoleCtrlEvent(event, 0));
  RUN_UNTIL(loop, *count == 1);
}

TEST_ON_CONSOLE(ctrl_c_is_a_signal) {
  check_signal(loop, CTRL_C_EVENT, SIGINT);
}

CHILD(break_itself) {
  check_signal(loop, CTRL_BREAK_EVENT, SIGBREAK);
}

TEST(ctrl_break_is_a_signal) {
  WINE_LACKS("Ctrl-Break");
  struct child *child = PIECE(break_itself);
  finish(loop, child, start_on_console(loop, child));
}

CHILD(check_standard_streams) {
  assert_int_equal(uv_guess_handle(0), UV_TTY);
  assert_int_equal(uv_guess_handle(1), UV_TTY);
}

TEST(pty_is_the_standard_streams) {
  WINE_LACKS("standard handles from a pseudoconsole");
  struct child *child = PIECE(check_standard_streams);
  finish(loop, child, start_on_console(loop, child));
}

TEST_ON_CONSOLE(resize_is_a_signal_though_nobody_reads) {
  const int *resizes = watch_signal(loop, SIGWINCH);
  assert_true(SetConsoleScreenBufferSize(handle_of(SCREEN), (COORD){120, HEIGHT}));
  RUN_UNTIL(loop, *resizes);
}

CHILD(take_a_line) {
  uv_stream_t *screen = STREAM(open_tty(loop, SCREEN));
  struct reader *output = collect(STREAM(open_tty(loop, KEYS)));
  send_text(screen, "ready");
  await_text(loop, output, "typed\r\n");
  send_text(screen, "thanks");
}

TEST(pty_carries_keys_in_and_text_out) {
  struct child *child = PIECE(take_a_line);
  uv_tty_t *terminal = start_on_console(loop, child);
  await_prompt(loop, terminal);
  int width = 0;
  int height = 0;
  assert_ok(uv_tty_get_winsize(terminal, &width, &height));
  assert_true(width == WIDTH && height == HEIGHT);
  write_text(STREAM(terminal), "typed\r");
  assert_non_null(strstr(finish(loop, child, terminal), "thanks"));
}

CHILD(await_a_resize) {
  const int *resizes = watch_signal(loop, SIGWINCH);
  send_text(STREAM(open_tty(loop, SCREEN)), "ready");
  RUN_UNTIL(loop, *resizes);
}

TEST(pty_resize_reaches_the_program) {
  struct child *child = PIECE(await_a_resize);
  uv_tty_t *terminal = start_on_console(loop, child);
  await_prompt(loop, terminal);
  int error = gyre_tty_set_winsize(terminal, 50, 20);
  if (error == UV_ENOTSUP) {
    assert_ok(uv_process_kill(&child->process, SIGKILL));
    RUN_UNTIL(loop, child->exits && ((struct reader *)terminal->data)->end);
    skip_because("Wine can't resize a pseudoconsole");
  }
  assert_ok(error);
  finish(loop, child, terminal);
}
