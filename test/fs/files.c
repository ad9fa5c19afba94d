#include "files.h"

uv_fs_t last;
static int last_calls;

uv_fs_t *fresh_request(void) {
  uv_fs_req_cleanup(&last);
  /* A call may rely on nothing that was in the request. */
  memset(&last, 0xdb, sizeof last);
  last.data = &last_calls;
  last_calls = 0;
  return &last;
}

void count_fs_call(uv_fs_t *req) {
  ++*(int *)req->data;
}

ssize_t await_request(uv_loop_t *loop, int status) {
  assert_ok(status);
  assert_int_equal(last_calls, 0);
  RUN_UNTIL(loop, last_calls > 0);
  assert_int_equal(last_calls, 1);
  return last.result;
}

uv_file open_file(const char *path, int flags) {
  uv_fs_t req;
  uv_file file = uv_fs_open(NULL, &req, path, flags, 0644, NULL);
  uv_fs_req_cleanup(&req);
  assert_status(file < 0 ? file : 0, 0);
  return file;
}

void close_file(uv_file file) {
  uv_fs_t req;
  assert_ok(uv_fs_close(NULL, &req, file, NULL));
  uv_fs_req_cleanup(&req);
}

void put_bytes(const char *path, const char *bytes, size_t size) {
  uv_file file = open_file(path, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC);
  uv_buf_t buf = uv_buf_init((char *)bytes, (unsigned)size);
  uv_fs_t req;
  assert_status(uv_fs_write(NULL, &req, file, &buf, 1, -1, NULL), (int64_t)size);
  uv_fs_req_cleanup(&req);
  close_file(file);
}

void put_text(const char *path, const char *text) {
  put_bytes(path, text, strlen(text));
}

void assert_holds_bytes(const char *path, const char *bytes, size_t size) {
  uv_file file = open_file(path, UV_FS_O_RDONLY);
  uv_buf_t buf = uv_buf_init(fixture_alloc(size + 1), (unsigned)size + 1);
  uv_fs_t req;
  int count = uv_fs_read(NULL, &req, file, &buf, 1, 0, NULL);
  uv_fs_req_cleanup(&req);
  close_file(file);
  assert_status(count, (int64_t)size);
  assert_true(memcmp(buf.base, bytes, size) == 0);
}

void assert_holds(const char *path, const char *text) {
  assert_holds_bytes(path, text, strlen(text));
}

char *pattern(size_t size) {
  char *bytes = fixture_alloc(size + 1);
  for (size_t i = 0; i < size; i++)
    bytes[i] = (char)((i * 31) + (i / 251));
  return bytes;
}
