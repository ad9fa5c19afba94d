/* Handles and requests that record their callbacks. */
#include "support/record.h"

struct log {
  size_t length;
  char text[4096];
};

static struct log *log_of(uv_loop_t *loop) {
  if (!loop->data)
    loop->data = NEW(struct log);
  return loop->data;
}

void log_text(uv_loop_t *loop, const char *text) {
  struct log *log = log_of(loop);
  size_t length = strlen(text);
  assert_true(log->length + length < sizeof log->text);
  memcpy(log->text + log->length, text, length + 1);
  log->length += length;
}

const char *take_log(uv_loop_t *loop) {
  struct log *log = log_of(loop);
  log->text[log->length] = '\0';
  log->length = 0;
  return log->text;
}

size_t log_length(uv_loop_t *loop) {
  return log_of(loop)->length;
}

void log_handle(uv_handle_t *handle) {
  log_text(handle->loop, handle->data);
}

void log_timer(uv_timer_t *timer) {
  log_handle(HANDLE(timer));
}

void log_async(uv_async_t *async) {
  log_handle(HANDLE(async));
}

void ignore_timer(UNUSED uv_timer_t *timer) {
}

void empty_job(UNUSED uv_work_t *request) {
}

void nap(UNUSED uv_work_t *request) {
  uv_sleep(5);
}

void free_handle(uv_handle_t *handle) {
  free(handle);
}

uv_timer_t *start_timer(uv_loop_t *loop, const char *name, uv_timer_cb callback,
                        uint64_t timeout_ms, uint64_t repeat_ms) {
  uv_timer_t *timer = NEW(uv_timer_t);
  timer->data = (void *)name;
  assert_ok(uv_timer_init(loop, timer));
  assert_ok(uv_timer_start(timer, callback ? callback : log_timer, timeout_ms, repeat_ms));
  return timer;
}

uv_async_t *start_async(uv_loop_t *loop, const char *name, uv_async_cb callback) {
  uv_async_t *async = NEW(uv_async_t);
  async->data = (void *)name;
  assert_ok(uv_async_init(loop, async, callback ? callback : log_async));
  return async;
}

#define DEFINE_START(phase)                                                                    \
  static void log_##phase(uv_##phase##_t *handle) {                                            \
    log_handle(HANDLE(handle));                                                                \
  }                                                                                            \
  uv_##phase##_t *start_##phase(uv_loop_t *loop, const char *name, uv_##phase##_cb callback) { \
    uv_##phase##_t *handle = NEW(uv_##phase##_t);                                              \
    handle->data = (void *)name;                                                               \
    assert_ok(uv_##phase##_init(loop, handle));                                                \
    assert_ok(uv_##phase##_start(handle, callback ? callback : log_##phase));                  \
    return handle;                                                                             \
  }

DEFINE_START(idle)
DEFINE_START(prepare)
DEFINE_START(check)

void *new_request(uv_req_type type) {
  uv_req_t *request = fixture_alloc(uv_req_size(type));
  request->data = NEW(struct outcome);
  return request;
}

void record_outcome(void *request, int status) {
  static unsigned callbacks;
  struct outcome *outcome = OUTCOME((uv_req_t *)request);
  assert_false(outcome->done);
  *outcome = (struct outcome){true, status, ++callbacks};
}

int await(uv_loop_t *loop, const void *request) {
  const struct outcome *outcome = OUTCOME((const uv_req_t *)request);
  RUN_UNTIL(loop, outcome->done);
  return outcome->status;
}

void record_write(uv_write_t *request, int status) {
  record_outcome(request, status);
}

void record_connect(uv_connect_t *request, int status) {
  record_outcome(request, status);
}

void record_shutdown(uv_shutdown_t *request, int status) {
  record_outcome(request, status);
}

void record_work(uv_work_t *request, int status) {
  record_outcome(request, status);
}

void record_send(uv_udp_send_t *request, int status) {
  record_outcome(request, status);
}

void record_random(uv_random_t *request, int status, UNUSED void *bytes, UNUSED size_t size) {
  record_outcome(request, status);
}

void record_lookup(uv_getaddrinfo_t *request, int status, struct addrinfo *addresses) {
  assert_true(status ? !addresses : addresses != NULL);
  uv_freeaddrinfo(addresses);
  record_outcome(request, status);
}

void record_fs(uv_fs_t *request) {
  record_outcome(request, (int)request->result);
  uv_fs_req_cleanup(request);
}
