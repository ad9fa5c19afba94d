#include "core/os_features.h"
#include "core/spin.h"
#include "linux/calls.h"
#include "linux/fs.h"
#include "unix/descriptor.h"
#include "unix/exit_descriptor.h"

#include <netinet/udp.h>
#include <sys/epoll.h>
#include <unistd.h>

static bool allows_pidfd(void) {
  int fd = gy_exit_descriptor_open(getpid());
  if (fd >= 0)
    gy_os_close(fd);
  return fd >= 0;
}

static bool allows_epoll_pwait2(void) {
  int epoll = epoll_create1(EPOLL_CLOEXEC);
  if (epoll == -1)
    return false;
  struct epoll_event event;
  const int64_t no_time[2] = {0, 0};
  bool allowed = syscall(SYS_epoll_pwait2, epoll, &event, 1, no_time, NULL, (size_t)0) == 0;
  gy_os_close(epoll);
  return allowed;
}

static bool allows_udp_segment(void) {
  int fd = -1;
  if (gy_os_socket(AF_INET, SOCK_DGRAM, &fd))
    return false;
  bool allowed = gy_set_int_option(fd, IPPROTO_UDP, UDP_SEGMENT, 1000) == 0;
  gy_os_close(fd);
  return allowed;
}

static bool allows_pipe_nowait(void) {
  int ends[2];
  char byte = 0;
  if (gy_make_pipe(ends))
    return false;
  bool allowed = gy_transfer_nowait(ends[1], &(struct iovec){&byte, 1}, 1, true) == 1;
  gy_os_close(ends[0]);
  gy_os_close(ends[1]);
  return allowed;
}

/* A file call that is allowed gets as far as finding that -1 is no descriptor. */

static bool allows_inline_files(void) {
  struct gy_statx facts;
  gy_mounts_update_survey();
  return gy_mounts_survey() == GY_SURVEY_SAFE &&
         gy_statx(-1, "", AT_EMPTY_PATH, &facts) == UV_EBADF;
}

static bool allows_cached_lookup(void) {
  return gy_openat2(-1, ".", O_PATH, 0, GY_RESOLVE_CACHED) == UV_EBADF;
}

static bool allows_file_nowait(void) {
  return gy_read_nowait(-1, NULL, 0, 0) == UV_EBADF;
}

static bool allows_cachestat(void) {
  return gy_cached_pages(-1, 0, 0) == UV_EBADF;
}

static bool allows_copy_file_range(void) {
  return gy_copy_file_range(-1, -1, NULL, 0) == UV_EBADF;
}

static bool allows_spinning(void) {
  return gy_cpu_count() > 1;
}

const struct gy_feature gy_os_features[] = {
    {"spinning", "hand-offs between threads without sleeping; needs two CPUs", allows_spinning},
    {"epoll_pwait2", "waits finer than a millisecond", allows_epoll_pwait2},
    {"UDP_SEGMENT", "a run of datagrams in one pass through the kernel", allows_udp_segment},
    {"RWF_NOWAIT on pipes", "pipe I/O in one call that can't block", allows_pipe_nowait},
    {"pidfd", "following a child without SIGCHLD", allows_pidfd},
    {"inline files", "cached local files without the pool", allows_inline_files},
    {"RESOLVE_CACHED", "inline stat and open", allows_cached_lookup},
    {"RWF_NOWAIT on files", "inline reads", allows_file_nowait},
    {"cachestat", "telling that a read is cached without starting it", allows_cachestat},
    {"copy_file_range", "copies that share blocks or stay on the server", allows_copy_file_range},
    {NULL, NULL, NULL},
};
