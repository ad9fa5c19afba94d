/* From a write to one of files=N watched files until its event. */
#include "common.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
  uv_fs_event_t watcher;
  int fd;
} watched_t;

static watched_t *files, *changed;
static size_t file_count;
static uint64_t began_ns;

static void change_one(void) {
  static uint64_t seed = 1;
  changed = &files[random_below(&seed, file_count)];
  if (request_begin(&began_ns))
    CHECK(pwrite(changed->fd, "x", 1, 0) == 1);
  stop_when_drained();
}

static void on_change(uv_fs_event_t *watcher, const char *name, int events, int status) {
  (void)name;
  CHECK(status == 0 && events == UV_CHANGE && watcher == &changed->watcher);
  request_end(began_ns);
  change_one();
}

static void change_files(void) {
  change_one();
  run_loop();
}

WORKLOAD(watch) {
  file_count = parameter("files", 1);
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
