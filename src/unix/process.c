/* A child's standard streams, and the calls on processes that need no handle. */
#include "core/os_process.h"
#include "unix/descriptor.h"

#include <stdlib.h>
#include <unistd.h>

/* Where the open descriptors can't be listed, those above this are not looked for. */
#define BLIND_SEARCH_LIMIT 65536

int gy_os_file_fd(uv_file file, gy_fd_t *fd) {
  *fd = file;
  return fcntl(file, F_GETFD) == -1 ? -errno : 0;
}

/* UV_NONBLOCK_PIPE has no effect, as in libuv on Unix: it is also UV_OVERLAPPED_PIPE, which Node
 * passes on every system, for children that expect to block. */
int gy_os_stdio_pipe(uv_stdio_flags flags, gy_fd_t *ours, unsigned *traits, gy_fd_t *theirs) {
  (void)flags;
  int ends[2];
  int error = gy_make_socketpair(SOCK_STREAM, 0, ends);
  if (error)
    return error;
  int end = gy_above_stdio(ends[0]);
  error = end < 0 ? end : gy_os_set_nonblocking(end, true);
  if (error) {
    if (end >= 0)
      gy_os_close(end);
    gy_os_close(ends[1]);
    return error;
  }
  *ours = end;
  *theirs = ends[1];
  *traits = GY_IO_SOCKET;
  return 0;
}

int uv_kill(int pid, int signum) {
  return gy_result(kill(pid, signum));
}

int gy_os_child_kill(struct gy_child *child, int signum) {
  return uv_kill(child->process->pid, signum);
}

static bool disable_listed(void) {
  DIR *listing = opendir("/proc/self/fd");
  if (!listing)
    return false;
  for (const struct dirent *entry = NULL; (entry = readdir(listing));)
    if (entry->d_name[0] != '.')
      (void)gy_set_cloexec((int)strtol(entry->d_name, NULL, 10), true);
  closedir(listing);
  return true;
}

void uv_disable_stdio_inheritance(void) {
  if (disable_listed())
    return;
  long limit = sysconf(_SC_OPEN_MAX);
  for (int fd = 0; fd < BLIND_SEARCH_LIMIT && (limit < 0 || fd < limit); fd++)
    (void)gy_set_cloexec(fd, true);
}
