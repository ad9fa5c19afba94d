/* Shared by the workloads written to libuv's API. They run on the default loop. */
#ifndef BENCH_UV_COMMON_H
#define BENCH_UV_COMMON_H

#include "harness.h"

#include <gyre.h>

/* One of the flight=N requests that a workload keeps going. The request comes first, so a
 * callback's argument is also its slot. */
typedef struct {
  union {
    uv_work_t work;
    uv_fs_t fs;
    uv_getaddrinfo_t lookup;
    uv_process_t process;
  };
  uint64_t began_ns;
  uv_file file;
  size_t count;  /* For the workload's own use. */
  uv_buf_t data; /* Of the size given to measure_in_flight. */
  char name[32]; /* A file name that no other slot has. */
} slot_t;

extern uv_loop_t *loop;

/* Calls start() on every slot, and again after each slot_done() while the budget lasts. */
void measure_in_flight(void (*start)(slot_t *slot), size_t data_size);
void slot_done(void *slot);

/* Releases a file request that must have succeeded. fs_done() also ends its slot's operation. */
size_t fs_result(uv_fs_t *request);
void fs_done(uv_fs_t *request);

void run_loop(void);

/* For workloads whose handles stay active: ends the pass once the last operation has ended. */
void stop_when_drained(void);

/* Runs `other` on a thread of its own for the rest of the process. */
void run_on_thread(uv_loop_t *other);

/* An allocation callback that lends the calling thread's one buffer. */
void lend_buffer(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buffer);

/* uv_write of bytes that outlive the write, passing `passed` along unless it is nullptr. */
void write_bytes(void *stream, char *data, size_t size, void *passed);

void close_and_free(void *handle);

#endif
