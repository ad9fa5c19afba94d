/* Shortages, permissions, mounts and fork. */
#include "journal.h"
#include "support/shortage.h"

#include <fcntl.h>
#include <glob.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

static long queue_length(void) {
  char line[32] = "";
  FILE *file = fopen("/proc/sys/fs/inotify/max_queued_events", "r");
  if (file) {
    assert_non_null(fgets(line, sizeof line, file));
    assert_ok(fclose(file));
  }
  long length = strtol(line, NULL, 10);
  if (length == 0 || length > 100000)
    skip_because("the kernel's queue is too long to fill");
  return length;
}

/* The kernel merges an event with the one before it, so this writes to two files by turns. */
static void overflow_queue(const char *first, const char *second) {
  long length = queue_length();
  int files[] = {open(first, O_CREAT | O_WRONLY, 0600), open(second, O_CREAT | O_WRONLY, 0600)};
  for (long i = 0; i <= length; i++)
    assert_int_equal(pwrite(files[i % 2], "x", 1, 0), 1);
  close(files[0]);
  close(files[1]);
}

static int count_kernel_watches(void) {
  glob_t found;
  int count = 0;
  assert_ok(glob("/proc/self/fdinfo/*", 0, NULL, &found));
  for (size_t i = 0; i < found.gl_pathc; i++) {
    FILE *file = fopen(found.gl_pathv[i], "r");
    for (char line[512]; file && fgets(line, sizeof line, file);)
      count += strncmp(line, "inotify wd:", 11) == 0;
    if (file)
      assert_ok(fclose(file));
  }
  globfree(&found);
  return count;
}

TEST(overflow_is_announced_to_every_handle_and_trees_recover) {
  DIFFERS_FROM_LIBUV("it drops events in silence");
  make_directory("t");
  make_directory("quiet");
  struct journal *tree = journal_start(loop, "t", UV_FS_EVENT_RECURSIVE);
  struct journal *quiet = journal_start(loop, "quiet", 0);
  overflow_queue("t/a", "t/b");
  make_directories("t/unheard", 1);
  RUN_UNTIL(loop, tree->losses == 1 && quiet->losses == 1);
  assert_int_equal(quiet->newest->events, UV_RENAME | UV_CHANGE);
  assert_ok(quiet->newest->status);
  journal_clear(tree);
  append_to("t/unheard/0/file");
  await_name(tree, "unheard/0/file");
}

TEST(stopping_many_watches_loses_nothing) {
  make_directory("d");
  struct journal *journal = journal_start(loop, "d", 0);
  uv_fs_event_t *brief = NEW(uv_fs_event_t);
  assert_ok(uv_fs_event_init(loop, brief));
  DIFFERS_FROM_LIBUV("the notices of removed watches fill its queue");
  for (long i = queue_length(); i >= 0; i--) {
    assert_ok(uv_fs_event_start(brief, NULL, ".", 0));
    assert_ok(uv_fs_event_stop(brief));
  }
  make_directory("d/new");
  await_name(journal, "new");
  assert_int_equal(journal->losses, 0);
}

TEST(tree_gives_its_watches_back) {
  DIFFERS_FROM_LIBUV("it ignores UV_FS_EVENT_RECURSIVE on Linux");
  make_directories("t", 1);
  make_directories("t/big", MANY_DIRECTORIES);
  struct journal *plain = journal_start(loop, "t/0", 0);
  struct journal *tree = journal_start(loop, "t", UV_FS_EVENT_RECURSIVE);
  settle(loop);
  assert_int_equal(count_kernel_watches(), 3 + MANY_DIRECTORIES);
  move_path("t/big", "big");
  settle(loop);
  assert_int_equal(count_kernel_watches(), 2);
  assert_ok(uv_fs_event_stop(&tree->handle));
  assert_int_equal(count_kernel_watches(), 1);
  assert_ok(uv_fs_event_stop(&plain->handle));
  assert_int_equal(count_kernel_watches(), 0);
}

/* A user namespace has a limit of its own, which binds nobody outside it. */
static void limit_watches(const char *limit) {
  int file = unshare(CLONE_NEWUSER) ? -1 : open("/proc/sys/user/max_inotify_watches", O_WRONLY);
  if (file < 0 || write(file, limit, strlen(limit)) < 0)
    skip_because("no user namespace can be made here");
  close(file);
}

TEST_IN_CHILD(tree_names_each_directory_that_got_no_watch) {
  DIFFERS_FROM_LIBUV("it ignores UV_FS_EVENT_RECURSIVE on Linux");
  make_directories("t", 10);
  make_directory("other");
  limit_watches("7");
  struct journal *journal = journal_start(loop, "t", UV_FS_EVENT_RECURSIVE);
  assert_int_equal(journal->count, 0);
  uv_fs_event_t *refused = NEW(uv_fs_event_t);
  assert_ok(uv_fs_event_init(loop, refused));
  settle(loop);
  assert_status(uv_fs_event_start(refused, NULL, "other", 0), UV_ENOSPC);
  assert_int_equal(journal->errors, 4);
  for (int i = 0; i < 10; i++) {
    const struct entry *entry = journal_find(journal, formatted("%d", i));
    if (entry && entry->status) {
      assert_status(entry->status, UV_ENOSPC);
    } else {
      append_to(formatted("t/%d/file", i));
      await_name(journal, formatted("%d/file", i));
    }
  }
}

/* Not even root keeps its powers over files in a new user namespace. */
TEST_IN_CHILD(tree_reports_an_unreadable_directory_and_tries_again) {
  DIFFERS_FROM_LIBUV("it ignores UV_FS_EVENT_RECURSIVE on Linux");
  make_directories("t", 1);
  append_to("t/0/hidden");
  assert_ok(chmod("t/0", 0));
  limit_watches("100");
  struct journal *journal = journal_start(loop, "t", UV_FS_EVENT_RECURSIVE);
  RUN_UNTIL(loop, journal->errors == 1);
  assert_ok(chmod("t/0", 0700));
  assert_string_equal(journal->newest->name, "0");
  assert_status(journal->newest->status, UV_EACCES);
  await_name(journal, "0/hidden");
}

TEST_IN_CHILD(tree_watches_what_an_unmount_uncovers) {
  DIFFERS_FROM_LIBUV("it ignores UV_FS_EVENT_RECURSIVE on Linux");
  make_directories("t", 1);
  append_to("t/0/covered");
  if (unshare(CLONE_NEWNS) || mount("none", "/", "none", MS_REC | MS_PRIVATE, NULL) ||
      mount("none", "t/0", "tmpfs", 0, NULL))
    skip_because("no mount namespace can be made here");
  struct journal *journal = journal_start(loop, "t", UV_FS_EVENT_RECURSIVE);
  settle(loop);
  assert_ok(umount("t/0"));
  await_name(journal, "0/covered");
}

static atomic_int allocations_left;

static bool allocation_fails(void) {
  return atomic_fetch_sub(&allocations_left, 1) == 1;
}

/* Fails each allocation in turn, until a round has none left to fail. */
TEST_IN_CHILD(tree_short_of_memory_is_never_silent) {
  DIFFERS_FROM_LIBUV("it ignores UV_FS_EVENT_RECURSIVE on Linux");
  watch_memory()->refuses = allocation_fails;
  make_directories("t", 1);
  make_directories("outside", 1);
  append_to("outside/0/file");
  struct journal *journal = journal_start(loop, "t", 0);
  for (int failing = 1; atomic_load(&allocations_left) <= 0; failing++) {
    assert_ok(uv_fs_event_stop(&journal->handle));
    journal_clear(journal);
    atomic_store(&allocations_left, failing);
    int error = uv_fs_event_start(&journal->handle, journal_record, "t", UV_FS_EVENT_RECURSIVE);
    if (error) {
      assert_status(error, UV_ENOMEM);
      continue;
    }
    assert_ok(rename("outside", "t/0/in"));
    settle(loop);
    assert_true(journal_find(journal, "0/in/0/file") || journal->errors || journal->losses);
    assert_ok(rename("t/0/in", "outside"));
  }
  assert_int_equal(journal->errors + journal->losses, 0);
  atomic_store(&allocations_left, 0);
}

TEST_IN_CHILD(forked_child_has_watches_of_its_own) {
  make_directories("t", 1);
  struct journal *plain = journal_start(loop, "t/0", 0);
  struct journal *tree = journal_start(loop, "t", UV_FS_EVENT_RECURSIVE);
  pid_t child = fork();
  if (child == 0) {
    assert_ok(uv_loop_fork(loop));
    append_to("t/0/by child");
    await_name(plain, "by child");
    if (!TESTING_LIBUV)
      await_name(tree, "0/by child");
    finish_loop(loop);
    _exit(0);
  }
  await_success(child);
  append_to("t/0/by parent");
  await_name(plain, "by child");
  await_name(plain, "by parent");
}

static uv_sem_t pool_is_idle;
static pid_t forked = -1;

static void say_idle(UNUSED uv_work_t *work) {
  uv_sem_post(&pool_is_idle);
}

/* The pool's one thread has taken the walk's first step by the time that it runs this job. */
static void fork_after_first_step(struct journal *journal) {
  journal->then = NULL;
  assert_ok(uv_sem_init(&pool_is_idle, 0));
  assert_ok(uv_queue_work(journal->handle.loop, NEW(uv_work_t), say_idle, NULL));
  uv_sem_wait(&pool_is_idle);
  forked = fork();
  if (forked == 0)
    assert_ok(uv_loop_fork(journal->handle.loop));
  else
    await_success(forked);
}

TEST_IN_CHILD(fork_in_the_middle_of_a_walk_leaves_both_sides_whole) {
  DIFFERS_FROM_LIBUV("it ignores UV_FS_EVENT_RECURSIVE on Linux");
  if (getenv("MESON_EXE_WRAPPER"))
    skip_because("under qemu-user a forked child can't start threads");
  enum { ENTRIES = 2000 }; /* more than one step lists, and than libc reads ahead */
  set_environment("UV_THREADPOOL_SIZE", "1");
  make_directory("t");
  make_directories("new", 1);
  append_to("file");
  for (int i = 1; i < ENTRIES; i++)
    assert_ok(link("file", formatted("new/%d", i)));
  struct journal *tree = journal_start(loop, "t", UV_FS_EVENT_RECURSIVE);
  tree->then = fork_after_first_step;
  move_path("new", "t/new");
  settle(loop);
  assert_int_equal(count_kernel_watches(), 3);
  if (forked == 0)
    _exit(0);
  assert_int_equal(tree->count, 1 + ENTRIES);
}

TEST_IN_CHILD(forked_child_is_told_of_a_path_that_has_gone) {
  DIFFERS_FROM_LIBUV("uv_loop_fork fails");
  make_directory("gone");
  struct journal *journal = journal_start(loop, "gone", 0);
  remove_directory("gone");
  pid_t child = fork();
  if (child == 0) {
    assert_ok(uv_loop_fork(loop));
    RUN_UNTIL(loop, journal->errors == 1);
    assert_status(journal->newest->status, UV_ENOENT);
    _exit(0);
  }
  await_success(child);
}
