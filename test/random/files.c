/* A file reads as it was written. */
#include "support/files.h"
#include "model.h"

#include <stdio.h>

enum { FILE_ROOM = 20000, NAME_ROOM = 48 };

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

static void file_closed(struct actor *actor) {
  close_file(((struct file *)actor)->fd);
  remove_file(((struct file *)actor)->name);
}

static struct kind file_kind;

static void create_file(void) {
  struct file *file = new_actor(&file_kind, UV_UNKNOWN_HANDLE);
  (void)snprintf(file->name, sizeof file->name, "file-%u", file->actor.serial);
  file->fd = open_file(file->name, UV_FS_O_CREAT | UV_FS_O_RDWR);
}

static struct kind file_kind = {.name = "file",
                                .size = sizeof(struct file),
                                .weight = 3,
                                .create = create_file,
                                .step = step_file,
                                .closed = file_closed};
REGISTER_KIND(file_kind)
