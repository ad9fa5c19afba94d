/* Sharing a port, and I/O that can't block. */
#include "unix/descriptor.h"

#include <sys/syscall.h>
#include <unistd.h>

#ifndef RWF_NOWAIT
#define RWF_NOWAIT 0x8
#endif

int gy_os_reuse(gy_fd_t fd, enum gy_reuse how) {
  return gy_set_int_option(fd, SOL_SOCKET, how == GY_REUSE_BALANCED ? SO_REUSEPORT : SO_REUSEADDR,
                           1);
}

/* Pipes take RWF_NOWAIT from Linux 6.4. An offset of -1, in both its halves, means "none". */
ssize_t gy_transfer_nowait(int fd, const struct iovec *parts, int count, bool writing) {
  long result;
  GY_RETRY(result,
           syscall(writing ? SYS_pwritev2 : SYS_preadv2, fd, parts, count, -1L, -1L, RWF_NOWAIT));
  return result == -1 && (errno == ENOSYS || errno == EPERM) ? UV_ENOTSUP : gy_count(result);
}
