/* The file request that ASYNC and SYNC make. */
#include "support/files.h"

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
