/* POSIX gives a thread no name and no nice value. */
#include "unix/thread.h"

#include <unistd.h>

bool gy_thread_has_own_nice(int policy) {
  (void)policy;
  return false;
}

bool gy_is_privileged_exec(void) {
  return getuid() != geteuid() || getgid() != getegid();
}

int gy_thread_set_name(const char *name) {
  (void)name;
  return UV_ENOSYS;
}

int gy_thread_get_name(pthread_t thread, char name[GY_THREAD_NAME_SIZE]) {
  (void)thread, (void)name;
  return UV_ENOSYS;
}

void gy_announce_title(const char *title) {
  (void)title;
}
