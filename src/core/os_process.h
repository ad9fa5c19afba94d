/* What process handles need of the system. Errors are UV_E* codes. */
#ifndef GY_CORE_OS_PROCESS_H
#define GY_CORE_OS_PROCESS_H

#include "core/backend.h"

#define GY_STANDARD_STREAMS 3

/* A child whose end has not been reported yet. The system's own record starts with this. */
struct gy_child {
  struct gy_note note;
  uv_process_t *process;
  int64_t exit_status;
  int term_signal;
};

/* What a child starts with. */
struct gy_launch {
  const uv_process_options_t *options;
  /* Entry N becomes its descriptor N, or is GY_NO_FD. gy_os_child_start may overwrite entries. */
  gy_fd_t *stdio;
  int stdio_count;  /* at least GY_STANDARD_STREAMS */
  gy_fd_t terminal; /* to be its controlling terminal, or GY_NO_FD */
};

/* The system's descriptor for a uv_file, if that is open. */
int gy_os_file_fd(uv_file file, gy_fd_t *fd);
/* Both ends for a UV_CREATE_PIPE entry. Ours is ready for gy_stream_open with `traits`. */
int gy_os_stdio_pipe(uv_stdio_flags flags, gy_fd_t *ours, unsigned *traits, gy_fd_t *theirs);

/* Acquires whatever following a child needs, so that nothing can fail once it runs. */
int gy_os_child_new(uv_loop_t *loop, struct gy_child **child);
/* Returns once the program runs, or has failed to and left no process behind. */
int gy_os_child_start(struct gy_child *child, const struct gy_launch *launch, int *pid);
/* Starts to watch for its end, which leads to one call of gy_child_ended. */
void gy_os_child_follow(struct gy_child *child);
int gy_os_child_kill(struct gy_child *child, int signum);
/* Stops watching, and leaves the process as it is. Harmless when repeated. It takes no lock,
 * as it may run in a fork handler. */
void gy_os_child_forget(struct gy_child *child);
void gy_os_child_free(struct gy_child *child);

/* The core's side: it calls back later, from the loop. */
void gy_child_ended(struct gy_child *child, int64_t exit_status, int term_signal);

#endif
