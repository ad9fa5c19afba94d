/* Clocks. */
#ifndef GYRE_UV_TIME_H
#define GYRE_UV_TIME_H

#include "base.h"

GY_BEGIN_DECLS

typedef enum { UV_CLOCK_MONOTONIC, UV_CLOCK_REALTIME } uv_clock_id;

typedef struct {
  long tv_sec;
  long tv_nsec;
} uv_timespec_t;

typedef struct {
  int64_t tv_sec;
  int32_t tv_nsec;
} uv_timespec64_t;

typedef struct {
  long tv_sec;
  long tv_usec;
} uv_timeval_t;

typedef struct {
  int64_t tv_sec;
  int32_t tv_usec;
} uv_timeval64_t;

/* Monotonic nanoseconds from an arbitrary start. */
UV_EXTERN uint64_t uv_hrtime(void);
UV_EXTERN int uv_clock_gettime(uv_clock_id clock_id, uv_timespec64_t *ts);
UV_EXTERN int uv_gettimeofday(uv_timeval64_t *tv);
UV_EXTERN void uv_sleep(unsigned int msec);

GY_END_DECLS

#endif
