/* The soak: an echo server in one process, and its clients and other work in another. */
#ifndef TEST_SOAK_H
#define TEST_SOAK_H

#include "support.h"

enum { PATTERN_SIZE = 1 << 19 };

/* gauge.c: a process's memory and descriptors, sampled through the run. */
void start_gauge(uv_loop_t *loop, uint64_t duration_ms);
/* Once the loop is closed: prints the figures, and asserts that they stayed flat. */
void judge_gauge(const char *who);

/* server.c: echoes on the listening socket until `control` ends. */
void serve(int listener, int control, uint64_t duration_ms);

/* chores.c: a signal and a file's round trip, each started again once it has ended. */
struct chores {
  uint64_t signals;
  uint64_t files;
};
const struct chores *start_chores(uv_loop_t *loop, const char *pattern);
void stop_chores(void);

#endif
