/* Things to do to files, by calls that block. */
#include "support/files.h"

/* Gives the result of a call that has to succeed. */
#define MUST(call, ...) must_succeed(#call, &req, call(NULL, &req, __VA_ARGS__, NULL))

static int must_succeed(const char *name, uv_fs_t *req, int result) {
  uv_fs_req_cleanup(req);
  check_status(result < 0 ? result : 0, 0, name, __FILE__, __LINE__);
  return result;
}

uv_file open_file(const char *path, int flags) {
  uv_fs_t req;
  return MUST(uv_fs_open, path, flags, 0644);
}

void close_file(uv_file file) {
  uv_fs_t req;
  MUST(uv_fs_close, file);
}

static void write_to(const char *path, int flags, const char *bytes, size_t size) {
  uv_fs_t req;
  uv_file file = open_file(path, UV_FS_O_WRONLY | UV_FS_O_CREAT | flags);
  uv_buf_t buf = uv_buf_init((char *)bytes, (unsigned)size);
  assert_int_equal(MUST(uv_fs_write, file, &buf, 1, -1), size);
  close_file(file);
}

void put_bytes(const char *path, const char *bytes, size_t size) {
  write_to(path, UV_FS_O_TRUNC, bytes, size);
}

void put_text(const char *path, const char *text) {
  put_bytes(path, text, strlen(text));
}

void put_text_with_mode(const char *path, const char *text, int mode) {
  uv_fs_t req;
  put_text(path, text);
  MUST(uv_fs_chmod, path, mode);
}

void append_to(const char *path) {
  write_to(path, UV_FS_O_APPEND, "x", 1);
}

void assert_holds_bytes(const char *path, const char *bytes, size_t size) {
  uv_fs_t req;
  uv_file file = open_file(path, UV_FS_O_RDONLY);
  uv_buf_t buf = uv_buf_init(fixture_alloc(size + 1), (unsigned)size + 1);
  int count = MUST(uv_fs_read, file, &buf, 1, 0);
  close_file(file);
  assert_int_equal(count, size);
  assert_true(memcmp(buf.base, bytes, size) == 0);
}

void assert_holds(const char *path, const char *text) {
  assert_holds_bytes(path, text, strlen(text));
}

void make_directory(const char *path) {
  uv_fs_t req;
  MUST(uv_fs_mkdir, path, 0755);
}

void make_directories(const char *top, unsigned count) {
  make_directory(top);
  for (unsigned i = 0; i < count; i++)
    make_directory(formatted("%s/%u", top, i));
}

void move_path(const char *from, const char *to) {
  uv_fs_t req;
  MUST(uv_fs_rename, from, to);
}

void remove_file(const char *path) {
  uv_fs_t req;
  MUST(uv_fs_unlink, path);
}

void remove_directory(const char *path) {
  uv_fs_t req;
  MUST(uv_fs_rmdir, path);
}
