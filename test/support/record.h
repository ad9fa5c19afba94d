/* Ready-made handles and requests whose callbacks record what happened. */
#ifndef TEST_SUPPORT_RECORD_H
#define TEST_SUPPORT_RECORD_H

#include "support.h"

/* A loop's log is text that callbacks add to, so that one comparison checks their order. */
void log_text(uv_loop_t *loop, const char *text);
/* Compares the log, then empties it. */
#define assert_log(loop, expected) assert_string_equal(take_log(loop), expected)
const char *take_log(uv_loop_t *loop);
size_t log_length(uv_loop_t *loop);

/* These callbacks log their handle's `data`. */
void log_handle(uv_handle_t *handle);
void log_timer(uv_timer_t *timer);
void log_async(uv_async_t *async);

/* Callbacks with nothing to record. `nap` takes a few milliseconds. */
void ignore_timer(uv_timer_t *timer);
void empty_job(uv_work_t *request);
void nap(uv_work_t *request);
void free_handle(uv_handle_t *handle);

/* Started handles whose `data` is `name`. With no callback they log it. */
uv_timer_t *start_timer(uv_loop_t *loop, const char *name, uv_timer_cb callback,
                        uint64_t timeout_ms, uint64_t repeat_ms);
uv_idle_t *start_idle(uv_loop_t *loop, const char *name, uv_idle_cb callback);
uv_prepare_t *start_prepare(uv_loop_t *loop, const char *name, uv_prepare_cb callback);
uv_check_t *start_check(uv_loop_t *loop, const char *name, uv_check_cb callback);
uv_async_t *start_async(uv_loop_t *loop, const char *name, uv_async_cb callback);

/* How a request ended. A second callback fails the test. */
struct outcome {
  bool done;
  int status;
  unsigned rank; /* grows with each callback in the process */
};

/* Makes a request whose `data` is a new outcome. */
void *new_request(uv_req_type type);
#define OUTCOME(request) ((struct outcome *)(request)->data)
void record_outcome(void *request, int status);
/* Runs the loop until the request has ended, and returns its status. */
int await(uv_loop_t *loop, const void *request);

void record_write(uv_write_t *request, int status);
void record_connect(uv_connect_t *request, int status);
void record_shutdown(uv_shutdown_t *request, int status);
void record_work(uv_work_t *request, int status);
void record_send(uv_udp_send_t *request, int status);
void record_random(uv_random_t *request, int status, void *bytes, size_t size);
/* These two free the answer. */
void record_lookup(uv_getaddrinfo_t *request, int status, struct addrinfo *addresses);
void record_fs(uv_fs_t *request);

/* Streams. */

/* More than any system's socket buffers hold once shrink_buffers has been called. */
enum { FLOOD_SIZE = 1 << 20 };
void shrink_buffers(uv_stream_t *ends[2]);

uv_write_t *write_bytes(uv_stream_t *stream, const char *bytes, size_t size);
uv_write_t *write_text(uv_stream_t *stream, const char *text);
uv_shutdown_t *shut_down(uv_stream_t *stream);

/* The `data` of a stream that is being read. */
struct reader {
  char *bytes; /* followed by a zero */
  size_t size;
  size_t capacity;
  size_t chunk_size; /* the most that one buffer holds */
  int end;           /* UV_EOF or an error, once it has come */
};

struct reader *start_reading(uv_stream_t *stream, size_t capacity);
void reader_alloc(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buffer);
void reader_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer);
/* Sends a few bytes from one end and checks that they reach the other. */
void assert_connected(uv_stream_t *from, uv_stream_t *to);

/* A connection callback that logs "c", and leaves the connection waiting. */
void log_connection(uv_stream_t *listener, int status);
uv_tcp_t *new_tcp(uv_loop_t *loop);
uv_pipe_t *new_pipe(uv_loop_t *loop, bool ipc);
/* From a new handle, which is the request's `handle`. */
uv_connect_t *connect_to(uv_loop_t *loop, const void *address);
/* Waits for log_connection, then accepts into a new handle of the listener's type. */
uv_stream_t *accept_next(uv_stream_t *listener);

#endif
