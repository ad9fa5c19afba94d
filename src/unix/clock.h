/* Times, for the Unix folders. */
#ifndef GY_UNIX_CLOCK_H
#define GY_UNIX_CLOCK_H

#include "core/basics.h"

#include <stdint.h>
#include <time.h>

static inline struct timespec gy_timespec(uint64_t time_ns) {
  return (struct timespec){.tv_sec = (time_t)(time_ns / GY_NS_PER_SECOND),
                           .tv_nsec = (long)(time_ns % GY_NS_PER_SECOND)};
}

#endif
