/* What macOS does in its own way. */
#include "bsd/facts.h"
#include "unix/thread.h"

#include <mach-o/dyld.h>
#include <mach/mach.h>
#include <stdlib.h>
#include <unistd.h>

int gy_program_path(char path[PATH_MAX]) {
  char given[PATH_MAX];
  if (_NSGetExecutablePath(given, &(uint32_t){sizeof given}) != 0)
    return UV_ENAMETOOLONG;
  return realpath(given, path) ? 0 : -errno;
}

int gy_os_resident_bytes(size_t *bytes) {
  struct mach_task_basic_info info;
  mach_msg_type_number_t size = MACH_TASK_BASIC_INFO_COUNT;
  if (task_info(mach_task_self(), MACH_TASK_BASIC_INFO, (task_info_t)&info, &size) != KERN_SUCCESS)
    return UV_EIO;
  *bytes = info.resident_size;
  return 0;
}

uint64_t uv_get_free_memory(void) {
  vm_statistics64_data_t memory;
  mach_msg_type_number_t size = HOST_VM_INFO64_COUNT;
  host_t host = mach_host_self();
  kern_return_t result = host_statistics64(host, HOST_VM_INFO64, (host_info64_t)&memory, &size);
  mach_port_deallocate(mach_task_self(), host);
  return result == KERN_SUCCESS ? (uint64_t)memory.free_count * vm_kernel_page_size : 0;
}

/* Apple's own processors tell no speed. */
int gy_describe_cpus(uv_cpu_info_t *cpus, unsigned count) {
  char model[GY_MODEL_SIZE] = "";
  uint64_t speed_hz = 0;
  (void)sysctlbyname("machdep.cpu.brand_string", model, &(size_t){sizeof model - 1}, NULL, 0);
  (void)sysctlbyname("hw.cpufrequency", &speed_hz, &(size_t){sizeof speed_hz}, NULL, 0);
  gy_name_cpus(cpus, count, model, (int)(speed_hz / 1000000));

  processor_info_array_t words;
  mach_msg_type_number_t word_count;
  natural_t listed;
  host_t host = mach_host_self();
  kern_return_t result =
      host_processor_info(host, PROCESSOR_CPU_LOAD_INFO, &listed, &words, &word_count);
  mach_port_deallocate(mach_task_self(), host);
  if (result != KERN_SUCCESS)
    return UV_EIO;
  for (unsigned i = 0; i < GY_MIN(count, listed); i++) {
    const unsigned *ticks = ((processor_cpu_load_info_t)words)[i].cpu_ticks;
    cpus[i].cpu_times =
        gy_cpu_times((struct uv_cpu_times_s){ticks[CPU_STATE_USER], ticks[CPU_STATE_NICE],
                                             ticks[CPU_STATE_SYSTEM], ticks[CPU_STATE_IDLE], 0});
  }
  vm_deallocate(mach_task_self(), (vm_address_t)words, word_count * sizeof *words);
  return 0;
}

int gy_thread_set_name(const char *name) {
  return -pthread_setname_np(name);
}

int gy_thread_get_name(pthread_t thread, char name[GY_THREAD_NAME_SIZE]) {
  return -pthread_getname_np(thread, name, GY_THREAD_NAME_SIZE);
}

/* ps reads the arguments where they lie. */
void gy_announce_title(const char *title) {
  (void)title;
}

/* sem_init is not implemented. Mach's semaphores can be posted from a signal handler too. */

int uv_sem_init(uv_sem_t *sem, unsigned int value) {
  if (value > INT_MAX)
    return UV_EINVAL;
  kern_return_t result = semaphore_create(mach_task_self(), sem, SYNC_POLICY_FIFO, (int)value);
  return result == KERN_SUCCESS ? 0 : UV_ENOMEM;
}

void uv_sem_destroy(uv_sem_t *sem) {
  semaphore_destroy(mach_task_self(), *sem);
}

void uv_sem_post(uv_sem_t *sem) {
  semaphore_signal(*sem);
}

void uv_sem_wait(uv_sem_t *sem) {
  while (semaphore_wait(*sem) == KERN_ABORTED)
    continue;
}

int uv_sem_trywait(uv_sem_t *sem) {
  return semaphore_timedwait(*sem, (mach_timespec_t){0, 0}) == KERN_SUCCESS ? 0 : UV_EAGAIN;
}
