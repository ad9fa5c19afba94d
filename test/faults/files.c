/* Scenarios of file requests and watches. */
#include "scenario.h"

enum { SIZE = 6000 };

static uv_fs_t *req;

static void on_fs(uv_fs_t *request) {
  record_outcome(request, 0);
}

static int64_t conclude(uv_loop_t *loop, int status) {
  if (owe(req, status) == 0)
    await(loop, req);
  return status ? status : req->result;
}

static int64_t clean_up(int64_t result) {
  uv_fs_req_cleanup(req);
  return result;
}

/* One try of a call that names `req`, with on_fs as its callback. */
#define ONCE(call) (req = new_request(UV_FS), conclude(loop, call))
#define FS(call) TRY(clean_up(ONCE(call)))
/* This one leaves the answer to be looked at, and then cleaned up. */
#define FS_ANSWER(call) TRY(ONCE(call) < 0 ? clean_up(req->result) : req->result)

/* The descriptor is gone whatever the answer. */
static void close_file(uv_loop_t *loop, uv_file file) {
  while (req = new_request(UV_FS), owe(req, uv_fs_close(loop, req, file, on_fs)))
    must_retry(req->result, "uv_fs_close", __LINE__);
  give_away(file);
  await(loop, req);
  note_outcome(clean_up(req->result));
}

static uv_file create(uv_loop_t *loop, const char *name) {
  return hold(FS(uv_fs_open(loop, req, name, UV_FS_O_CREAT | UV_FS_O_RDWR, 0600, on_fs)));
}

static void write_file(uv_loop_t *loop, const char *name, const char *bytes, size_t size) {
  uv_file file = create(loop, name);
  for (size_t done = 0; done < size;) {
    uv_buf_t bufs[6] = {uv_buf_init((char *)bytes + done, (unsigned)(size - done))};
    done += (size_t)FS(uv_fs_write(loop, req, file, bufs, 6, (int64_t)done, on_fs));
  }
  close_file(loop, file);
}

static void expect_file(uv_loop_t *loop, const char *name, const char *bytes, size_t size) {
  assert_int_equal(FS_ANSWER(gyre_fs_read_file(loop, req, name, SIZE_MAX, on_fs)), size);
  assert_memory_equal(req->ptr, bytes, size);
  clean_up(0);
}

SCENARIO(file_contents) {
  const char *bytes = new_pattern(SIZE);
  char *room = NEW_ARRAY(char, SIZE);
  write_file(loop, "file", bytes, SIZE);
  expect_file(loop, "file", bytes, SIZE);
  uv_file file = hold(FS(uv_fs_open(loop, req, "file", UV_FS_O_RDONLY, 0, on_fs)));
  for (int64_t done = 0, count = 0; done < SIZE; done += count) {
    uv_buf_t buf = uv_buf_init(room + done, (unsigned)(SIZE - done));
    count = FS(uv_fs_read(loop, req, file, &buf, 1, done, on_fs));
    assert_true(count > 0);
  }
  assert_memory_equal(room, bytes, SIZE);
  FS(uv_fs_fstat(loop, req, file, on_fs));
  assert_int_equal(req->statbuf.st_size, SIZE);
  expect_file(loop, "file", bytes, SIZE);
  close_file(loop, file);
}

SCENARIO(file_copies) {
  const char *bytes = new_pattern(SIZE);
  write_file(loop, "file", bytes, SIZE);
  FS(uv_fs_copyfile(loop, req, "file", "copy", UV_FS_COPYFILE_FICLONE, on_fs));
  FS(uv_fs_copyfile(loop, req, "file", "copy", 0, on_fs));
  uv_file from = create(loop, "copy");
  uv_file to = create(loop, "sent");
  for (int64_t done = 0; done < SIZE;)
    done += FS(uv_fs_sendfile(loop, req, to, from, done, SIZE, on_fs));
  FS(uv_fs_ftruncate(loop, req, to, SIZE - 1, on_fs));
  FS(uv_fs_fsync(loop, req, to, on_fs));
  FS(uv_fs_fdatasync(loop, req, to, on_fs));
  expect_file(loop, "sent", bytes, SIZE - 1);
}

static void list_directory(uv_loop_t *loop, const char *name, int64_t count) {
  uv_dirent_t entry;
  assert_int_equal(FS(uv_fs_scandir(loop, req, name, 0, on_fs)), count);
  FS_ANSWER(uv_fs_opendir(loop, req, name, on_fs));
  uv_dir_t *dir = req->ptr;
  clean_up(0);
  dir->dirents = &entry;
  dir->nentries = 1;
  while (FS(uv_fs_readdir(loop, req, dir, on_fs)))
    count--;
  assert_int_equal(count, 0);
  FS(uv_fs_closedir(loop, req, dir, on_fs));
}

static int64_t stat_beneath(uv_loop_t *loop, uv_file dir) {
  int64_t result = clean_up(ONCE(gyre_fs_stat_at(loop, req, dir, "soft", GYRE_FS_BENEATH, on_fs)));
  return result == UV_ENOTSUP ? 0 : result;
}

SCENARIO(file_names) {
  FS(uv_fs_mkdir(loop, req, "dir", 0700, on_fs));
  create(loop, "file");
  FS(uv_fs_rename(loop, req, "file", "dir/file", on_fs));
  FS(uv_fs_link(loop, req, "dir/file", "dir/hard", on_fs));
  FS(uv_fs_symlink(loop, req, "file", "dir/soft", 0, on_fs));
  FS(uv_fs_readlink(loop, req, "dir/soft", on_fs));
  FS(uv_fs_realpath(loop, req, "dir/soft", on_fs));
  FS(uv_fs_stat(loop, req, "dir/soft", on_fs));
  FS(uv_fs_lstat(loop, req, "dir/soft", on_fs));
  assert_true(S_ISLNK(req->statbuf.st_mode));
  FS(uv_fs_statfs(loop, req, "dir", on_fs));
  FS(uv_fs_access(loop, req, "dir", 0, on_fs));
  list_directory(loop, "dir", 3);
  FS(uv_fs_unlink(loop, req, "dir/hard", on_fs));
  FS(uv_fs_mkdtemp(loop, req, "XXXXXX", on_fs));
  hold(FS(uv_fs_mkstemp(loop, req, "XXXXXX", on_fs)));
  uv_file dir = hold(FS(uv_fs_open(loop, req, "dir", UV_FS_O_RDONLY, 0, on_fs)));
  TRY(stat_beneath(loop, dir));
}

static void on_event(uv_fs_event_t *watch, const char *name, UNUSED int events, int status) {
  note_outcome(status);
  if (name && strcmp(name, "old/new/file") == 0)
    watch->data = watch;
}

static void on_change(uv_fs_poll_t *poll, int status, UNUSED const uv_stat_t *before,
                      UNUSED const uv_stat_t *after) {
  note_outcome(status == UV_ENOENT ? 0 : status);
  poll->data = status ? poll : NULL;
}

static void touch(UNUSED uv_timer_t *timer) {
  uv_fs_t request;
  assert_ok(uv_fs_utime(NULL, &request, "old/new/file", 1, 1, NULL));
}

SCENARIO(watching) {
  uv_fs_event_t *watch = NEW(uv_fs_event_t);
  uv_fs_poll_t *poll = NEW(uv_fs_poll_t);
  FS(uv_fs_mkdir(loop, req, "old", 0700, on_fs));
  TRY(uv_fs_event_init(loop, watch));
  TRY(uv_fs_event_start(watch, on_event, ".", UV_FS_EVENT_RECURSIVE));
  TRY(uv_fs_poll_init(loop, poll));
  TRY(uv_fs_poll_start(poll, on_change, "old/new/file", 1));
  AWAIT(loop, poll->data);
  FS(uv_fs_mkdir(loop, req, "old/new", 0700, on_fs));
  create(loop, "old/new/file");
  AWAIT(loop, !poll->data);
  assert_ok(uv_fs_poll_stop(poll));
  /* Events may have been lost, but without an error every directory is still watched. */
  uv_timer_t *timer = NEW(uv_timer_t);
  TRY(uv_timer_init(loop, timer));
  assert_ok(uv_timer_start(timer, touch, 1, 1));
  AWAIT(loop, watch->data);
}
