/* An exit descriptor is a kqueue that holds one EVFILT_PROC event. */
#include "bsd/kqueue.h"
#include "unix/exit_descriptor.h"

/* Only macOS has to be asked for the status. */
#ifndef NOTE_EXITSTATUS
#define NOTE_EXITSTATUS 0U
#endif

/* A child that has ended already gives UV_ESRCH, and is then reaped at once. */
int gy_exit_descriptor_open(pid_t pid) {
  int queue = gy_kqueue_open();
  if (queue < 0)
    return queue;
  int error =
      gy_kqueue_change(queue, &GY_KEVENT(pid, EVFILT_PROC, EV_ADD, NOTE_EXIT | NOTE_EXITSTATUS));
  if (error)
    gy_os_close(queue);
  return error ? error : queue;
}

int gy_exit_descriptor_status(int fd, int *status) {
  struct kevent found;
  if (gy_kqueue_take(fd, &found, 1) == 0)
    return UV_ESRCH;
  *status = (int)found.data;
  return 0;
}

bool gy_exit_descriptor_is_inherited(void) {
  return false;
}
