/* The facts that sysconf and the clocks give on most systems. */
#include "core/basics.h"
#include "core/os_lookup.h"
#include "unix/descriptor.h"
#include "unix/facts.h"

#include <unistd.h>

/* The most that one call of getentropy gives. */
#define ENTROPY_MAX 256U

static uint64_t bytes_of(int pages_name) {
  long pages = sysconf(pages_name);
  return pages < 0 ? 0 : (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE);
}

uint64_t uv_get_total_memory(void) {
  return bytes_of(_SC_PHYS_PAGES);
}

uint64_t uv_get_free_memory(void) {
  return bytes_of(_SC_AVPHYS_PAGES);
}

/* POSIX leaves this clock's start open, and systems take the boot. */
int gy_os_uptime(double *seconds) {
  *seconds = (double)uv_hrtime() / 1e9;
  return 0;
}

/* Each system that has /proc puts the link somewhere else. */
int gy_program_path(char path[PATH_MAX]) {
  static const char *const links[] = {"/proc/self/exe", "/proc/self/path/a.out",
                                      "/proc/curproc/file"};
  for (size_t i = 0; i < GY_COUNT(links); i++) {
    ssize_t length = readlink(links[i], path, PATH_MAX - 1);
    if (length > 0) {
      path[length] = '\0';
      return 0;
    }
  }
  return UV_ENOSYS;
}

int gy_os_random(void *buffer, size_t size, bool may_block) {
  if (!may_block)
    return UV_EAGAIN;
  for (size_t done = 0; done < size; done += ENTROPY_MAX)
    if (getentropy((char *)buffer + done, GY_MIN(size - done, ENTROPY_MAX)) != 0)
      return -errno;
  return 0;
}
