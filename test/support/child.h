/* A child, and what was seen of it. */
#ifndef TEST_SUPPORT_CHILD_H
#define TEST_SUPPORT_CHILD_H

#include "support/record.h"

struct child {
  uv_process_t process;
  uv_process_options_t options;
  uv_stdio_container_t stdio[6];
  char *args[6];
  int exits;
  int64_t status;
  int signal;
};

/* Not started yet, so that the test can change its options. */
struct child *new_child(const char *file, const char *first, const char *second);
/* The same for a CHILD piece of this program. */
#define PIECE(name) new_piece(&test_##name)
struct child *new_piece(const struct test *piece);
int start(uv_loop_t *loop, struct child *child);
/* Its exit status, or 128 plus its signal. */
int64_t await_exit(uv_loop_t *loop, const struct child *child);
/* Starts it and awaits its exit. */
int64_t run(uv_loop_t *loop, struct child *child);
/* Starts it, expects it to succeed, and returns its standard output. */
const char *output_of(uv_loop_t *loop, struct child *child);

/* Asks for a pipe that works both ways. */
uv_stream_t *pipe_at(uv_loop_t *loop, struct child *child, int fd);
void inherit_at(struct child *child, int fd, int source);

/* Starts reading, with room for any output of a test's child. */
struct reader *collect(uv_stream_t *stream);
void send_text(uv_stream_t *stream, const char *text);

/* Unix. */

struct child *shell(const char *script);
/* Returns once it has ended, with the loop none the wiser. */
void await_zombie(const struct child *child);

#endif
