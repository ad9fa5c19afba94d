#include "linux/cgroup.h"
#include "core/basics.h"
#include "core/memory.h"
#include "linux/proc.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define MOUNTS "/sys/fs/cgroup"
#define NO_LIMIT UINT64_MAX

static bool lists(const char *list, const char *end, const char *name) {
  size_t length = strlen(name);
  while (list < end) {
    size_t item_length = strcspn(list, ",:");
    if (item_length == length && memcmp(list, name, length) == 0)
      return true;
    list += item_length + 1;
  }
  return false;
}

/* A line is "id:controllers:path". The unified hierarchy's lists none, and has those that no other
 * line claims. */
bool gy_cgroup_parse(const char *text, const char *controller, struct gy_membership *found) {
  found->path = NULL;
  for (const char *line = text; *line; line = gy_next_line(line)) {
    const char *list = line + strcspn(line, ":\n");
    if (*list++ != ':')
      continue;
    const char *end = list + strcspn(list, ":\n");
    if (end[0] != ':' || end[1] != '/' || (end != list && !lists(list, end, controller)))
      continue;
    *found = (struct gy_membership){end + 1, strcspn(end + 1, "\n"), end == list};
    if (!found->unified)
      break;
  }
  return found->path != NULL;
}

/* The directory of one group on the way from this process's to the top. */
struct group {
  char path[PATH_MAX + NAME_MAX + 2];
  size_t length;
  size_t mount_length;
  bool unified;
  bool has_memory_files; /* this group or one below it */
};

/* A container may have only its own subtree mounted while the path is still given from the host's
 * root, so leading names are dropped until the directory exists. */
static bool locate(struct group *group, const char *controller, struct gy_membership member) {
  /* A group outside this cgroup namespace is not under the mount at all. */
  if (strncmp(member.path, "/..", 3) == 0 && strchr("/\n", member.path[3]))
    return false;
  group->unified = member.unified;
  group->mount_length =
      (size_t)snprintf(group->path, sizeof(group->path), MOUNTS "%s%s", member.unified ? "" : "/",
                       member.unified ? "" : controller);
  if (group->mount_length + member.length >= PATH_MAX)
    return false;
  const char *end = member.length > 1 ? member.path + member.length : member.path;
  for (const char *rest = member.path;; rest += 1 + strcspn(rest + 1, "/\n")) {
    group->length = group->mount_length + (size_t)(end - rest);
    memcpy(group->path + group->mount_length, rest, (size_t)(end - rest));
    group->path[group->length] = '\0';
    if (rest == end || access(group->path, F_OK) == 0)
      return true;
  }
}

/* The least that `measure` gives for the process's group and those above it. */
static uint64_t least(const char *controller, uint64_t (*measure)(struct group *),
                      struct group *group) {
  group->has_memory_files = false;
  char *text;
  if (gy_read_whole("/proc/self/cgroup", &text))
    return NO_LIMIT;
  struct gy_membership member;
  bool found = gy_cgroup_parse(text, controller, &member) && locate(group, controller, member);
  gy_free(text);

  uint64_t tightest = NO_LIMIT;
  while (found) {
    uint64_t value = measure(group);
    tightest = GY_MIN(tightest, value);
    found = group->length > group->mount_length;
    while (found && group->path[--group->length] != '/')
      continue;
  }
  return tightest;
}

/* What stands in a group's file. A value that is not a number, such as "max" or "-1", is no limit.
 */
struct setting {
  uint64_t first;
  uint64_t second;
  bool exists;
};

static struct setting read_setting(struct group *group, const char *name) {
  snprintf(group->path + group->length, sizeof(group->path) - group->length, "/%s", name);
  char text[64];
  const char *rest = text;
  struct setting setting = {NO_LIMIT, NO_LIMIT, !gy_read_start(group->path, text, sizeof(text))};
  if (setting.exists && gy_take_number(&rest, &setting.first))
    gy_take_number(&rest, &setting.second);
  return setting;
}

static uint64_t memory_limit(struct group *group) {
  struct setting hard =
      read_setting(group, group->unified ? "memory.max" : "memory.limit_in_bytes");
  if (!hard.exists)
    return NO_LIMIT;
  group->has_memory_files = true;
  struct setting soft =
      read_setting(group, group->unified ? "memory.high" : "memory.soft_limit_in_bytes");
  uint64_t limit = GY_MIN(hard.first, soft.first);
  /* Version 1 writes no limit as the most pages that it can count. */
  uint64_t page = (uint64_t)sysconf(_SC_PAGESIZE);
  uint64_t most_pages = sizeof(long) == 8 ? (uint64_t)LONG_MAX / page : (uint64_t)LONG_MAX;
  return limit / page >= most_pages ? NO_LIMIT : limit;
}

static uint64_t memory_left(struct group *group) {
  uint64_t limit = memory_limit(group);
  if (limit == NO_LIMIT)
    return NO_LIMIT;
  uint64_t used =
      read_setting(group, group->unified ? "memory.current" : "memory.usage_in_bytes").first;
  return used == NO_LIMIT ? limit : limit - GY_MIN(used, limit);
}

static uint64_t cpus(struct group *group) {
  struct setting quota = read_setting(group, group->unified ? "cpu.max" : "cpu.cfs_quota_us");
  if (quota.first == NO_LIMIT)
    return NO_LIMIT;
  uint64_t period = group->unified ? quota.second : read_setting(group, "cpu.cfs_period_us").first;
  return period == 0 || period == NO_LIMIT ? NO_LIMIT : quota.first / period;
}

uint64_t gy_cgroup_memory_limit(void) {
  struct group group;
  uint64_t limit = least("memory", memory_limit, &group);
  return group.has_memory_files ? limit : 0;
}

uint64_t gy_cgroup_memory_left(void) {
  struct group group;
  return least("memory", memory_left, &group);
}

uint64_t gy_cgroup_cpus(void) {
  struct group group;
  return least("cpu", cpus, &group);
}
