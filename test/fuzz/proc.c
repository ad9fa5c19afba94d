/* The readers of /proc and the control groups, with the linker giving them files of ours. The input
 * is two files, with a zero byte between. */
#include "linux/proc.h"
#include "core/os_system.h"
#include "fuzz.h"
#include "linux/cgroup.h"
#include "linux/cpu.h"

#include <errno.h>
#include <stdio.h>

static const char *first_file;
static const char *other_files;

int __wrap_gy_read_whole(const char *path, char **text);
int __wrap_gy_read_start(const char *path, char *text, size_t size);
int __wrap_access(const char *path, int mode);

int __wrap_gy_read_whole(const char *path, char **text) {
  *text = strdup(strcmp(path, "/proc/cpuinfo") == 0 ? other_files : first_file);
  return 0;
}

int __wrap_gy_read_start(const char *path, char *text, size_t size) {
  require(strncmp(path, "/sys/fs/cgroup/", 15) == 0 || strstr(path, "/cpufreq/"));
  require(!strchr(path, '\n'));
  (void)snprintf(text, size, "%s", other_files);
  return 0;
}

int __wrap_access(const char *path, int mode) {
  return strlen(path) % 3 || mode ? -1 : 0;
}

static void set_files(const char *input, size_t size) {
  first_file = input;
  other_files = input + strlen(input) + (strlen(input) < size);
}

static bool read_number(const char **text, uint64_t *number) {
  const char *start = *text + strspn(*text, " \t");
  char *end;
  errno = 0;
  *number = strtoull(start, &end, 10);
  if (*start < '0' || *start > '9' || errno)
    return false;
  *text = end;
  return true;
}

FUZZ_TARGET(cpu) {
  const char *ours = input;
  const char *theirs = input;
  uint64_t numbers[2];
  bool found = read_number(&theirs, &numbers[0]);
  require(gy_take_number(&ours, &numbers[1]) == found && ours == theirs);
  require(!found || numbers[0] == numbers[1]);

  int expected = 0;
  for (const char *line = input; line; line = strchr(line, '\n') ? strchr(line, '\n') + 1 : NULL) {
    int fields = 0;
    if (strncmp(line, "cpu", 3) == 0 && line[3] != ' ')
      for (const char *rest = line + 3; read_number(&rest, numbers);)
        fields++;
    expected += fields >= 7;
  }
  uv_cpu_info_t *cpus;
  int count = 0;
  set_files(input, size);
  require(gy_os_cpu_info(&cpus, &count) == 0 && count == expected);
  for (int i = 0; i < count; i++) {
    const char *model = cpus[i].model;
    require(strlen(model) < GY_CPU_MODEL_SIZE && !strchr(model, '\n'));
    require(strstr(other_files, model) || strcmp(model, "unknown") == 0 ||
            strstr(other_files, "CPU part"));
  }
  free(cpus);
}

/* The first line that lists the controller wins, or else the last that lists none. */
static char *find_group(const char *text, const char *controller) {
  char *lines = strdup(text);
  char *group = NULL;
  bool listed = false;
  for (char *rest = lines, *line; !listed && (line = strsep(&rest, "\n"));) {
    strsep(&line, ":");
    char *list = strsep(&line, ":");
    if (!line || *line != '/')
      continue;
    bool unified = !*list;
    for (const char *name; (name = strsep(&list, ","));)
      listed |= strcmp(name, controller) == 0;
    if (listed || unified) {
      free(group);
      group = strdup(line);
    }
  }
  free(lines);
  return group;
}

FUZZ_TARGET(cgroup) {
  struct gy_membership member;
  char *group = find_group(input, "memory");
  require(gy_cgroup_parse(input, "memory", &member) == (group != NULL));
  require(!group || (member.length == strlen(group) && !memcmp(member.path, group, member.length)));

  uint64_t number;
  set_files(input, size);
  char start[64];
  const char *setting = start;
  (void)snprintf(start, sizeof start, "%s", other_files);
  uint64_t limit = gy_cgroup_memory_limit();
  require(group || limit == 0);
  require(limit == 0 || limit == UINT64_MAX || (read_number(&setting, &number) && limit == number));
  /* Every file says the same, so all of a limit is in use. */
  uint64_t left = gy_cgroup_memory_left();
  require(left == 0 || left == UINT64_MAX);
  require(uv_available_parallelism() >= 1);
  free(group);
}
