/* gyre_stream_gather_writes. */
#include "stream/both.h"

#include <gyre.h>

STREAM_TEST(gathered_writes_go_out_together_before_the_loop_waits) {
  uv_write_t *requests[3];
  struct reader *reader = start_reading(peer, 9);
  assert_ok(gyre_stream_gather_writes(ours, 1));
  for (int i = 0; i < 3; i++)
    requests[i] = write_text(ours, "abc");
  assert_int_equal(ours->write_queue_size, 9);
  assert_status(uv_try_write(ours, &(uv_buf_t){.base = "x", .len = 1}, 1), UV_EAGAIN);
  RUN_UNTIL(loop, reader->size > 0);
  assert_string_equal(reader->bytes, "abcabcabc");
  assert_ok(await(loop, requests[2]));
  assert_int_equal(OUTCOME(requests[2])->rank, OUTCOME(requests[0])->rank + 2);
}

static void write_once(uv_prepare_t *prepare) {
  write_text(prepare->data, "x");
  assert_ok(uv_prepare_stop(prepare));
}

STREAM_TEST(gathered_write_from_a_prepare_handle_is_not_left_behind) {
  struct reader *reader = start_reading(peer, 1);
  assert_ok(gyre_stream_gather_writes(ours, 1));
  start_prepare(loop, "", write_once)->data = ours;
  RUN_UNTIL(loop, reader->size == 1);
}

STREAM_TEST(gathered_writes_are_sent_by_close) {
  assert_ok(gyre_stream_gather_writes(ours, 1));
  uv_write_t *request = write_text(ours, "last");
  uv_close(HANDLE(ours), NULL);
  struct reader *reader = start_reading(peer, 4);
  RUN_UNTIL(loop, reader->end == UV_EOF);
  assert_string_equal(reader->bytes, "last");
  assert_ok(await(loop, request));
}

STREAM_TEST(gathered_writes_precede_a_shutdown_however_many) {
  enum { WRITES = 2048, SIZE = FLOOD_SIZE / WRITES };
  const char *bytes = new_pattern(FLOOD_SIZE);
  assert_ok(gyre_stream_gather_writes(ours, 1));
  for (size_t i = 0; i < WRITES; i++)
    write_bytes(ours, bytes + i * SIZE, SIZE);
  shut_down(ours);
  let_shutdown_through(ours);
  struct reader *reader = start_reading(peer, FLOOD_SIZE);
  RUN_UNTIL(loop, reader->end == UV_EOF);
  assert_int_equal(reader->size, FLOOD_SIZE);
  assert_memory_equal(reader->bytes, bytes, FLOOD_SIZE);
}

STREAM_TEST(gathering_turned_off_keeps_the_order) {
  struct reader *reader = start_reading(peer, 3);
  assert_ok(gyre_stream_gather_writes(ours, 1));
  write_text(ours, "a");
  assert_ok(gyre_stream_gather_writes(ours, 0));
  assert_ok(await(loop, write_text(ours, "b")));
  write_text(ours, "c");
  assert_int_equal(ours->write_queue_size, 0);
  RUN_UNTIL(loop, reader->size == 3);
  assert_string_equal(reader->bytes, "abc");
}
