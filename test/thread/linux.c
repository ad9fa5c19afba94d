/* What Linux lets a thread know and change about itself. */
#include "support.h"

#include <sched.h>
#include <sys/resource.h>

TEST_IN_CHILD(thread_name_is_cut_to_fit) {
  uv_thread_t self = uv_thread_self();
  char name[64];
  assert_ok(uv_thread_setname("a name of more than fifteen bytes"));
  assert_ok(uv_thread_getname(&self, name, sizeof(name)));
  assert_string_equal(name, "a name of more ");
  assert_ok(uv_thread_getname(&self, name, 4));
  assert_string_equal(name, "a n");
  assert_status(uv_thread_getname(&self, name, 0), UV_EINVAL);
  assert_status(uv_thread_setname(NULL), UV_EINVAL);
}

TEST_IN_CHILD(affinity_pins_a_thread_and_bounds_parallelism) {
  size_t size = (size_t)uv_cpumask_size();
  char *before = NEW_ARRAY(char, size);
  char *wanted = NEW_ARRAY(char, size);
  char *seen = NEW_ARRAY(char, size);
  uv_thread_t self = uv_thread_self();
  assert_status(uv_thread_getaffinity(&self, before, size - 1), UV_EINVAL);
  assert_ok(uv_thread_getaffinity(&self, before, size));
  assert_status(uv_thread_setaffinity(&self, wanted, NULL, size), UV_EINVAL);

  int cpu = uv_thread_getcpu();
  assert_in_range(cpu, 0, size - 1);
  wanted[cpu] = 1;
  assert_ok(uv_thread_setaffinity(&self, wanted, seen, size));
  assert_memory_equal(seen, before, size);
  assert_ok(uv_thread_getaffinity(&self, seen, size));
  assert_memory_equal(seen, wanted, size);
  assert_int_equal(uv_thread_getcpu(), cpu);
  assert_int_equal(uv_available_parallelism(), 1);
}

static void lower_own_priority(void *seen) {
  if (uv_thread_setpriority(uv_thread_self(), UV_THREAD_PRIORITY_LOWEST) == 0)
    uv_thread_getpriority(uv_thread_self(), seen);
}

TEST(thread_priority_is_its_own_nice_value) {
  int before = getpriority(PRIO_PROCESS, 0);
  if (before > 4)
    skip_because("only a privileged thread can become less nice");
  int seen = -1;
  uv_thread_t thread;
  assert_ok(uv_thread_create(&thread, lower_own_priority, &seen));
  assert_ok(uv_thread_join(&thread));
  assert_int_equal(seen, 4);
  assert_int_equal(getpriority(PRIO_PROCESS, 0), before);
  assert_status(uv_thread_setpriority(uv_thread_self(), 3), UV_EINVAL);
}

static void measure_stack(void *size) {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
    pthread_attr_getstacksize(&attributes, size);
    pthread_attr_destroy(&attributes);
  }
}

TEST_IN_CHILD(thread_stack_follows_the_limit) {
  struct rlimit limit;
  assert_ok(getrlimit(RLIMIT_STACK, &limit));
  limit.rlim_cur = 24 << 20;
  struct rlimit now;
  if (setrlimit(RLIMIT_STACK, &limit) || getrlimit(RLIMIT_STACK, &now) ||
      now.rlim_cur != limit.rlim_cur)
    skip_because("the stack limit can't be raised");
  size_t size = 0;
  uv_thread_t thread;
  assert_ok(uv_thread_create(&thread, measure_stack, &size));
  assert_ok(uv_thread_join(&thread));
  assert_true(size >= limit.rlim_cur);
}

static void wait_for_release(void *release) {
  uv_sem_wait(release);
}

TEST(priority_of_another_ordinary_thread_has_one_level) {
  uv_sem_t release;
  uv_thread_t thread;
  int priority = -1;
  if (sched_getscheduler(0) != SCHED_OTHER)
    skip_because("this process has another scheduling policy");
  assert_ok(uv_sem_init(&release, 0));
  assert_ok(uv_thread_create(&thread, wait_for_release, &release));
  assert_ok(uv_thread_setpriority(thread, UV_THREAD_PRIORITY_HIGHEST));
  assert_ok(uv_thread_getpriority(thread, &priority));
  assert_int_equal(priority, 0);
  assert_status(uv_thread_getpriority(thread, NULL), UV_EINVAL);
  uv_sem_post(&release);
  assert_ok(uv_thread_join(&thread));
  uv_sem_destroy(&release);
}
