/* What every header needs: linkage, the system's types, and the private parts that handles and
 * requests embed. Names that start with gy_ or GY_ are not API. */
#ifndef GYRE_UV_BASE_H
#define GYRE_UV_BASE_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef _WIN32
#include "win.h"
#else
#include "unix.h"
#endif

#ifndef UV_EXTERN
#if defined(_WIN32) && defined(BUILDING_UV_SHARED)
#define UV_EXTERN __declspec(dllexport)
#elif defined(_WIN32) && defined(USING_UV_SHARED)
#define UV_EXTERN __declspec(dllimport)
#elif !defined(_WIN32) && defined(__GNUC__)
#define UV_EXTERN __attribute__((visibility("default")))
#else
#define UV_EXTERN
#endif
#endif

#ifdef __cplusplus
#define GY_BEGIN_DECLS extern "C" {
#define GY_END_DECLS }
#else
#define GY_BEGIN_DECLS
#define GY_END_DECLS
#endif

GY_BEGIN_DECLS

typedef struct uv_loop_s uv_loop_t;

/* A place in a circular list, or the list's head. */
struct gy_link {
  struct gy_link *next;
  struct gy_link *prev;
};

/* Something that any thread can leave in a loop's inbox. */
struct gy_note {
  struct gy_link link;
  void (*deliver)(uv_loop_t *loop, struct gy_note *note);
};

/* A request's place in the threadpool. Other requests use it for their status. */
struct gy_job {
  struct gy_note note;
  const struct gy_job_kind *kind;
  uv_loop_t *loop; /* NULL once it is abandoned */
  int status;
  int queued;
};

/* A descriptor that a loop watches. */
struct gy_io {
  struct gy_link ready_link;
  struct gy_link change_link;
  void (*dispatch)(uv_loop_t *loop, struct gy_io *io, unsigned events);
  uint8_t wanted;
  uint8_t armed;
  uint8_t ready;
  uint8_t traits;
  uint32_t owner_state;
  gy_fd_t fd;
  GY_IO_SYSTEM_FIELDS
};

/* A request's own copy of an array of buffers. */
struct gy_bufs {
  uv_buf_t *all;
  unsigned int count;
  unsigned int first; /* those before it have been written */
  uv_buf_t few[4];
};

GY_END_DECLS

#endif
