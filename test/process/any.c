/* Processes, as on every system. Each child is a piece of this program. */
#include "support/child.h"
#include "support/files.h"

#include <stdio.h>

static void say(uv_file file, const char *text) {
  uv_buf_t buf = uv_buf_init((char *)text, (unsigned)strlen(text));
  assert_status(SYNC(uv_fs_write, file, &buf, 1, -1), (int64_t)buf.len);
}

static const char *hear(void) {
  uv_buf_t buf = uv_buf_init(fixture_alloc(64), 63);
  assert_true(SYNC(uv_fs_read, 0, &buf, 1, -1) >= 0);
  return buf.base;
}

CHILD(do_nothing) {
}

CHILD(say_again) {
  say(1, "again");
}

CHILD(leave_a_mark) {
  put_text("started", "");
}

CHILD(repeat_on_5) {
  say(5, hear());
}

CHILD(exit_as_told) {
  exit((int)strtol(hear(), NULL, 10));
}

CHILD(say_the_word) {
  char word[32];
  assert_ok(uv_os_getenv("WORD", word, &(size_t){sizeof word}));
  assert_status(uv_os_getenv("NOT_PASSED", word, &(size_t){sizeof word}), UV_ENOENT);
  assert_holds("here", "");
  say(1, word);
}

TEST(pipes_carry_bytes_both_ways) {
  struct child *child = PIECE(repeat_on_5);
  uv_stream_t *input = pipe_at(loop, child, 0);
  uv_stream_t *extra = pipe_at(loop, child, 5);
  child->stdio[0].flags = UV_CREATE_PIPE | UV_READABLE_PIPE;
  child->stdio[5].flags = UV_CREATE_PIPE | UV_WRITABLE_PIPE;
  assert_ok(start(loop, child));
  assert_true(uv_is_writable(input) && !uv_is_readable(input));
  assert_true(uv_is_readable(extra) && !uv_is_writable(extra));
  struct reader *output = collect(extra);
  write_text(input, "hello\n");
  assert_ok(await_exit(loop, child));
  RUN_UNTIL(loop, output->end == UV_EOF);
  assert_string_equal(output->bytes, "hello\n");
}

TEST(statuses_go_to_their_own_handles) {
  static const char *const statuses[] = {"0", "3", "125"};
  struct child *children[COUNT_OF(statuses)];
  for (size_t i = 0; i < COUNT_OF(statuses); i++) {
    uv_stream_t *input = pipe_at(loop, children[i] = PIECE(exit_as_told), 0);
    assert_ok(start(loop, children[i]));
    write_text(input, statuses[i]);
  }
  for (size_t i = 0; i < COUNT_OF(statuses); i++)
    assert_int_equal(await_exit(loop, children[i]), strtol(statuses[i], NULL, 10));
}

TEST(kill_is_reported_with_its_signal) {
  struct child *child = PIECE(exit_as_told);
  pipe_at(loop, child, 0);
  assert_ok(start(loop, child));
  assert_ok(uv_kill(child->process.pid, 0));
  assert_status(uv_process_kill(&child->process, -1), UV_EINVAL);
  assert_ok(uv_process_kill(&child->process, SIGKILL));
  assert_int_equal(await_exit(loop, child), 128 + SIGKILL);
}

TEST(file_is_inherited_as_a_standard_stream) {
  struct child *child = PIECE(say_again);
  uv_file file = open_file("log", UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_APPEND);
  say(file, "once and ");
  inherit_at(child, 1, file);
  assert_ok(run(loop, child));
  close_file(file);
  assert_holds("log", "once and again");
}

/* The rest of the environment is passed on, as an emulator or a sanitizer may need it. */
TEST_IN_CHILD(given_environment_and_directory_are_the_childs) {
  uv_env_item_t *items = NULL;
  int count = 0;
  assert_ok(uv_os_environ(&items, &count));
  struct child *child = PIECE(say_the_word);
  char **environment = child->options.env = NEW_ARRAY(char *, count + 2);
  for (int i = 0; i < count; i++) {
    size_t size = strlen(items[i].name) + strlen(items[i].value) + 2;
    snprintf(environment[i] = fixture_alloc(size), size, "%s=%s", items[i].name, items[i].value);
  }
  environment[count] = "WORD=caf\xc3\xa9 %a% $b";
  uv_os_free_environ(items, count);
  assert_ok(uv_os_setenv("NOT_PASSED", "1"));
  assert_ok(SYNC(uv_fs_mkdir, "a \xc3\xa9", 0700));
  put_text("a \xc3\xa9/here", "");
  child->options.cwd = "a \xc3\xa9";
  assert_string_equal(output_of(loop, child), "caf\xc3\xa9 %a% $b");
}

TEST(senseless_options_are_refused) {
  DIFFERS_FROM_LIBUV("it asserts, or crashes");
  struct child *children[] = {new_child(NULL, "", ""), PIECE(do_nothing), PIECE(do_nothing),
                              PIECE(do_nothing)};
  children[1]->options.flags = 0x100;
  children[2]->options.stdio = NULL;
  children[3]->stdio[0].flags = UV_CREATE_PIPE;
  for (size_t i = 0; i < COUNT_OF(children); i++)
    assert_status(start(loop, children[i]), UV_EINVAL);
}

TEST(bad_entry_leaves_the_other_streams_unopened) {
  uv_os_fd_t fd;
  struct child *child = PIECE(do_nothing);
  uv_stream_t *stream = pipe_at(loop, child, 0);
  inherit_at(child, 1, -1);
  assert_status(start(loop, child), UV_EINVAL);
  assert_status(uv_fileno(HANDLE(stream), &fd), UV_EBADF);
  assert_false(uv_is_readable(stream) || uv_is_writable(stream));

  child = PIECE(do_nothing);
  inherit_at(child, 1, 200);
  assert_status(start(loop, child), UV_EBADF);
}

TEST(stream_in_use_is_refused_before_the_child_starts) {
  DIFFERS_FROM_LIBUV("it starts the child, and then fails");
  uv_os_fd_t fd;
  struct child *child = PIECE(leave_a_mark);
  uv_stream_t *stream = pipe_at(loop, child, 0);
  child->stdio[1] = child->stdio[0];
  assert_status(start(loop, child), UV_EBUSY);
  assert_status(uv_fileno(HANDLE(stream), &fd), UV_EBADF);
  assert_false(uv_is_readable(stream));
  assert_status(SYNC(uv_fs_stat, "started"), UV_ENOENT);
}

/* Node reads them, and throws at any other answer. */
TEST(pipes_of_a_missing_program_read_as_ended) {
  struct child *child = PIECE(do_nothing);
  uv_stream_t *stream = pipe_at(loop, child, 1);
  child->options.file = "./missing";
  assert_status(start(loop, child), UV_ENOENT);
  struct reader *output = collect(stream);
  RUN_UNTIL(loop, output->end);
  assert_status(output->end, UV_EOF);
}

TEST(pipes_of_a_missing_program_serve_the_next_try) {
  DIFFERS_FROM_LIBUV("the second spawn gives UV_EBUSY");
  struct child *first = PIECE(do_nothing);
  struct child *second = PIECE(say_again);
  uv_stream_t *stream = pipe_at(loop, first, 1);
  first->options.file = "./missing";
  assert_status(start(loop, first), UV_ENOENT);
  second->stdio[1] = first->stdio[1];
  assert_ok(run(loop, second));
  struct reader *output = collect(stream);
  RUN_UNTIL(loop, output->end);
  assert_string_equal(output->bytes, "again");
}

TEST(handle_with_no_process_signals_nobody) {
  DIFFERS_FROM_LIBUV("it signals whatever the pid field holds");
  struct child *failed = PIECE(do_nothing);
  struct child *ended = PIECE(do_nothing);
  failed->options.file = "./missing";
  assert_status(start(loop, failed), UV_ENOENT);
  assert_status(uv_process_kill(&failed->process, 0), UV_ESRCH);
  assert_ok(run(loop, ended));
  ended->process.pid = uv_os_getpid();
  assert_status(uv_process_kill(&ended->process, 0), UV_ESRCH);
}
