/* Pseudo-terminals, and the switches for a real fork. */
#include "support/child.h"

#include <gyre.h>
#include <unistd.h>

static uv_tty_t *start_on_terminal(uv_loop_t *loop, struct child *child) {
  uv_tty_t *terminal = NEW(uv_tty_t);
  assert_ok(gyre_spawn_pty(loop, &child->process, &child->options, terminal, 100, 30));
  return terminal;
}

TEST(pty_is_the_controlling_terminal_and_has_its_size) {
  struct child *child = shell("test -t 0 -a -t 1 -a -t 2 && stty size </dev/tty");
  struct reader *output = collect(STREAM(start_on_terminal(loop, child)));
  assert_ok(await_exit(loop, child));
  RUN_UNTIL(loop, output->end);
  assert_status(output->end, UV_EOF);
  assert_string_equal(output->bytes, "30 100\r\n");
}

TEST(pty_resize_reaches_the_program) {
  int width = 0;
  int height = 0;
  struct child *child = shell("trap 'stty size; exit' WINCH; echo; while :; do sleep 0.01; done");
  uv_tty_t *terminal = start_on_terminal(loop, child);
  struct reader *output = collect(STREAM(terminal));
  RUN_UNTIL(loop, output->size);
  assert_ok(gyre_tty_set_winsize(terminal, 65535, 7));
  assert_status(gyre_tty_set_winsize(terminal, 65536, 7), UV_EINVAL);
  assert_status(gyre_tty_set_winsize(terminal, 80, 0), UV_EINVAL);
  assert_ok(uv_tty_get_winsize(terminal, &width, &height));
  assert_true(width == 65535 && height == 7);
  await_exit(loop, child);
  RUN_UNTIL(loop, output->end);
  assert_string_equal(output->bytes, "\r\n7 65535\r\n");
}

TEST(pty_gives_every_byte_before_its_end) {
  struct child *child = shell("printf %0100000d 7");
  struct reader *output = collect(STREAM(start_on_terminal(loop, child)));
  assert_ok(await_exit(loop, child));
  RUN_UNTIL(loop, output->end);
  assert_int_equal(output->size, 100000);
}

TEST(pty_interrupts_and_hangs_up) {
  struct child *interrupted = shell("echo; exec cat");
  uv_stream_t *terminal = STREAM(start_on_terminal(loop, interrupted));
  struct reader *output = collect(terminal);
  RUN_UNTIL(loop, output->size);
  send_text(terminal, "\003");
  assert_int_equal(await_exit(loop, interrupted), 128 + SIGINT);

  struct child *abandoned = shell("exec sleep 20");
  uv_close(HANDLE(start_on_terminal(loop, abandoned)), NULL);
  assert_int_equal(await_exit(loop, abandoned), 128 + SIGHUP);
}

TEST(pty_leaves_streams_that_were_asked_for) {
  struct child *child = shell("printf out; printf err >&2");
  uv_stream_t *errors = pipe_at(loop, child, 2);
  struct reader *screen = collect(STREAM(start_on_terminal(loop, child)));
  struct reader *apart = collect(errors);
  assert_ok(await_exit(loop, child));
  RUN_UNTIL(loop, screen->end && apart->end);
  assert_string_equal(screen->bytes, "out");
  assert_string_equal(apart->bytes, "err");
}

TEST(pty_failure_leaves_two_handles_to_close) {
  for (int width = 0; width < 2; width++) {
    struct child *child = shell("");
    uv_tty_t *terminal = NEW(uv_tty_t);
    child->options.file = "./missing";
    assert_status(gyre_spawn_pty(loop, &child->process, &child->options, terminal, width, 1),
                  width ? UV_ENOENT : UV_EINVAL);
    uv_close(HANDLE(terminal), NULL);
    uv_close(HANDLE(&child->process), NULL);
  }
}

static uv_loop_t *loop_to_fork;

/* As uvloop does. Being registered first, this runs before the library's own fork handlers. */
static void prepare_child(void) {
  if (uv_loop_fork(loop_to_fork) == 0)
    setenv("PREPARED", "yes", 1);
}

TEST_IN_CHILD(fork_handlers_run_when_asked_for) {
  loop_to_fork = loop;
  assert_ok(pthread_atfork(NULL, NULL, prepare_child));
  struct child *waiting[4];
  for (size_t i = 0; i < COUNT_OF(waiting); i++) {
    waiting[i] = shell("read line");
    pipe_at(loop, waiting[i], 0);
    assert_ok(start(loop, waiting[i]));
  }

  struct child *by_flag = shell("printf \"$PREPARED\"");
  by_flag->options.flags = GYRE_PROCESS_FORK;
  assert_string_equal(output_of(loop, by_flag), "yes");
  set_environment("GYRE_SPAWN", "Fork");
  assert_string_equal(output_of(loop, shell("printf \"$PREPARED\"")), "yes");
  struct child *missing = shell("");
  missing->options.file = "./missing";
  assert_status(start(loop, missing), UV_ENOENT);
  set_environment("GYRE_SPAWN", "spoon");
  assert_status(start(loop, shell("")), UV_EINVAL);

  for (size_t i = 0; i < COUNT_OF(waiting); i++) {
    send_text(waiting[i]->stdio[0].data.stream, "\n");
    assert_ok(await_exit(loop, waiting[i]));
  }
}
