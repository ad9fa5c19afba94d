#include "unix/path_search.h"

#include <string.h>
#include <uv.h>

#define USUAL_DIRECTORIES "/bin:/usr/bin"

static const char *path_of(char *const *environment) {
  static const char prefix[] = "PATH=";
  for (; environment && *environment; environment++)
    if (strncmp(*environment, prefix, sizeof prefix - 1) == 0)
      return *environment + sizeof prefix - 1;
  return USUAL_DIRECTORIES;
}

int gy_path_search_start(struct gy_path_search *search, const char *name,
                         char *const *environment) {
  search->name = name;
  search->directories = strchr(name, '/') ? "" : path_of(environment);
  if (strlen(name) >= sizeof search->candidate)
    return UV_ENAMETOOLONG;
  return *name ? 0 : UV_ENOENT;
}

bool gy_path_search_next(struct gy_path_search *search) {
  size_t name_size = strlen(search->name) + 1;
  while (search->directories) {
    const char *directory = search->directories;
    size_t length = strcspn(directory, ":");
    search->directories = directory[length] ? directory + length + 1 : NULL;
    /* An empty entry is the working directory. One too long for a path can hold no program. */
    size_t start = length ? length + 1 : 0;
    if (start + name_size > sizeof search->candidate)
      continue;
    memcpy(search->candidate, directory, length);
    search->candidate[length] = '/';
    memcpy(search->candidate + start, search->name, name_size);
    return true;
  }
  return false;
}
