/* Exit descriptors as pidfds, which came with Linux 5.3. */
#include "linux/calls.h"
#include "unix/descriptor.h"
#include "unix/exit_descriptor.h"

#include <sys/ioctl.h>
#include <unistd.h>

/* The first version of the kernel's struct pidfd_info. Linux 6.15 added the status. */
struct process_info {
  uint64_t mask;
  uint64_t cgroup;
  uint32_t identities[11];
  int32_t wait_status;
};

#define GET_INFO _IOWR(0xFF, 11, struct process_info)
#define INFO_HAS_STATUS 0x8

int gy_exit_descriptor_open(pid_t pid) {
  return gy_above_stdio(gy_result((int)syscall(SYS_pidfd_open, pid, 0)));
}

int gy_exit_descriptor_status(int fd, int *status) {
  struct process_info info = {.mask = INFO_HAS_STATUS};
  /* ioctl's request is an int in musl, and this one does not fit. */
  if (syscall(SYS_ioctl, fd, (unsigned long)GET_INFO, &info))
    return -errno;
  *status = info.wait_status;
  return info.mask & INFO_HAS_STATUS ? 0 : UV_EAGAIN;
}

bool gy_exit_descriptor_is_inherited(void) {
  return true;
}
