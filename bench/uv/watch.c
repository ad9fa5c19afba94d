/* Watching files. */
#include "common.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  uv_fs_event_t watcher;
  int fd;
} watched_t;

static watched_t *files, *changed;
static size_t file_count, later;
static uv_check_t after_poll;
static uint64_t began_ns;

static void change_one(void) {
  static uint64_t seed = 1;
  changed = &files[random_below(&seed, file_count)];
  if (request_begin(&began_ns))
    CHECK(pwrite(changed->fd, "x", 1, 0) == 1);
  stop_when_drained();
}

static void change_later(uv_check_t *check) {
  OK(uv_check_stop(check));
  change_one();
}

static void on_change(uv_fs_event_t *watcher, const char *name, int events, int status) {
  (void)name;
  CHECK(status == 0 && events == UV_CHANGE && watcher == &changed->watcher);
  request_end(began_ns);
  if (later)
    OK(uv_check_start(&after_poll, change_later));
  else
    change_one();
}

static void change_files(void) {
  change_one();
  run_loop();
}

/* From a write to one of files=N watched files until its event. The next write is made in the
 * event's callback, or with later=1 after the poll phase. */
WORKLOAD(watch) {
  file_count = parameter("files", 1);
  later = parameter("later", 0);
  OK(uv_check_init(loop, &after_poll));
  files = allocate(file_count, sizeof *files);
  for (size_t i = 0; i < file_count; i++) {
    char name[32];
    (void)snprintf(name, sizeof name, "watched-%zu", i);
    make_file(name, 1);
    files[i].fd = open(name, O_WRONLY | O_CLOEXEC);
    OK(uv_fs_event_init(loop, &files[i].watcher));
    OK(uv_fs_event_start(&files[i].watcher, on_change, name, 0));
  }
  measure(change_files, 1);
}

static uv_fs_event_t tree;
static char last_directory[32];

static void on_tree_change(uv_fs_event_t *watcher, const char *name, int events, int status) {
  (void)watcher, (void)events;
  CHECK(status == 0 && name);
  if (ops_pending() && strstr(name, "/probe"))
    op_end();
}

/* The walk has a request in flight, or a turn due that will send one. */
static void finish_walk(void) {
  for (int quiet_turns = 0; quiet_turns < 4; quiet_turns++) {
    bool waits = loop->active_reqs.count > 0;
    uv_run(loop, waits ? UV_RUN_ONCE : UV_RUN_NOWAIT);
    if (waits || uv_backend_timeout(loop) == 0)
      quiet_turns = 0;
  }
}

static void watch_whole_tree(void) {
  char probe[64];
  (void)snprintf(probe, sizeof probe, "%s/probe", last_directory);
  while (op_begin()) {
    OK(uv_fs_event_start(&tree, on_tree_change, "tree", UV_FS_EVENT_RECURSIVE));
    finish_walk();
    make_file(probe, 1);
    while (ops_pending())
      uv_run(loop, UV_RUN_ONCE);
    OK(uv_fs_event_stop(&tree));
  }
}

/* From starting a recursive watch, through its walk, until a change in the tree is heard. */
WORKLOAD(watch_tree) {
  size_t directories = parameter("directories", 1000);
  size_t entries = parameter("entries", 100);
  OK(mkdir("tree", 0700));
  for (size_t i = 0; i < directories; i++) {
    (void)snprintf(last_directory, sizeof last_directory, "tree/%zu", i);
    make_directory(last_directory, entries);
    OK(unlink("linked")); /* a file can have only so many names */
  }
  OK(uv_fs_event_init(loop, &tree));
  measure(watch_whole_tree, 1);
}
