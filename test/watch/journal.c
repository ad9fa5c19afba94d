#include "journal.h"

void journal_record(uv_fs_event_t *handle, const char *name, int events, int status) {
  struct journal *journal = handle->data;
  struct entry *entry = NEW(struct entry);
  assert_true(uv_is_active(HANDLE(handle)));
  *entry = (struct entry){journal->newest, name ? formatted("%s", name) : NULL, events, status};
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
