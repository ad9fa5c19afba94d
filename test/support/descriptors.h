/* Descriptors and terminals, for tests on POSIX systems. */
#ifndef TEST_SUPPORT_DESCRIPTORS_H
#define TEST_SUPPORT_DESCRIPTORS_H

#include "support/record.h"

/* A pipe handle that has taken over the descriptor. */
uv_stream_t *open_pipe(uv_loop_t *loop, int fd);
/* The value of an integer option of the handle's socket. */
int option_of(const void *handle, int level, int name);

/* The two sides of a pseudo-terminal. */
struct pty {
  int driver;
  int terminal;
};
/* Skips the test if the system has none. */
struct pty open_pty(void);

#endif
