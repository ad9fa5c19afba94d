/* UV_FS_EVENT_RECURSIVE, where it is built from one watch a directory. */
#include "journal.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* renameat2 with RENAME_EXCHANGE, which musl lacks. */
static long exchange(const char *one, const char *other) {
  return syscall(SYS_renameat2, AT_FDCWD, one, AT_FDCWD, other, 2);
}

static struct journal *watch_tree(uv_loop_t *loop, const char *path) {
  DIFFERS_FROM_LIBUV("it ignores UV_FS_EVENT_RECURSIVE on Linux");
  return journal_start(loop, path, UV_FS_EVENT_RECURSIVE);
}

static void assert_heard_in(struct journal *journal, const char *directory) {
  settle(journal->handle.loop);
  journal_clear(journal);
  make_directory(formatted("t/%s/probe", directory));
  assert_int_equal(await_name(journal, formatted("%s/probe", directory)), UV_RENAME);
  remove_directory(formatted("t/%s/probe", directory));
  settle(journal->handle.loop);
  assert_int_equal(journal->count, 2);
}

TEST(tree_names_are_relative_to_its_root) {
  make_directories("t", 2);
  make_directory("t/1/a b");
  append_to("t/1/a b/file");
  struct journal *journal = watch_tree(loop, "t/");
  settle(loop);
  journal_clear(journal);
  append_to("t/1/a b/file");
  assert_int_equal(await_name(journal, "1/a b/file"), UV_CHANGE);
  assert_int_equal(journal->count, 1);
}

TEST(tree_on_a_file_watches_the_file) {
  append_to("file");
  struct journal *journal = watch_tree(loop, "file");
  append_to("file");
  assert_int_equal(await_name(journal, "file"), UV_CHANGE);
}

TEST(tree_reports_what_new_directories_already_hold) {
  make_directory("t");
  struct journal *journal = watch_tree(loop, "t");
  make_directories("t/new", 3);
  append_to("file");
  for (int i = 0; i < 1500; i++)
    assert_ok(link("file", formatted("t/new/2/%d", i)));
  settle(loop);
  assert_int_equal(journal->count, 1 + 3 + 1500);
  assert_int_equal(await_name(journal, "new/2/1499"), UV_RENAME);
  assert_heard_in(journal, "new/2");
}

TEST(tree_follows_moves_within_out_and_in) {
  make_directories("t", 2);
  make_directories("t/0/a", 1);
  struct journal *journal = watch_tree(loop, "t");
  move_path("t/0/a", "t/1/b");
  await_name(journal, "0/a");
  await_name(journal, "1/b/0");
  assert_heard_in(journal, "1/b/0");

  move_path("t/1/b", "outside");
  append_to("outside/0/unseen");
  journal_clear(journal);
  settle(loop);
  assert_int_equal(journal->count, 1);

  move_path("outside", "t/back");
  await_name(journal, "back/0/unseen");
  assert_heard_in(journal, "back/0");
}

TEST(tree_follows_a_directory_that_is_made_again) {
  make_directories("t", 1);
  struct journal *journal = watch_tree(loop, "t");
  remove_directory("t/0");
  make_directory("t/0");
  append_to("t/0/file");
  await_name(journal, "0/file");
  assert_heard_in(journal, "0");
}

TEST(tree_follows_an_exchange) {
  make_directories("t", 2);
  make_directory("t/0/a");
  struct journal *journal = watch_tree(loop, "t");
  if (exchange("t/0", "t/1") != 0)
    skip_because("this file system can't exchange names");
  assert_heard_in(journal, "0");
  assert_heard_in(journal, "1/a");
}

TEST(tree_follows_no_link_but_its_root) {
  make_directories("t", 1);
  make_directory("outside");
  assert_ok(symlink("t", "root"));
  assert_ok(symlink("..", "t/0/circle"));
  struct journal *journal = watch_tree(loop, "root");
  assert_ok(symlink("../outside", "t/out"));
  await_name(journal, "out");
  assert_heard_in(journal, "0");
  append_to("outside/file");
  settle(loop);
  assert_int_equal(journal->count, 2);
}

TEST(tree_outlasts_a_change_of_working_directory) {
  make_directory("t");
  struct journal *journal = watch_tree(loop, "t");
  assert_ok(chdir("t"));
  make_directories("new", 1);
  await_name(journal, "new/0");
  assert_ok(chdir(".."));
}

TEST(tree_whose_root_has_moved_announces_what_it_cant_follow) {
  make_directory("t");
  struct journal *journal = watch_tree(loop, "t");
  move_path("t", "old");
  make_directories("t", 1);
  append_to("t/0/foreign");
  make_directory("old/0");
  RUN_UNTIL(loop, journal->losses > 0);
  settle(loop);
  assert_null(journal_find(journal, "0/foreign"));
}

TEST(tree_misses_nothing_during_its_first_walk) {
  make_directories("t", MANY_DIRECTORIES);
  for (int i = 0; i < MANY_DIRECTORIES; i += 2)
    append_to(formatted("t/%d/old", i));
  struct journal *journal = watch_tree(loop, "t");
  for (int i = 0; i < MANY_DIRECTORIES; i++)
    append_to(formatted("t/%d/%s", i, i % 2 ? "new" : "old"));
  settle(loop);
  for (int i = 0; i < MANY_DIRECTORIES; i++)
    assert_true(await_name(journal, formatted("%d/%s", i, i % 2 ? "new" : "old")) & UV_CHANGE);
}

TEST(tree_first_walk_reports_nothing_older) {
  make_directories("t", MANY_DIRECTORIES);
  append_to("t/0/file");
  struct stat status;
  assert_ok(stat("t/0/file", &status));
  if (status.st_ctim.tv_nsec == 0)
    skip_because("this file system keeps whole seconds");
  uv_sleep(30); /* the clock that stamps files ticks at least every 10 ms */
  struct journal *journal = watch_tree(loop, "t");
  settle(loop);
  assert_int_equal(journal->count, 0);
  assert_heard_in(journal, "0");
  assert_heard_in(journal, formatted("%d", MANY_DIRECTORIES - 1));
}

static void count_close(uv_handle_t *handle) {
  ++*(int *)handle->loop->data;
}

TEST(tree_can_be_closed_at_any_point_of_its_walk) {
  make_directories("t", MANY_DIRECTORIES);
  int *closed = loop->data = NEW(int);
  for (int turns = 0; turns < 5; turns++) {
    struct journal *journal = watch_tree(loop, "t");
    for (int i = 0; i < turns; i++)
      uv_run(loop, UV_RUN_NOWAIT);
    uv_close(HANDLE(&journal->handle), count_close);
    RUN_UNTIL(loop, *closed == turns + 1);
    assert_int_equal(loop->active_reqs.count, 0);
  }
}

TEST(trees_that_overlap_are_independent) {
  make_directories("t", 1);
  make_directory("t/0/a");
  struct journal *outer = watch_tree(loop, "t");
  struct journal *inner = watch_tree(loop, "t/0");
  append_to("t/0/a/file");
  await_name(outer, "0/a/file");
  await_name(inner, "a/file");
  assert_ok(uv_fs_event_stop(&inner->handle));
  assert_heard_in(outer, "0/a");
}

TEST(tree_reports_a_path_that_is_too_long) {
  make_directory("t");
  struct journal *journal = watch_tree(loop, "t");
  const char *name = formatted("%0200d", 0);
  make_directory("deep");
  for (int i = 0; i < 22; i++) {
    make_directory("above");
    move_path("deep", formatted("above/%s", name));
    move_path("above", "deep");
  }
  move_path("deep", "t/deep");
  RUN_UNTIL(loop, journal->errors == 1);
  assert_status(journal->newest->status, UV_ENAMETOOLONG);
  for (int i = 0; i < 22; i++)
    move_path(i ? formatted("%d/%s", i - 1, name) : "t/deep", formatted("%d", i));
}

/* Random changes, with the loop turned now and then. Whatever exists at the end must have been
 * reported under its final name, and every directory must be watched. */

static struct journal *checked;

static const char *random_path(uint64_t *seed) {
  const char *path = random_below(seed, 8) ? "t" : "outside";
  for (uint64_t depth = 1 + random_below(seed, 3); depth > 0; depth--)
    path = formatted("%s/%c", path, (char)('a' + random_below(seed, 3)));
  return path;
}

/* Many of these fail, which is as good as doing nothing. */
static void change_at_random(uint64_t *seed) {
  const char *path = random_path(seed);
  switch (random_below(seed, 8)) {
  case 0: (void)remove(path); break;
  case 1: (void)mkfifo(formatted("%s/leaf", path), 0600); break;
  case 2: (void)exchange(path, random_path(seed)); break;
  case 3:
  case 4: (void)rename(path, random_path(seed)); break;
  default: (void)mkdir(path, 0700);
  }
}

static int check_path(const char *path, UNUSED const struct stat *status, int type,
                      struct FTW *place) {
  if (place->level > 0 && !journal_find(checked, path + 2))
    fail_msg("%s was not reported", path);
  if (place->level > 0 && type == FTW_DP) {
    unsigned before = checked->count;
    append_to(formatted("%s/probe", path));
    uv_run(checked->handle.loop, UV_RUN_NOWAIT);
    assert_int_equal(checked->count - before, 2);
    assert_string_equal(checked->newest->name, formatted("%s/probe", path + 2));
  }
  return 0;
}

TEST(tree_keeps_up_with_random_changes) {
  for (uint64_t round = 0; round < 8; round++) {
    uint64_t seed = round;
    make_directory("t");
    make_directory("outside");
    checked = watch_tree(loop, "t");
    for (int step = 0; step < 300; step++) {
      change_at_random(&seed);
      if (random_below(&seed, 1 + round * 3) == 0)
        uv_run(loop, UV_RUN_NOWAIT);
    }
    settle(loop);
    assert_int_equal(checked->losses + checked->errors, 0);
    assert_ok(nftw("t", check_path, 8, FTW_PHYS | FTW_DEPTH));
    assert_ok(uv_fs_event_stop(&checked->handle));
    move_path("outside", "t/outside");
    move_path("t", formatted("done%d", (int)round));
  }
}
