/* Facts about the machine, for a system with no control groups. unix/facts.h has the rest. */
#include "core/basics.h"
#include "core/memory.h"
#include "unix/facts.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

int gy_os_exepath(char *buffer, size_t *size) {
  char path[PATH_MAX];
  int error = gy_program_path(path);
  if (error)
    return error;
  *size = strnlen(path, *size - 1);
  memcpy(buffer, path, *size);
  buffer[*size] = '\0';
  return 0;
}

uint64_t uv_get_constrained_memory(void) {
  return 0;
}

uint64_t uv_get_available_memory(void) {
  return uv_get_free_memory();
}

unsigned int uv_available_parallelism(void) {
  int mask_size = uv_cpumask_size();
  char *mask = mask_size > 0 ? gy_malloc((size_t)mask_size) : NULL;
  uv_thread_t self = uv_thread_self();
  unsigned allowed = 0;
  if (mask && uv_thread_getaffinity(&self, mask, (size_t)mask_size) == 0)
    for (int cpu = 0; cpu < mask_size; cpu++)
      allowed += mask[cpu] != 0;
  gy_free(mask);
  return allowed ? allowed : gy_online_cpus();
}

int gy_os_cpu_info(uv_cpu_info_t **cpu_infos, int *count) {
  unsigned total = gy_online_cpus();
  uv_cpu_info_t *cpus = gy_calloc(total, sizeof *cpus + GY_MODEL_SIZE);
  if (!cpus)
    return UV_ENOMEM;
  for (size_t i = 0; i < total; i++)
    cpus[i].model = memcpy((char *)(cpus + total) + i * GY_MODEL_SIZE, "unknown", sizeof "unknown");
  int error = gy_describe_cpus(cpus, total);
  if (error) {
    gy_free(cpus);
    return error;
  }
  *cpu_infos = cpus;
  *count = (int)total;
  return 0;
}

unsigned gy_online_cpus(void) {
  long count = sysconf(_SC_NPROCESSORS_ONLN);
  return (unsigned)GY_MAX(count, 1);
}
