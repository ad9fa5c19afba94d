/* Lists a batch of newly watched directories, a bounded step at a time. A step touches only its
 * scan, so it can run on any thread. */
#ifndef GY_CORE_WATCH_SCAN_H
#define GY_CORE_WATCH_SCAN_H

#include "core/watcher.h"

enum { GY_SCAN_DIRECTORIES = 64, GY_SCAN_FINDS = 1024, GY_SCAN_READ_ENTRIES = 32 };

struct gy_scan_directory {
  struct gy_node *node; /* only for the loop's thread; NULL once the node is freed */
  char *path;
  enum gy_owed owed;
  bool changed; /* since the time given, and that is still to be reported */
  enum gy_owed owed_below;
  int status;
};

/* An entry that is to be reported, or to be watched, or both. */
struct gy_scan_find {
  char *name;
  unsigned directory;
  int events;
  bool is_directory;
};

struct gy_scan {
  uv_req_t req;
  struct gy_watch *watch;
  uv_timespec_t since;
  struct gy_scan_directory directories[GY_SCAN_DIRECTORIES];
  unsigned count;
  unsigned listed; /* those before this one are finished */
  uv_dir_t *open;  /* that one, if it is begun */

  /* What the last step saw. */
  struct gy_scan_find finds[GY_SCAN_FINDS];
  unsigned found;
  unsigned entries;
  int root_error; /* UV_ENOENT if the root has moved */
  bool stepping;
};

void gy_scan_step(struct gy_scan *scan);
void gy_scan_drop_finds(struct gy_scan *scan);
/* Leaves it with no directories. */
void gy_scan_empty(struct gy_scan *scan);

#endif
