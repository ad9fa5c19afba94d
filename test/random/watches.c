/* A change to what is watched is heard of. */
#include "model.h"
#include "support/files.h"

#include <stdio.h>

enum { NAME_ROOM = 48 };

/* An event handle watches a directory. A polling one watches a name that is missing, which it
 * reports once for each start. */
struct watch {
  struct actor actor;
  char name[NAME_ROOM];
  unsigned made;
  unsigned removed;
  bool active;
  bool owed;
};

static void hear(const void *handle) {
  struct watch *watch = called(handle);
  expect(watch->active && (watch->owed || watch->actor.handle->type == UV_FS_EVENT));
  watch->owed = false;
  react();
}

static void on_event(uv_fs_event_t *handle, UNUSED const char *name, UNUSED int events,
                     int status) {
  expect_ok(status);
  hear(handle);
}

static void on_poll(uv_fs_poll_t *handle, int status, UNUSED const uv_stat_t *before,
                    UNUSED const uv_stat_t *after) {
  expect(status == UV_ENOENT);
  hear(handle);
}

static void toggle(struct watch *watch) {
  void *handle = watch->actor.handle;
  bool polls = watch->actor.handle->type == UV_FS_POLL;
  if (watch->active)
    expect_ok(polls ? uv_fs_poll_stop(handle) : uv_fs_event_stop(handle));
  else if (polls)
    expect_ok(uv_fs_poll_start(handle, on_poll, "missing", 1 + pick(3)));
  else if (one_in(2) || uv_fs_event_start(handle, on_event, watch->name, UV_FS_EVENT_RECURSIVE))
    expect_ok(uv_fs_event_start(handle, on_event, watch->name, 0));
  watch->active = !watch->active;
  watch->owed = watch->active && polls;
}

static void change_entry(const struct watch *watch, unsigned number, bool make) {
  char path[2 * NAME_ROOM];
  (void)snprintf(path, sizeof path, "%s/%u", watch->name, number);
  (make ? make_directory : remove_directory)(path);
}

static void step_watch(struct actor *actor) {
  struct watch *watch = (struct watch *)actor;
  expect(uv_is_active(actor->handle) == watch->active);
  if (!watch->active || one_in(4)) {
    toggle(watch);
  } else if (actor->handle->type == UV_FS_EVENT) {
    /* The newest always stays. Watching by stat can miss an entry that came and went. */
    bool make = watch->made - watch->removed < 2 || one_in(2);
    change_entry(watch, make ? watch->made++ : watch->removed++, make);
    watch->owed |= make;
  }
}

static bool settle_watch(struct actor *actor) {
  struct watch *watch = (struct watch *)actor;
  if (watch->active && !watch->owed)
    toggle(watch);
  return !watch->active;
}

static void watch_closed(struct actor *actor) {
  struct watch *watch = (struct watch *)actor;
  while (watch->removed < watch->made)
    change_entry(watch, watch->removed++, false);
  remove_directory(watch->name);
}

static struct kind watch_kind;

static void create_watch(void) {
  bool polls = one_in(3);
  struct watch *watch = new_actor(&watch_kind, polls ? UV_FS_POLL : UV_FS_EVENT);
  void *handle = watch->actor.handle;
  (void)snprintf(watch->name, sizeof watch->name, "watched-%u", watch->actor.serial);
  make_directory(watch->name);
  expect_ok(polls ? uv_fs_poll_init(&model_loop, handle) : uv_fs_event_init(&model_loop, handle));
}

static struct kind watch_kind = {.name = "watch",
                                 .size = sizeof(struct watch),
                                 .weight = 2,
                                 .create = create_watch,
                                 .step = step_watch,
                                 .settle = settle_watch,
                                 .closed = watch_closed};
REGISTER_KIND(watch_kind)
