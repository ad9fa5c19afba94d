/* Refused system calls, and what Linux tells of a process's threads. */
#include "support/shortage.h"

#include <errno.h>
#include <glob.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

void refuse_system_call(long number, int error) {
  struct sock_filter rules[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (unsigned)number, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (unsigned)error),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  struct sock_fprog filter = {COUNT_OF(rules), rules};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) != 0 ||
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_TSYNC, &filter) != 0)
    skip_because("no seccomp filters here");
}

void use_one_cpu(void) {
  cpu_set_t cpus;
  CPU_ZERO(&cpus);
  CPU_SET((size_t)sched_getcpu(), &cpus);
  assert_return_code(sched_setaffinity(0, sizeof cpus, &cpus), errno);
}

long count_sleeps(void) {
  struct rusage usage;
  assert_return_code(getrusage(RUSAGE_SELF, &usage), errno);
  return usage.ru_nvcsw;
}

static bool first_word_is(const char *path, const char *expected) {
  char word[32];
  FILE *file = fopen(path, "r");
  if (!file)
    return false;
  bool equal = fscanf(file, "%31s", word) == 1 && strcmp(word, expected) == 0;
  (void)fclose(file);
  return equal;
}

int count_threads(const char *name) {
  glob_t found;
  int count = 0;
  assert_ok(glob("/proc/self/task/*/comm", GLOB_NOSORT, NULL, &found));
  for (size_t i = 0; i < found.gl_pathc; i++)
    count += !name || first_word_is(found.gl_pathv[i], name);
  globfree(&found);
  return count;
}
