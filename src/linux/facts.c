/* Facts about the process and the machine that each system gives in its own way. */
#include "unix/facts.h"
#include "core/basics.h"
#include "core/os_lookup.h"
#include "linux/cgroup.h"
#include "linux/proc.h"

#include <netpacket/packet.h>
#include <sys/random.h>
#include <sys/sysinfo.h>
#include <time.h>
#include <unistd.h>

int gy_os_exepath(char *buffer, size_t *size) {
  ssize_t length = *size > 1 ? readlink("/proc/self/exe", buffer, GY_MIN(*size - 1, PATH_MAX)) : 0;
  if (length == -1)
    return -errno;
  buffer[length] = '\0';
  *size = (size_t)length;
  return 0;
}

int gy_os_uptime(double *seconds) {
  struct timespec now;
  if (clock_gettime(CLOCK_BOOTTIME, &now))
    return -errno;
  *seconds = (double)now.tv_sec + (double)now.tv_nsec / 1e9;
  return 0;
}

int gy_os_resident_bytes(size_t *bytes) {
  char text[128];
  int error = gy_read_start("/proc/self/statm", text, sizeof(text));
  if (error)
    return error;
  const char *rest = text;
  uint64_t mapped_pages;
  uint64_t resident_pages;
  if (!gy_take_number(&rest, &mapped_pages) || !gy_take_number(&rest, &resident_pages))
    return UV_EINVAL;
  *bytes = (size_t)resident_pages * (size_t)sysconf(_SC_PAGESIZE);
  return 0;
}

/* /proc/meminfo comes first: only it counts the cache that can be given back, and containers put
 * their own figures there. */
static uint64_t memory_bytes(bool total) {
  char text[512];
  if (gy_read_start("/proc/meminfo", text, sizeof(text)) == 0)
    for (const char *line = text; *line; line = gy_next_line(line)) {
      const char *value = gy_line_value(line, total ? "MemTotal" : "MemAvailable");
      uint64_t kib;
      if (value && gy_take_number(&value, &kib))
        return kib * 1024;
    }
  struct sysinfo info;
  return sysinfo(&info) ? 0 : (uint64_t)(total ? info.totalram : info.freeram) * info.mem_unit;
}

uint64_t uv_get_total_memory(void) {
  return memory_bytes(true);
}

uint64_t uv_get_free_memory(void) {
  return memory_bytes(false);
}

uint64_t uv_get_constrained_memory(void) {
  return gy_cgroup_memory_limit();
}

uint64_t uv_get_available_memory(void) {
  uint64_t left = gy_cgroup_memory_left();
  uint64_t unused = uv_get_free_memory();
  return GY_MIN(left, unused);
}

const void *gy_hardware_address(const struct sockaddr *address, size_t *size) {
  if (address->sa_family != AF_PACKET)
    return NULL;
  const struct sockaddr_ll *link = (const struct sockaddr_ll *)address;
  *size = link->sll_halen;
  return link->sll_addr;
}

int gy_os_random(void *buffer, size_t size, bool may_block) {
  for (size_t done = 0; done < size;) {
    ssize_t count = getrandom((char *)buffer + done, size - done, may_block ? 0 : GRND_NONBLOCK);
    if (count > 0)
      done += (size_t)count;
    else if (errno != EINTR)
      return -errno;
  }
  return 0;
}
