/* Facts that come from /proc, /sys and /etc, against stand-ins whose answers are known. */
#include "support.h"
#include "support/private_files.h"

#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#define MIB (UINT64_C(1) << 20)
#define V1_UNLIMITED "9223372036854771712\n"

/* The hierarchy is then whatever the test puts under "groups". */
static void join_groups(const char *membership) {
  isolate();
  replace_file("/proc/self/cgroup", membership);
  replace_file("/proc/meminfo", "MemTotal:  8388608 kB\nMemFree:  1024 kB\n"
                                "MemAvailable:  4194304 kB\n");
  assert_ok(mkdir("groups", 0700));
  cover("/sys/fs/cgroup", "groups");
}

static void expect_limits(uint64_t constrained, uint64_t available) {
  assert_int_equal(uv_get_constrained_memory(), constrained);
  assert_int_equal(uv_get_available_memory(), available);
}

TEST_IN_CHILD(memory_with_no_controller) {
  join_groups("0::/\n");
  assert_int_equal(uv_get_total_memory(), 8192 * MIB);
  assert_int_equal(uv_get_free_memory(), 4096 * MIB);
  expect_limits(0, 4096 * MIB);
}

TEST_IN_CHILD(memory_limit_of_cgroup_v2) {
  join_groups("0::/a b:c\n");
  put_file("groups/a b:c/memory.max", "max\n");
  put_file("groups/a b:c/memory.high", "max\n");
  put_file("groups/a b:c/memory.current", "1048576\n");
  expect_limits(UINT64_MAX, 4096 * MIB);
  put_file("groups/a b:c/memory.max", "10485760\n");
  expect_limits(10 * MIB, 9 * MIB);
  put_file("groups/a b:c/memory.high", "5242880\n");
  expect_limits(5 * MIB, 4 * MIB);
  put_file("groups/a b:c/memory.current", "6291456\n");
  expect_limits(5 * MIB, 0);
}

TEST_IN_CHILD(memory_limit_of_cgroup_v1) {
  join_groups("5:memory_not:/other\n4:memory:/job\n0::/\n");
  put_file("groups/memory/job/memory.limit_in_bytes", "10485760\n");
  put_file("groups/memory/job/memory.soft_limit_in_bytes", V1_UNLIMITED);
  put_file("groups/memory/job/memory.usage_in_bytes", "1048576\n");
  expect_limits(10 * MIB, 9 * MIB);
  put_file("groups/memory/job/memory.limit_in_bytes", V1_UNLIMITED);
  expect_limits(UINT64_MAX, 4096 * MIB);
}

TEST_IN_CHILD(memory_limits_of_groups_above_count) {
  DIFFERS_FROM_LIBUV("it reads only the innermost group");
  join_groups("0::/pod/box/task\n");
  put_file("groups/pod/memory.max", "20971520\n");
  put_file("groups/pod/memory.current", "18874368\n");
  put_file("groups/pod/box/memory.max", "10485760\n");
  put_file("groups/pod/box/memory.current", "1048576\n");
  put_file("groups/pod/box/task/memory.max", "max\n");
  expect_limits(10 * MIB, 2 * MIB);
}

TEST_IN_CHILD(memory_limit_when_only_a_subtree_is_mounted) {
  DIFFERS_FROM_LIBUV("it misses a group inside the container");
  join_groups("4:memory:/docker/1234/task\n");
  put_file("groups/memory/memory.limit_in_bytes", "20971520\n");
  put_file("groups/memory/task/memory.limit_in_bytes", "10485760\n");
  assert_int_equal(uv_get_constrained_memory(), 10 * MIB);
}

TEST_IN_CHILD(malformed_groups_set_no_limit) {
  DIFFERS_FROM_LIBUV("it guesses");
  static const char *const lines[] = {"", ":", "0:", "0::", "x\n\n::\n", "0::/..\n", "0::/../a"};
  join_groups("0::/\n");
  put_file("groups/memory.max", "18446744073709551617\n");
  expect_limits(UINT64_MAX, 4096 * MIB);
  put_file("groups/memory.max", "1048576\n");
  for (size_t i = 0; i < COUNT_OF(lines); i++) {
    put_file("proc/self/cgroup", lines[i]);
    expect_limits(0, 4096 * MIB);
  }
}

static unsigned several_cpus(void) {
  cpu_set_t set;
  if (sched_getaffinity(0, sizeof(set), &set) || CPU_COUNT(&set) < 2)
    skip_because("a quota shows only with several CPUs");
  return (unsigned)CPU_COUNT(&set);
}

TEST_IN_CHILD(cpu_quota_of_cgroup_v2) {
  unsigned cpus = several_cpus();
  join_groups("0::/pod/box\n");
  put_file("groups/pod/cgroup.controllers", "cpu\n");
  put_file("groups/pod/box/cgroup.controllers", "cpu\n");
  put_file("groups/pod/box/cpu.max", "max 100000\n");
  assert_int_equal(uv_available_parallelism(), cpus);
  put_file("groups/pod/box/cpu.max", "250000 100000\n");
  assert_int_equal(uv_available_parallelism(), 2);
  put_file("groups/pod/cpu.max", "150000 100000\n");
  assert_int_equal(uv_available_parallelism(), 1);
}

TEST_IN_CHILD(cpu_quota_of_a_cgroup_v1_above_counts) {
  DIFFERS_FROM_LIBUV("it misses this quota");
  unsigned cpus = several_cpus();
  join_groups("3:cpuset:/other\n2:cpuacct,cpu:/pod/box\n");
  put_file("groups/cpu/pod/box/cpu.cfs_quota_us", "-1\n");
  put_file("groups/cpu/pod/box/cpu.cfs_period_us", "100000\n");
  assert_int_equal(uv_available_parallelism(), cpus);
  put_file("groups/cpu/pod/cpu.cfs_quota_us", "20000\n");
  put_file("groups/cpu/pod/cpu.cfs_period_us", "100000\n");
  assert_int_equal(uv_available_parallelism(), 1);
}

TEST_IN_CHILD(cpu_info_pairs_times_with_models) {
  DIFFERS_FROM_LIBUV("it knows one architecture's format at a time");
  isolate();
  replace_file("/proc/stat", "cpu  9 9 9 9 9 9 9\ncpu0 1 2 3 4 5 6 7\ncpu2 0 0 0 0 0 0 0\n"
                             "cpu3 0 0 0 0 0 0 0\ncpu10 100 0 0 0 0 0 0\nintr 1 2 3 4 5 6 7\n");
  replace_file("/proc/cpuinfo", "processor\t: 0\ncpu family\t: 6\nmodel name\t: First one\n\n"
                                "processor\t: 3\nBogoMIPS\t: 50\n\n"
                                "processor\t: 10\nCPU part\t: 0xd0c\n");
  uv_cpu_info_t *cpus;
  int count;
  assert_ok(uv_cpu_info(&cpus, &count));
  assert_int_equal(count, 4);
  assert_string_equal(cpus[0].model, "First one");
  assert_string_equal(cpus[1].model, "unknown");
  assert_string_equal(cpus[2].model, "unknown");
  assert_string_equal(cpus[3].model, "Neoverse-N1");
  uint64_t tick_ms = 1000 / (uint64_t)sysconf(_SC_CLK_TCK);
  struct uv_cpu_times_s times = {tick_ms, 2 * tick_ms, 3 * tick_ms, 4 * tick_ms, 6 * tick_ms};
  assert_memory_equal(&cpus[0].cpu_times, &times, sizeof(times));
  assert_int_equal(cpus[3].cpu_times.user, 100 * tick_ms);
  uv_free_cpu_info(cpus, count);
}

TEST_IN_CHILD(group_may_have_any_number_of_members) {
  enum { MEMBERS = 3000 };
  char *line = NEW_ARRAY(char, MEMBERS * 12);
  int length = sprintf(line, "crowd:x:4242:");
  for (int i = 0; i < MEMBERS; i++)
    length += sprintf(line + length, "user%d%c", i, i + 1 < MEMBERS ? ',' : '\n');
  isolate();
  replace_file("/etc/group", line);
  uv_group_t group;
  assert_ok(uv_os_get_group(&group, 4242));
  assert_string_equal(group.groupname, "crowd");
  assert_string_equal(group.members[0], "user0");
  assert_string_equal(group.members[MEMBERS - 1], "user2999");
  assert_null(group.members[MEMBERS]);
  uv_os_free_group(&group);
}

TEST(resident_memory_grows_with_pages_touched) {
  size_t size = 16 * MIB;
  char *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  assert_true(pages != MAP_FAILED);
  size_t before;
  size_t after;
  assert_ok(uv_resident_set_memory(&before));
  memset(pages, 1, size);
  assert_ok(uv_resident_set_memory(&after));
  assert_ok(munmap(pages, size));
  assert_true(after >= before + size / 2);
}

TEST_IN_CHILD(title_covers_the_arguments_and_no_more) {
  static char memory[] = "program\0--flag\0environment";
  char *argv[] = {memory, memory + 8, NULL};
  char title[32];
  assert_status(uv_set_process_title("early"), UV_ENOBUFS);
  assert_status(uv_get_process_title(title, sizeof(title)), UV_ENOBUFS);
  char **copy = uv_setup_args(2, argv);
  assert_status(uv_get_process_title(title, 7), UV_ENOBUFS);
  assert_ok(uv_get_process_title(title, 8));
  assert_string_equal(title, "program");

  assert_ok(uv_set_process_title("%s is longer than the arguments"));
  assert_ok(uv_get_process_title(title, sizeof(title)));
  assert_string_equal(title, "%s is longer t");
  assert_ok(uv_set_process_title("short"));
  assert_memory_equal(memory, "short\0\0\0\0\0\0\0\0\0\0environment", sizeof(memory));
  uv_thread_t self = uv_thread_self();
  assert_ok(uv_thread_getname(&self, title, sizeof(title)));
  assert_string_equal(title, "short");

  assert_string_equal(copy[0], "program");
  assert_string_equal(copy[1], "--flag");
  assert_null(copy[2]);
}
