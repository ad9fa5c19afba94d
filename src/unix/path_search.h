/* Where a program's name may lead. Both calls are safe between vfork and exec. */
#ifndef GY_UNIX_PATH_SEARCH_H
#define GY_UNIX_PATH_SEARCH_H

#include <limits.h>
#include <stdbool.h>

struct gy_path_search {
  const char *name;
  const char *directories; /* those not tried yet; NULL after the last */
  char candidate[PATH_MAX];
};

/* Searches the PATH of `environment`, or the usual directories if it has none. A name with a slash
 * leads only to itself. Returns 0, UV_ENOENT for an empty name, or UV_ENAMETOOLONG. */
int gy_path_search_start(struct gy_path_search *search, const char *name, char *const *environment);
/* Sets `candidate` to the next path to try, or returns false. */
bool gy_path_search_next(struct gy_path_search *search);

#endif
