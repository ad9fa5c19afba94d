/* Facts about the process and the machine that every Unix gives in the same way. */
#include "core/memory.h"
#include "core/os_system.h"
#include "unix/descriptor.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

uv_pid_t uv_os_getpid(void) {
  return getpid();
}

uv_pid_t uv_os_getppid(void) {
  return getppid();
}

/* The caller's buffer is too small, and it has to be told what would do. */
static int measure_cwd(char *buffer, size_t *size) {
  for (size_t room = *size + 4096; room > *size; room *= 2) {
    char *path = gy_malloc(room);
    if (!path)
      break;
    int error = getcwd(path, room) ? gy_copy_out(path, strlen(path), buffer, size) : -errno;
    gy_free(path);
    if (error != UV_ERANGE)
      return error;
  }
  return UV_ENOMEM;
}

int gy_os_cwd(char *buffer, size_t *size) {
  const char *path = getcwd(buffer, *size);
  if (!path)
    return errno == ERANGE ? measure_cwd(buffer, size) : -errno;
  *size = strlen(path);
  return 0;
}

int gy_os_chdir(const char *path) {
  return gy_result(chdir(path));
}

static int usage_of(int who, uv_rusage_t *out) {
  struct rusage usage;
  if (getrusage(who, &usage))
    return -errno;
  *out = (uv_rusage_t){
      .ru_utime = {(long)usage.ru_utime.tv_sec, (long)usage.ru_utime.tv_usec},
      .ru_stime = {(long)usage.ru_stime.tv_sec, (long)usage.ru_stime.tv_usec},
      .ru_maxrss = (uint64_t)usage.ru_maxrss / GY_MAXRSS_PER_KIB,
      .ru_ixrss = (uint64_t)usage.ru_ixrss,
      .ru_idrss = (uint64_t)usage.ru_idrss,
      .ru_isrss = (uint64_t)usage.ru_isrss,
      .ru_minflt = (uint64_t)usage.ru_minflt,
      .ru_majflt = (uint64_t)usage.ru_majflt,
      .ru_nswap = (uint64_t)usage.ru_nswap,
      .ru_inblock = (uint64_t)usage.ru_inblock,
      .ru_oublock = (uint64_t)usage.ru_oublock,
      .ru_msgsnd = (uint64_t)usage.ru_msgsnd,
      .ru_msgrcv = (uint64_t)usage.ru_msgrcv,
      .ru_nsignals = (uint64_t)usage.ru_nsignals,
      .ru_nvcsw = (uint64_t)usage.ru_nvcsw,
      .ru_nivcsw = (uint64_t)usage.ru_nivcsw,
  };
  return 0;
}

int gy_os_rusage(bool thread_only, uv_rusage_t *usage) {
#ifdef RUSAGE_THREAD
  return usage_of(thread_only ? RUSAGE_THREAD : RUSAGE_SELF, usage);
#else
  return thread_only ? UV_ENOTSUP : usage_of(RUSAGE_SELF, usage);
#endif
}

int uv_os_gethostname(char *buffer, size_t *size) {
  struct utsname names;
  if (uname(&names) == -1)
    return -errno;
  return gy_copy_out(names.nodename, strlen(names.nodename), buffer, size);
}

#define COPY_FIELD(to, from, field) \
  (snprintf((to)->field, sizeof((to)->field), "%s", (from)->field) < (int)sizeof((to)->field))

int gy_os_uname(uv_utsname_t *buffer) {
  struct utsname names;
  if (uname(&names) == -1)
    return -errno;
  bool whole = COPY_FIELD(buffer, &names, sysname) && COPY_FIELD(buffer, &names, release) &&
               COPY_FIELD(buffer, &names, version) && COPY_FIELD(buffer, &names, machine);
  return whole ? 0 : UV_E2BIG;
}

void uv_loadavg(double avg[3]) {
  if (getloadavg(avg, 3) != 3)
    avg[0] = avg[1] = avg[2] = 0;
}
