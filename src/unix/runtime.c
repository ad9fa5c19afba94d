/* What the loop and the pool need of the process that they run in. */
#include "core/os_thread.h"
#include "core/pool.h"
#include "unix/thread.h"

#include <sched.h>
#include <stdlib.h>
#include <uv.h>

void gy_os_yield(void) {
  sched_yield();
}

/* This stands beside gy_os_at_fork, which the pool calls, so that a static link that takes the
 * pool takes this too. The copy of the arguments stays, as other threads may still read it. */
__attribute__((destructor)) static void shut_down_at_exit(void) {
  gy_pool_shutdown();
}

int gy_os_at_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void)) {
  return -pthread_atfork(before, in_parent, in_child);
}

int gy_os_check_fork(void) {
  return 0;
}

int gy_os_check_profiler_signal(int signum) {
  return signum == SIGPROF ? 0 : UV_EINVAL;
}

bool gy_os_block_profiler(bool block) {
  sigset_t profiler;
  sigset_t before;
  sigemptyset(&profiler);
  sigaddset(&profiler, SIGPROF);
  pthread_sigmask(block ? SIG_BLOCK : SIG_UNBLOCK, &profiler, &before);
  return sigismember(&before, SIGPROF) == 1;
}

const char *gy_os_setting(const char *name) {
  const char *value = getenv(name);
  return value && *value && !gy_is_privileged_exec() ? value : NULL;
}

int uv_translate_sys_error(int sys_errno) {
  return sys_errno > 0 ? -sys_errno : sys_errno;
}
