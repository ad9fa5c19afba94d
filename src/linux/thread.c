/* Threads: names and nice values. */
#include "unix/thread.h"

#include <sched.h>
#include <sys/auxv.h>

enum { NAME_SIZE = 16 };

bool gy_thread_has_own_nice(int policy) {
  return policy == SCHED_OTHER || policy == SCHED_BATCH;
}

bool gy_is_privileged_exec(void) {
  return getauxval(AT_SECURE) != 0;
}

int gy_thread_set_name(const char *name) {
  char cut[NAME_SIZE];
  (void)snprintf(cut, sizeof(cut), "%s", name);
  return -pthread_setname_np(pthread_self(), cut);
}

int gy_thread_get_name(pthread_t thread, char name[GY_THREAD_NAME_SIZE]) {
  return -pthread_getname_np(thread, name, GY_THREAD_NAME_SIZE);
}

/* top and pgrep show this name instead. */
void gy_announce_title(const char *title) {
  gy_thread_set_name(title);
}
