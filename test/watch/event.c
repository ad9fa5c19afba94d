/* uv_fs_event_t on one file or directory. */
#include "journal.h"

TEST(event_tells_changes_from_renames) {
  make_directory("d");
  append_to("d/old");
  struct journal *journal = journal_start(loop, "d", 0);
  append_to("d/old");
  assert_int_equal(await_name(journal, "old"), UV_CHANGE);
  journal_clear(journal);
  move_path("d/old", "d/n\xc3\xa9w name");
  assert_int_equal(await_name(journal, "n\xc3\xa9w name"), UV_RENAME);
  assert_int_equal(await_name(journal, "old"), UV_RENAME);
}

TEST(event_on_a_file_gives_its_last_name) {
  make_directory("d");
  append_to("d/file");
  struct journal *journal = journal_start(loop, "d/file", 0);
  append_to("d/other");
  append_to("d/file");
  assert_int_equal(await_name(journal, "file"), UV_CHANGE);
  assert_null(journal_find(journal, "other"));
}

TEST(event_gives_each_handle_its_own_name) {
  DIFFERS_FROM_LIBUV("every handle on an inode gets the first one's name");
  WINDOWS_LACKS("word of a change made through another link");
  append_to("first");
  assert_ok(SYNC(uv_fs_link, "first", "second"));
  struct journal *first = journal_start(loop, "first", 0);
  struct journal *second = journal_start(loop, "second", 0);
  append_to("first");
  await_name(first, "first");
  await_name(second, "second");
}

TEST(event_names_a_watched_directory_that_is_removed) {
  DIFFERS_FROM_LIBUV("it takes the name from after the last slash");
  WINE_LACKS("word that a watched directory has gone");
  make_directory("d");
  struct journal *journal = journal_start(loop, "./d//", 0);
  remove_directory("d");
  await_name(journal, "d");
}

TEST(event_ignores_subdirectories_by_default) {
  make_directories("d", 1);
  struct journal *journal = journal_start(loop, "d", 0);
  append_to("d/0/deep");
  append_to("d/last");
  await_name(journal, "last");
  assert_null(journal_find(journal, "0/deep"));
  assert_null(journal_find(journal, "deep"));
}

TEST(event_failed_start_leaves_the_handle_usable) {
  struct journal *journal = journal_start(loop, ".", 0);
  uv_fs_event_t *handle = &journal->handle;
  assert_status(uv_fs_event_start(handle, journal_record, ".", 0), UV_EINVAL);
  assert_ok(uv_fs_event_stop(handle));
  assert_ok(uv_fs_event_stop(handle));
  assert_status(uv_fs_event_start(handle, journal_record, "missing", 0), UV_ENOENT);
  assert_status(uv_fs_event_start(handle, journal_record, "", UV_FS_EVENT_RECURSIVE), UV_ENOENT);
  assert_false(uv_is_active(HANDLE(handle)));
  assert_ok(uv_fs_event_start(handle, journal_record, ".", 0));
  append_to("file");
  await_name(journal, "file");
}

TEST(event_getpath_gives_the_path_as_started) {
  make_directory("d");
  struct journal *journal = journal_start(loop, "./d/", 0);
  char path[5];
  size_t size = 4;
  assert_status(uv_fs_event_getpath(&journal->handle, path, &size), UV_ENOBUFS);
  assert_int_equal(size, 5);
  assert_ok(uv_fs_event_getpath(&journal->handle, path, &size));
  assert_int_equal(size, 4);
  assert_string_equal(path, "./d/");
  assert_ok(uv_fs_event_stop(&journal->handle));
  assert_status(uv_fs_event_getpath(&journal->handle, path, &size), UV_EINVAL);
  assert_int_equal(size, 0);
}

TEST(event_handles_on_one_path_stop_separately) {
  struct journal *journals[40];
  for (size_t i = 0; i < COUNT_OF(journals); i++)
    journals[i] = journal_start(loop, ".", 0);
  for (size_t i = 0; i < COUNT_OF(journals); i += 2)
    assert_ok(uv_fs_event_stop(&journals[i]->handle));
  make_directory("new");
  for (size_t i = 1; i < COUNT_OF(journals); i += 2)
    await_name(journals[i], "new");
  settle(loop);
  for (size_t i = 0; i < COUNT_OF(journals); i++)
    assert_int_equal(journals[i]->count, i % 2);
}

static void close_all(struct journal *journal) {
  struct journal **journals = journal->handle.loop->data;
  for (int i = 0; i < 3; i++)
    uv_close(HANDLE(&journals[i]->handle), NULL);
}

TEST(event_callback_may_close_handles_that_are_due) {
  struct journal **journals = loop->data = NEW_ARRAY(struct journal *, 3);
  for (int i = 0; i < 3; i++) {
    journals[i] = journal_start(loop, ".", 0);
    journals[i]->then = close_all;
  }
  make_directory("a");
  make_directory("b");
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(journals[0]->count + journals[1]->count + journals[2]->count, 1);
}

static void watch_elsewhere(struct journal *journal) {
  journal->then = NULL;
  assert_ok(uv_fs_event_stop(&journal->handle));
  assert_ok(uv_fs_event_start(&journal->handle, journal_record, "d/1", 0));
}

TEST(event_restart_in_a_callback_drops_the_old_paths_events) {
  make_directories("d", 2);
  struct journal *journal = journal_start(loop, "d/0", 0);
  journal->then = watch_elsewhere;
  make_directory("d/0/a");
  make_directory("d/0/b");
  await_name(journal, "a");
  make_directory("d/1/c");
  await_name(journal, "c");
  assert_int_equal(journal->count, 2);
}

static void run_nested(uv_fs_event_t *handle, const char *name, int events, int status) {
  struct journal *journal = handle->data;
  journal_record(handle, name, events, status);
  if (strcmp(name, "a") != 0)
    return;
  make_directory("c");
  await_name(journal, "c");
  assert_ok(uv_fs_event_stop(handle));
  assert_string_equal(name, "a");
}

TEST(event_callback_may_run_the_loop) {
  DIFFERS_FROM_LIBUV("uv_run is not reentrant");
  struct journal *journal = journal_start(loop, ".", 0);
  assert_ok(uv_fs_event_stop(&journal->handle));
  assert_ok(uv_fs_event_start(&journal->handle, run_nested, ".", 0));
  make_directory("a");
  make_directory("b");
  await_name(journal, "c");
  assert_int_equal(journal->count, 3);
  assert_string_equal(journal->newest->next->name, "b");
}

TEST(event_bad_arguments_do_no_harm) {
  DIFFERS_FROM_LIBUV("it crashes");
  uv_fs_event_t *silent = NEW(uv_fs_event_t);
  assert_ok(uv_fs_event_init(loop, silent));
  assert_status(uv_fs_event_start(silent, NULL, NULL, 0), UV_EINVAL);
  assert_ok(uv_fs_event_start(silent, NULL, ".", 0));
  struct journal *journal = journal_start(loop, ".", 0);
  append_to("file");
  await_name(journal, "file");
  uv_close(HANDLE(silent), NULL);
  assert_status(uv_fs_event_start(silent, NULL, ".", 0), UV_EINVAL);
}
