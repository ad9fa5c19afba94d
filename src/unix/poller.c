#include "unix/poller.h"

#include "unix/clock.h"

#include <unistd.h>

#define LONGEST_WAIT_NS ((uint64_t)24 * 60 * 60 * GY_NS_PER_SECOND)

int gy_attach_pollable(struct gy_poller *poller, struct gy_io *io) {
  (void)poller;
  struct stat status;
  if (!(io->traits & GY_IO_FOREIGN))
    return 0;
  if (fstat(io->fd, &status) != 0)
    return -errno;
  if (S_ISSOCK(status.st_mode))
    io->traits |= GY_IO_SOCKET;
  return S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) ? UV_EPERM : 0;
}

struct timespec *gy_timeout_timespec(uint64_t timeout_ns, struct timespec *room) {
  if (timeout_ns == GY_FOREVER)
    return NULL;
  *room = gy_timespec(GY_MIN(timeout_ns, LONGEST_WAIT_NS));
  return room;
}

int gy_wake_pipe_open(struct gy_poller *poller) {
  int ends[2];
  int error = uv_pipe(ends, UV_NONBLOCK_PIPE, UV_NONBLOCK_PIPE);
  if (error)
    return error;
  for (int i = 0; i < 2; i++) {
    ends[i] = gy_above_stdio(ends[i]);
    if (ends[i] < 0) {
      gy_os_close(ends[1 - i]);
      return ends[i];
    }
  }
  poller->wake_fd = ends[1];
  return ends[0];
}

void gy_wake_pipe_close(struct gy_poller *poller, int watched_end) {
  gy_os_close(poller->wake_fd);
  gy_os_close(watched_end);
}

/* A pipe that is full wakes the loop as it is. */
void gy_wake_pipe_write(struct gy_poller *poller) {
  ssize_t result;
  GY_RETRY(result, write(poller->wake_fd, "", 1));
}

void gy_wake_pipe_drain(int watched_end) {
  char bytes[1024];
  while (read(watched_end, bytes, sizeof bytes) == sizeof bytes)
    continue;
}
