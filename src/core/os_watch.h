/* What uv_fs_event_t needs of the system. All of it is called on the loop's thread. */
#ifndef GY_CORE_OS_WATCH_H
#define GY_CORE_OS_WATCH_H

#include <stdbool.h>
#include <uv.h>

/* Names a watch. Adding one file twice may give one id, which is then removed once. */
typedef intptr_t gy_watch_id;
#define GY_NO_WATCH ((gy_watch_id)-1)

enum gy_tree_support {
  GY_TREES_UNSUPPORTED,
  GY_TREES_BY_DIRECTORY, /* the core watches each directory, led by gy_change.kind */
  GY_TREES_NATIVE,       /* one GY_WATCH_TREE watch gives names relative to its root */
};

enum gy_watch_scope {
  GY_WATCH_PATH,      /* a file, or a directory and its entries; links are followed */
  GY_WATCH_DIRECTORY, /* the same, but UV_ENOTDIR for a link or anything but a directory */
  GY_WATCH_TREE,
};

enum gy_change_kind {
  GY_CHANGE_PLAIN,
  GY_CHANGE_DIRECTORY_SEEN,    /* the entry is a directory that was made or altered */
  GY_CHANGE_DIRECTORY_MOVED,   /* a directory took this name, left it, or both */
  GY_CHANGE_DIRECTORY_REMOVED, /* the entry was a directory */
  GY_CHANGE_UNMOUNTED,
  GY_CHANGE_ENDED, /* the system has dropped the watch */
  GY_CHANGE_LOST,  /* of this watch, or of all with GY_NO_WATCH */
};

struct gy_change {
  gy_watch_id id;
  enum gy_change_kind kind;
  int events;       /* UV_RENAME and UV_CHANGE */
  const char *name; /* NULL for the watched thing itself */
};

/* One loop's watches. Each system defines it. */
struct gy_os_watcher;
typedef void (*gy_change_sink)(void *context, const struct gy_change *change);

/* Arranges for `io` to be dispatched while there are changes to read: through a descriptor that it
 * attaches, or by gy_io_defer. A failure leaves nothing behind. */
int gy_os_watcher_open(uv_loop_t *loop, struct gy_io *io, struct gy_os_watcher **watcher);
/* Ends every watch. With `forked`, this is a child, which must leave its parent's as they are. */
void gy_os_watcher_close(uv_loop_t *loop, struct gy_os_watcher *watcher, bool forked);
/* Passes on a bounded number of changes, oldest first, without blocking. */
void gy_os_watcher_read(struct gy_os_watcher *watcher, gy_change_sink sink, void *context);

/* UV_ENOSPC when the system's watches have run out. */
int gy_os_watch_add(struct gy_os_watcher *watcher, const char *path, enum gy_watch_scope scope,
                    gy_watch_id *id);
/* Changes that bear this id may still be read afterwards. */
void gy_os_watch_remove(struct gy_os_watcher *watcher, gy_watch_id id);

enum gy_tree_support gy_os_watch_trees(void);
/* For GY_TREES_BY_DIRECTORY: a time that no file changed from now on has a ctime before, and as
 * late as the system can make it. */
uv_timespec_t gy_os_file_clock(void);

#endif
