#include "journal.h"

#include <stdio.h>

const char *text(const char *format, ...) {
  char buffer[8192];
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(buffer, sizeof buffer, format, arguments);
  va_end(arguments);
  assert_in_range(length, 0, sizeof buffer - 1);
  return memcpy(NEW_ARRAY(char, length + 1), buffer, (size_t)length);
}

void journal_record(uv_fs_event_t *handle, const char *name, int events, int status) {
  struct journal *journal = handle->data;
  struct entry *entry = NEW(struct entry);
  assert_true(uv_is_active(HANDLE(handle)));
  *entry = (struct entry){journal->newest, name ? text("%s", name) : NULL, events, status};
  journal->newest = entry;
  journal->count++;
  journal->losses += !name;
  journal->errors += status != 0;
  if (journal->then)
    journal->then(journal);
}

struct journal *journal_start(uv_loop_t *loop, const char *path, unsigned flags) {
  struct journal *journal = NEW(struct journal);
  journal->handle.data = journal;
  assert_ok(uv_fs_event_init(loop, &journal->handle));
  assert_ok(uv_fs_event_start(&journal->handle, journal_record, path, flags));
  return journal;
}

const struct entry *journal_find(const struct journal *journal, const char *name) {
  const struct entry *entry = journal->newest;
  while (entry && !(entry->name && strcmp(entry->name, name) == 0))
    entry = entry->next;
  return entry;
}

void journal_clear(struct journal *journal) {
  journal->newest = NULL;
  journal->count = journal->losses = journal->errors = 0;
}

int await_name(struct journal *journal, const char *name) {
  RUN_UNTIL(journal->handle.loop, journal_find(journal, name));
  const struct entry *entry = journal_find(journal, name);
  assert_ok(entry->status);
  return entry->events;
}

/* A walk always has a request in flight, or a turn due that will send one. */
void settle(uv_loop_t *loop) {
  for (int idle_turns = 0; idle_turns < 4; idle_turns++) {
    bool walking = loop->active_reqs.count > 0;
    uv_run(loop, walking ? UV_RUN_ONCE : UV_RUN_NOWAIT);
    if (walking || uv_backend_timeout(loop) == 0)
      idle_turns = uv_loop_alive(loop) ? 0 : idle_turns;
  }
}

static void check(uv_fs_t *req, int result) {
  uv_fs_req_cleanup(req);
  assert_ok(result < 0 ? result : 0);
}

void make_directory(const char *path) {
  uv_fs_t req;
  check(&req, uv_fs_mkdir(NULL, &req, path, 0755, NULL));
}

void make_directories(const char *top, unsigned count) {
  make_directory(top);
  for (unsigned i = 0; i < count; i++)
    make_directory(text("%s/%u", top, i));
}

void append_to(const char *path) {
  uv_fs_t req;
  int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_APPEND;
  uv_file file = uv_fs_open(NULL, &req, path, flags, 0644, NULL);
  check(&req, file);
  uv_buf_t byte = uv_buf_init("x", 1);
  check(&req, uv_fs_write(NULL, &req, file, &byte, 1, -1, NULL));
  check(&req, uv_fs_close(NULL, &req, file, NULL));
}

void move_path(const char *from, const char *to) {
  uv_fs_t req;
  check(&req, uv_fs_rename(NULL, &req, from, to, NULL));
}

void remove_file(const char *path) {
  uv_fs_t req;
  check(&req, uv_fs_unlink(NULL, &req, path, NULL));
}

void remove_directory(const char *path) {
  uv_fs_t req;
  check(&req, uv_fs_rmdir(NULL, &req, path, NULL));
}
