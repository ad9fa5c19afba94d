#include "common.h"

#include <stdio.h>
#include <stdlib.h>

uv_loop_t *loop;

static slot_t *slots;
static size_t slot_count;
static void (*start_request)(slot_t *slot);

[[gnu::constructor]] static void make_loop(void) {
  loop = uv_default_loop();
  CHECK(loop);
}

void run_loop(void) {
  OK(uv_run(loop, UV_RUN_DEFAULT));
}

void stop_when_drained(void) {
  if (!ops_pending())
    uv_stop(loop);
}

static void refill(slot_t *slot) {
  if (request_begin(&slot->began_ns))
    start_request(slot);
}

void slot_done(void *slot) {
  request_end(((slot_t *)slot)->began_ns);
  refill(slot);
}

size_t fs_result(uv_fs_t *request) {
  ssize_t result = request->result;
  OK(result);
  uv_fs_req_cleanup(request);
  return (size_t)result;
}

void fs_done(uv_fs_t *request) {
  fs_result(request);
  slot_done(request);
}

static void fill_slots_and_run(void) {
  for (size_t i = 0; i < slot_count; i++)
    refill(&slots[i]);
  run_loop();
}

void measure_in_flight(void (*start)(slot_t *slot), size_t data_size) {
  start_request = start;
  slot_count = parameter("flight", 1);
  slots = allocate(slot_count, sizeof *slots);
  for (size_t i = 0; i < slot_count; i++) {
    slots[i].data = uv_buf_init(make_pattern(data_size), (unsigned)data_size);
    (void)snprintf(slots[i].name, sizeof slots[i].name, "slot-%zu", i);
  }
  measure(fill_slots_and_run, 1);
}

static void run_other(void *other) {
  OK(uv_run(other, UV_RUN_DEFAULT));
}

void run_on_thread(uv_loop_t *other) {
  uv_thread_t thread;
  OK(uv_thread_create(&thread, run_other, other));
}

void lend_buffer(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buffer) {
  (void)handle;
  (void)suggested_size;
  static thread_local char space[READ_BUFFER_SIZE];
  *buffer = uv_buf_init(space, sizeof space);
}

static void on_written(uv_write_t *request, int status) {
  OK(status);
  free(request);
}

void write_bytes(void *stream, char *data, size_t size, void *passed) {
  uv_write_t *request = malloc(sizeof *request);
  uv_buf_t buffer = uv_buf_init(data, (unsigned)size);
  CHECK(request);
  OK(passed ? uv_write2(request, stream, &buffer, 1, passed, on_written)
            : uv_write(request, stream, &buffer, 1, on_written));
}

static void free_handle(uv_handle_t *handle) {
  free(handle);
}

void close_and_free(void *handle) {
  uv_close(handle, free_handle);
}
