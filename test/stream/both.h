/* Tests that hold for a TCP connection and for a pipe alike. */
#ifndef TEST_STREAM_BOTH_H
#define TEST_STREAM_BOTH_H

#include "support/record.h"

static inline bool is_windows_pipe(const uv_stream_t *stream) {
  return ON_WINDOWS && stream->type == UV_NAMED_PIPE;
}

/* There the peer sees the end only once this side has heard all that it had to say. */
static inline void let_shutdown_through(uv_stream_t *stream) {
  if (is_windows_pipe(stream))
    start_reading(stream, 0);
}

/* Defines a test for each kind. The body gets the two ends of a connection, `ours` and `peer`. */
#define STREAM_TEST(name)                                                  \
  static void name(uv_loop_t *loop, uv_stream_t *ours, uv_stream_t *peer); \
  TEST(tcp_##name) {                                                       \
    uv_stream_t *ends[2];                                                  \
    tcp_pair(loop, ends);                                                  \
    shrink_buffers(ends);                                                  \
    name(loop, ends[0], ends[1]);                                          \
  }                                                                        \
  TEST(pipe_##name) {                                                      \
    uv_stream_t *ends[2];                                                  \
    pipe_pair(loop, false, ends);                                          \
    shrink_buffers(ends);                                                  \
    name(loop, ends[0], ends[1]);                                          \
  }                                                                        \
  static void name(UNUSED uv_loop_t *loop, uv_stream_t *ours, UNUSED uv_stream_t *peer)

#endif
