/* For the tests of watching: a handle that writes down its callbacks. */
#ifndef TEST_WATCH_JOURNAL_H
#define TEST_WATCH_JOURNAL_H

#include "support/files.h"

struct entry {
  struct entry *next;
  const char *name; /* NULL if the callback had none */
  int events;
  int status;
};

struct journal {
  uv_fs_event_t handle;
  struct entry *newest;
  unsigned count;
  unsigned losses; /* callbacks with no name */
  unsigned errors;
  void (*then)(struct journal *journal); /* called after each is written down */
};

struct journal *journal_start(uv_loop_t *loop, const char *path, unsigned flags);
void journal_record(uv_fs_event_t *handle, const char *name, int events, int status);
/* The newest entry with this name, or NULL. */
const struct entry *journal_find(const struct journal *journal, const char *name);
void journal_clear(struct journal *journal);
/* Runs the loop until the journal has the name, and returns its events. */
int await_name(struct journal *journal, const char *name);
/* Runs the loop until no walk is under way, and all that has happened so far is delivered. */
void settle(uv_loop_t *loop);

/* More directories than uv_fs_event_start walks before it returns. */
enum { MANY_DIRECTORIES = 400 };

#endif
