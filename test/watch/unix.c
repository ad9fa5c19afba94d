/* What holds however changes are found: by inotify, by a sensor and stat, or by the clock. */
#include "journal.h"
#include "support/record.h"
#include "support/shortage.h"

#include <sys/resource.h>
#include <unistd.h>

static void await_events(struct journal *journal, const char *name, int events) {
  journal_clear(journal);
  while (!(await_name(journal, name) & events))
    journal_clear(journal);
  settle(journal->handle.loop);
}

TEST(an_entry_is_followed_through_its_life) {
  struct journal *journal = journal_start(loop, ".", 0);
  make_directory("d");
  await_events(journal, "d", UV_RENAME);
  assert_ok(close(open("file", O_CREAT | O_WRONLY, 0600)));
  await_events(journal, "file", UV_RENAME);
  for (int i = 0; i < 2; i++) {
    append_to("file");
    await_events(journal, "file", UV_CHANGE);
  }
  assert_ok(chmod("file", 0400));
  await_events(journal, "file", UV_CHANGE);
  append_to("d/draft");
  move_path("d/draft", "file");
  await_events(journal, "file", UV_RENAME);
  append_to("file");
  await_events(journal, "file", UV_CHANGE);
  remove_file("file");
  await_events(journal, "file", UV_RENAME);
}

TEST(a_watched_file_tells_of_its_removal_after_a_change_of_directory) {
  make_directory("d");
  append_to("file");
  struct journal *journal = journal_start(loop, "file", 0);
  assert_ok(chdir("d"));
  append_to("../file");
  await_events(journal, "file", UV_CHANGE);
  remove_file("../file");
  await_events(journal, "file", UV_RENAME);
}

TEST(an_entry_that_came_and_went_is_not_passed_over) {
  struct journal *journal = journal_start(loop, ".", 0);
  uv_sleep(20); /* so that the directory gets a later time */
  make_directory("brief");
  remove_directory("brief");
  RUN_UNTIL(loop, journal->count > 0);
  assert_true(journal->newest->events & UV_RENAME);
}

TEST(a_tree_is_followed_as_directories_come_move_and_go) {
  make_directories("t", 2);
  struct journal *journal = journal_start(loop, "t", UV_FS_EVENT_RECURSIVE);
  make_directories("t/0/new", 1);
  append_to("t/0/new/0/file");
  await_events(journal, "0/new/0/file", UV_RENAME | UV_CHANGE);
  move_path("t/0/new", "t/1/moved");
  await_events(journal, "1/moved", UV_RENAME);
  append_to("t/1/moved/0/file");
  await_events(journal, "1/moved/0/file", UV_CHANGE);
  remove_directory("t/0");
  make_directory("t/0");
  append_to("t/0/again");
  await_events(journal, "0/again", UV_RENAME | UV_CHANGE);
}

TEST_IN_CHILD(watching_leaves_the_program_half_of_its_descriptors) {
  enum { LIMIT = 64 };
  struct rlimit limit;
  make_directories("t", LIMIT);
  for (int i = 0; i < LIMIT; i++)
    append_to(formatted("t/%d/file", i));
  assert_ok(getrlimit(RLIMIT_NOFILE, &limit));
  assert_ok(setrlimit(RLIMIT_NOFILE, &(struct rlimit){LIMIT, limit.rlim_max}));
  int before = count_descriptors();
  struct journal *journal = journal_start(loop, "t", UV_FS_EVENT_RECURSIVE);
  settle(loop);
  assert_in_range(count_descriptors() - before, 0, LIMIT / 2 + 4);
  for (int i = 0; i < LIMIT; i++)
    append_to(formatted("t/%d/file", i));
  for (int i = 0; i < LIMIT; i++)
    await_name(journal, formatted("%d/file", i));
}

static int locked;

static void find_the_lock(UNUSED uv_loop_t *loop) {
  struct flock lock = {.l_type = F_WRLCK};
  assert_ok(fcntl(locked, F_GETLK, &lock));
  assert_int_equal(lock.l_type, F_WRLCK);
}

TEST_IN_CHILD(watching_a_directory_keeps_the_locks_on_its_files) {
  locked = open("database", O_CREAT | O_RDWR, 0600);
  assert_ok(fcntl(locked, F_SETLK, &(struct flock){.l_type = F_WRLCK}));
  assert_ok(uv_fs_event_stop(&journal_start(loop, ".", 0)->handle));
  assert_in_fork(loop, find_the_lock);
  assert_ok(close(locked));
}

static struct journal *inherited;

static void hear_and_stop(uv_loop_t *loop) {
  assert_ok(uv_loop_fork(loop));
  make_directory("in child");
  await_name(inherited, "in child");
  finish_loop(loop);
}

TEST_IN_CHILD(a_forked_child_has_watches_of_its_own) {
  inherited = journal_start(loop, ".", 0);
  settle(loop);
  assert_in_fork(loop, hear_and_stop);
  make_directory("in parent");
  await_name(inherited, "in parent");
  await_name(inherited, "in child");
}

TEST_IN_CHILD(a_shortage_of_memory_loses_no_change_in_silence) {
  struct memory_account *memory = watch_memory();
  struct journal *journal = journal_start(loop, ".", 0);
  uv_timer_t *timer = start_timer(loop, "", ignore_timer, 80, 0);
  make_directory("new");
  memory->refuse = true;
  RUN_UNTIL(loop, !uv_is_active(HANDLE(timer)));
  memory->refuse = false;
  RUN_UNTIL(loop, journal->losses || journal_find(journal, "new"));
}
