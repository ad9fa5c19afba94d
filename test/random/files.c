/* A file reads as it was written, and a change to a watched directory is heard of. */
#include "model.h"

#include <stdio.h>

enum { FILE_ROOM = 20000, NAME_ROOM = 48 };

/* For a synchronous call that names `&request`. */
#define AT_ONCE(call) finish_at_once(&request, (call), #call, __LINE__)

static int finish_at_once(uv_fs_t *request, int result, const char *call, int line) {
  uv_fs_req_cleanup(request);
  expect_zero(result < 0 ? result : 0, call, __FILE__, line);
  return result;
}

static int create(const char *name) {
  uv_fs_t request;
  return AT_ONCE(uv_fs_open(NULL, &request, name, UV_FS_O_CREAT | UV_FS_O_RDWR, 0600, NULL));
}

struct file {
  struct actor actor;
  char name[NAME_ROOM];
  uv_file fd;
  char contents[FILE_ROOM];
  size_t size;
  /* The one request in flight. */
  size_t offset;
  size_t length;
  const char *source;
  bool cancelled;
  char room[FILE_ROOM];
};

static void resize(struct file *file, size_t size) {
  if (size > file->size)
    memset(file->contents + file->size, 0, size - file->size);
  file->size = size;
}

static void compare(const struct file *file, const char *bytes, ssize_t count) {
  size_t left = file->offset < file->size ? file->size - file->offset : 0;
  expect((size_t)count == (left < file->length ? left : file->length));
  expect(memcmp(bytes, file->contents + file->offset, (size_t)count) == 0);
}

static void apply(struct file *file, const uv_fs_t *request) {
  expect_ok(request->result < 0 ? request->result : 0);
  switch (request->fs_type) {
  case UV_FS_WRITE:
    expect((size_t)request->result == file->length);
    if (file->offset + file->length > file->size)
      resize(file, file->offset + file->length);
    memcpy(file->contents + file->offset, file->source, file->length);
    break;
  case UV_FS_FTRUNCATE: resize(file, file->offset); break;
  case UV_FS_READ: compare(file, file->room, request->result); break;
  case UV_FS_CUSTOM: compare(file, request->ptr, request->result); break;
  default: expect(request->statbuf.st_size == file->size);
  }
}

static void on_file(uv_fs_t *request) {
  struct file *file = answered(request);
  if (file->cancelled)
    expect(request->result == UV_ECANCELED);
  else
    apply(file, request);
  uv_fs_req_cleanup(request);
  end_request(request);
}

static int submit(struct file *file, uv_fs_t *request) {
  uv_loop_t *loop = &model_loop;
  uv_buf_t bufs[MOST_BUFS];
  int64_t offset = (int64_t)file->offset;
  switch (pick(8)) {
  case 0: return uv_fs_ftruncate(loop, request, file->fd, offset, on_file);
  case 1: return uv_fs_fstat(loop, request, file->fd, on_file);
  case 2: return uv_fs_stat(loop, request, file->name, on_file);
  case 3:
    file->offset = 0;
    file->length = FILE_ROOM;
    return gyre_fs_read_file(loop, request, file->name, FILE_ROOM, on_file);
  case 4:
  case 5:
    return uv_fs_read(loop, request, file->fd, bufs, split(file->room, file->length, bufs), offset,
                      on_file);
  default:
    file->source = pattern + pick(PATTERN_SIZE - FILE_ROOM);
    return uv_fs_write(loop, request, file->fd, bufs, split(file->source, file->length, bufs),
                       offset, on_file);
  }
}

static void step_file(struct actor *actor) {
  struct file *file = (struct file *)actor;
  if (actor->requests)
    return;
  uv_fs_t *request = begin_request(actor, sizeof *request);
  file->offset = pick(FILE_ROOM / 2);
  file->length = 1 + pick(FILE_ROOM / 2);
  expect_ok(submit(file, request));
  file->cancelled = one_in(8) && uv_cancel((uv_req_t *)request) == 0;
}

static bool settle_file(UNUSED struct actor *actor) {
  return true;
}

static void file_closed(struct actor *actor) {
  uv_fs_t request;
  AT_ONCE(uv_fs_close(NULL, &request, ((struct file *)actor)->fd, NULL));
  AT_ONCE(uv_fs_unlink(NULL, &request, ((struct file *)actor)->name, NULL));
}

static struct kind file_kind;

static void create_file(void) {
  struct file *file = new_actor(&file_kind, UV_UNKNOWN_HANDLE);
  (void)snprintf(file->name, sizeof file->name, "file-%u", file->actor.serial);
  file->fd = create(file->name);
}

static struct kind file_kind = {.name = "file",
                                .size = sizeof(struct file),
                                .weight = 3,
                                .create = create_file,
                                .step = step_file,
                                .settle = settle_file,
                                .closed = file_closed};
REGISTER_KIND(file_kind)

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
  uv_fs_t request;
  char path[2 * NAME_ROOM];
  (void)snprintf(path, sizeof path, "%s/%u", watch->name, number);
  AT_ONCE(make ? uv_fs_mkdir(NULL, &request, path, 0700, NULL)
               : uv_fs_rmdir(NULL, &request, path, NULL));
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
  uv_fs_t request;
  while (watch->removed < watch->made)
    change_entry(watch, watch->removed++, false);
  AT_ONCE(uv_fs_rmdir(NULL, &request, watch->name, NULL));
}

static struct kind watch_kind;

static void create_watch(void) {
  uv_fs_t request;
  bool polls = one_in(3);
  struct watch *watch = new_actor(&watch_kind, polls ? UV_FS_POLL : UV_FS_EVENT);
  void *handle = watch->actor.handle;
  (void)snprintf(watch->name, sizeof watch->name, "watched-%u", watch->actor.serial);
  AT_ONCE(uv_fs_mkdir(NULL, &request, watch->name, 0700, NULL));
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
