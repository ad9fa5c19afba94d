/* uv_fs_poll_t. */
#include "journal.h"
#include "support/record.h"

struct poller {
  uv_fs_poll_t handle;
  unsigned calls;
  int status;
  uv_stat_t previous;
  uv_stat_t current;
  bool restarts;
};

static void on_change(uv_fs_poll_t *handle, int status, const uv_stat_t *previous,
                      const uv_stat_t *current) {
  struct poller *poller = handle->data;
  if (poller->restarts) {
    poller->restarts = false;
    assert_ok(uv_fs_poll_stop(handle));
    assert_ok(uv_fs_poll_start(handle, on_change, "file/below", 1));
  }
  poller->calls++;
  poller->status = status;
  poller->previous = *previous;
  poller->current = *current;
}

static struct poller *start_poller(uv_loop_t *loop, const char *path) {
  struct poller *poller = NEW(struct poller);
  poller->handle.data = poller;
  assert_ok(uv_fs_poll_init(loop, &poller->handle));
  assert_ok(uv_fs_poll_start(&poller->handle, on_change, path, 1));
  return poller;
}

/* In one step, so that no stat sees it half made. */
static void put_file(unsigned size) {
  for (unsigned i = 0; i < size; i++)
    append_to("draft");
  move_path("draft", "file");
}

TEST(poll_follows_a_files_life) {
  struct poller *poller = start_poller(loop, "file");
  RUN_UNTIL(loop, poller->calls == 1);
  assert_status(poller->status, UV_ENOENT);
  run_for(loop, 10);
  assert_int_equal(poller->calls, 1);

  put_file(1);
  RUN_UNTIL(loop, poller->current.st_size == 1);
  assert_ok(poller->status);
  put_file(2);
  RUN_UNTIL(loop, poller->current.st_size == 2);
  assert_int_equal(poller->previous.st_size, 1);

  remove_file("file");
  RUN_UNTIL(loop, poller->status == UV_ENOENT);
  assert_int_equal(poller->previous.st_size, 2);
  assert_int_equal(poller->current.st_mode, 0);
  put_file(3);
  RUN_UNTIL(loop, poller->status == 0);
  assert_int_equal(poller->previous.st_size, 2);
}

TEST(poll_is_silent_while_nothing_changes) {
  put_file(1);
  struct poller *poller = start_poller(loop, "file");
  run_for(loop, 15);
  assert_int_equal(poller->calls, 0);
}

TEST(poll_second_start_changes_nothing) {
  struct poller *poller = start_poller(loop, "file");
  assert_ok(uv_fs_poll_start(&poller->handle, NULL, "other", 1));
  char path[8];
  size_t size = sizeof path;
  assert_ok(uv_fs_poll_getpath(&poller->handle, path, &size));
  assert_string_equal(path, "file");
  assert_ok(uv_fs_poll_stop(&poller->handle));
  assert_status(uv_fs_poll_getpath(&poller->handle, path, &size), UV_EINVAL);
}

TEST(poll_callback_may_restart_it) {
  DIFFERS_FROM_LIBUV("the first start lives on, and the handle never closes");
  put_file(1);
  struct poller *poller = start_poller(loop, "missing");
  poller->restarts = true;
  RUN_UNTIL(loop, poller->calls == 2);
  assert_true(poller->status < 0);
  assert_true(uv_is_active(HANDLE(&poller->handle)));
}

static void count_and_free(uv_handle_t *handle) {
  ++*(int *)handle->loop->data;
  free(handle);
}

TEST(poll_close_waits_for_the_stats_of_every_start) {
  int *closed = loop->data = NEW(int);
  uv_fs_poll_t *handle = calloc(1, sizeof *handle);
  assert_ok(uv_fs_poll_init(loop, handle));
  for (int i = 0; i < 20; i++) {
    assert_ok(uv_fs_poll_stop(handle));
    assert_ok(uv_fs_poll_start(handle, on_change, "missing", 0));
  }
  uv_close(HANDLE(handle), count_and_free);
  RUN_UNTIL(loop, *closed == 1);
  assert_int_equal(loop->active_reqs.count, 0);
}

TEST(poll_unreferenced_lets_the_loop_end) {
  struct poller *poller = start_poller(loop, ".");
  uv_unref(HANDLE(&poller->handle));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_true(uv_is_active(HANDLE(&poller->handle)));
}

/* Among this many, the wheel puts off some of its work on a timer. */
TEST(poll_among_many_handles_leaves_no_timer_behind) {
  for (int i = 0; i < 4096; i++)
    start_async(loop, "unsent", NULL);
  struct poller *poller = start_poller(loop, "file");
  RUN_UNTIL(loop, poller->calls == 1);
  assert_ok(uv_fs_poll_stop(&poller->handle));
  run_for(loop, 5);
  assert_int_equal(poller->calls, 1);
}
