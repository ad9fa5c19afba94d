/* The facts that POSIX has no way to ask for. */
#include "unix/facts.h"

int gy_os_resident_bytes(size_t *bytes) {
  (void)bytes;
  return UV_ENOSYS;
}

int gy_describe_cpus(uv_cpu_info_t *cpus, unsigned count) {
  (void)cpus, (void)count;
  return 0;
}

const void *gy_hardware_address(const struct sockaddr *address, size_t *size) {
  (void)address, (void)size;
  return NULL;
}
