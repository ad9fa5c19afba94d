/* Threads, their priorities and their keys. */
#include "unix/thread.h"
#include "core/basics.h"
#include "core/os_system.h"
#include "unix/descriptor.h"

#include <limits.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
  STACK_WHEN_UNLIMITED = 2 << 20,
  /* musl's own minimum leaves no room for a signal frame. */
  STACK_FLOOR = 8192,
  NICE_PER_PRIORITY = -2,
};

/* A thread gets as much stack as the main one, whatever the libc's habit is. */
static size_t default_stack_size(void) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) || limit.rlim_cur == RLIM_INFINITY ||
      (uint64_t)limit.rlim_cur > SIZE_MAX / 2)
    return STACK_WHEN_UNLIMITED;
  return (size_t)limit.rlim_cur;
}

/* 0 if the size is beyond any address space. */
static size_t stack_size_for(size_t wanted) {
  size_t size = wanted ? wanted : default_stack_size();
  if (size > SIZE_MAX / 2)
    return 0;
  size_t page = (size_t)sysconf(_SC_PAGESIZE);
  size = GY_MAX(size, GY_MAX((size_t)PTHREAD_STACK_MIN, (size_t)STACK_FLOOR));
  return (size + page - 1) / page * page;
}

int gy_os_thread_create(uv_thread_t *thread, size_t stack_size, uv_thread_cb entry, void *arg) {
  pthread_attr_t attributes;
  int error = pthread_attr_init(&attributes);
  if (error)
    return -error;
  /* Nothing reads the thread's result, so it needs no wrapper to supply one. */
  void *(*start)(void *) = (void *(*)(void *))(void (*)(void))entry;
  error = pthread_attr_setstacksize(&attributes, stack_size_for(stack_size));
  if (!error)
    error = pthread_create(thread, &attributes, start, arg);
  pthread_attr_destroy(&attributes);
  return -error;
}

int uv_thread_join(uv_thread_t *tid) {
  return -pthread_join(*tid, NULL);
}

int uv_thread_detach(uv_thread_t *tid) {
  return -pthread_detach(*tid);
}

uv_thread_t uv_thread_self(void) {
  return pthread_self();
}

int uv_thread_equal(const uv_thread_t *t1, const uv_thread_t *t2) {
  return pthread_equal(*t1, *t2);
}

int gy_os_thread_set_name(const char *name) {
  char cut[GY_THREAD_NAME_SIZE];
  (void)snprintf(cut, sizeof(cut), "%s", name);
  return gy_thread_set_name(cut);
}

int gy_os_thread_get_name(uv_thread_t thread, char *name, size_t size) {
  char whole[GY_THREAD_NAME_SIZE];
  int error = gy_thread_get_name(thread, whole);
  if (!error)
    (void)snprintf(name, size, "%s", whole);
  return error;
}

struct schedule {
  int policy;
  struct sched_param parameters;
  bool ranked_by_nice;
};

static int get_schedule(uv_thread_t tid, struct schedule *schedule) {
  int error = pthread_getschedparam(tid, &schedule->policy, &schedule->parameters);
  schedule->ranked_by_nice =
      !error && gy_thread_has_own_nice(schedule->policy) && pthread_equal(tid, pthread_self());
  return -error;
}

int gy_os_thread_get_priority(uv_thread_t thread, int *priority) {
  struct schedule schedule;
  int error = get_schedule(thread, &schedule);
  if (error)
    return error;
  if (schedule.ranked_by_nice)
    return uv_os_getpriority(0, priority);
  *priority = schedule.parameters.sched_priority;
  return 0;
}

int gy_os_thread_set_priority(uv_thread_t thread, int priority) {
  struct schedule schedule;
  int error = get_schedule(thread, &schedule);
  if (error)
    return error;
  if (schedule.ranked_by_nice)
    return uv_os_setpriority(0, priority * NICE_PER_PRIORITY);

  /* The five levels divide the policy's range evenly. */
  int lowest = sched_get_priority_min(schedule.policy);
  int highest = sched_get_priority_max(schedule.policy);
  if (lowest == -1 || highest == -1)
    return -errno;
  int steps = UV_THREAD_PRIORITY_HIGHEST - UV_THREAD_PRIORITY_LOWEST;
  schedule.parameters.sched_priority =
      lowest + (highest - lowest) * (priority - UV_THREAD_PRIORITY_LOWEST) / steps;
  return -pthread_setschedparam(thread, schedule.policy, &schedule.parameters);
}

int gy_os_get_priority(uv_pid_t pid, int *priority) {
  errno = 0; /* -1 is a priority too */
  int nice_value = getpriority(PRIO_PROCESS, (gy_priority_id)pid);
  if (nice_value == -1 && errno)
    return -errno;
  *priority = nice_value;
  return 0;
}

int gy_os_set_priority(uv_pid_t pid, int priority) {
  return gy_result(setpriority(PRIO_PROCESS, (gy_priority_id)pid, priority));
}

void uv_once(uv_once_t *guard, void (*callback)(void)) {
  pthread_once(guard, callback);
}

int uv_key_create(uv_key_t *key) {
  return -pthread_key_create(key, NULL);
}

void uv_key_delete(uv_key_t *key) {
  pthread_key_delete(*key);
}

void *uv_key_get(uv_key_t *key) {
  return pthread_getspecific(*key);
}

void uv_key_set(uv_key_t *key, void *value) {
  pthread_setspecific(*key, value);
}
