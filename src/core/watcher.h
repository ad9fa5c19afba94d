/* The inside of uv_fs_event_t.
 *
 * A turn has two halves. First the system's changes and the results of scans are applied to the
 * nodes, and queued as reports; no callback runs. Then the reports are delivered. So a callback can
 * do anything without finding the nodes half changed. */
#ifndef GY_CORE_WATCHER_H
#define GY_CORE_WATCHER_H

#include "core/loop.h"
#include "core/os_watch.h"
#include "core/table.h"

/* A loop's watches. */
struct gy_watcher {
  struct gy_part part;
  uv_loop_t *loop;
  struct gy_io io;
  struct gy_os_watcher *os; /* NULL until the first watch */
  struct gy_table by_id;    /* nodes, with their ids as hashes */
  struct gy_table by_name;  /* nodes that have a parent */
  struct gy_link watches;   /* those that are not stopped */
  struct gy_link retired;   /* nodes to be freed, with all below them */
  struct gy_link walking;   /* trees that are ready for their next scan */
  struct gy_link reports;   /* blocks of them */
  void *spare_block;        /* one that is empty, or NULL */
  struct gy_link losers;    /* watches that are owed word of a loss */
  unsigned single_reads;    /* turns to come that read only once */
  unsigned removals;        /* of the system's watches, since its changes were last read */
};

/* What a directory's scan must report, for the time before its watch was in place. */
enum gy_owed {
  GY_OWED_NOTHING,
  GY_OWED_CHANGES,      /* what has changed since gy_tree.since */
  GY_OWED_ALL_IF_MOVED, /* the same, but its parent has changed, so it may have been moved in */
  GY_OWED_ALL,
};

/* Something that the system watches: a handle's own path, or a directory below it. */
struct gy_node {
  struct gy_table_entry by_id;
  struct gy_table_entry by_name;
  struct gy_node *parent; /* NULL in a root, and at the top of what was retired */
  struct gy_link sibling; /* in its parent's children, or in gy_watcher.retired */
  struct gy_link children;
  struct gy_link unscanned;
  struct gy_node **claim; /* where a scan points at it */
  const char *name;
  enum gy_owed owed;
  bool is_root;
};

/* One start of a handle. It outlasts the stop while reports, nodes or a scan refer to it. */
struct gy_watch {
  struct gy_node root;
  struct gy_watcher *watcher;
  uv_fs_event_t *handle;
  struct gy_tree *tree; /* if the core follows its directories */
  struct gy_link link;
  struct gy_link loser_link;
  int lost_error; /* that of a report for which there was no memory */
  size_t holds;
  enum gy_watch_scope scope;
  bool stopped;
  char path[]; /* as given; then root.name, its last part */
};

/* fs_event.c */

/* Answers a getpath call. `path` is NULL if the handle is not started. */
int gy_copy_out_watched(const char *path, char *buffer, size_t *size);

/* fs_poll.c */

/* The handle must be started. */
uv_fs_poll_cb gy_fs_poll_callback(const uv_fs_poll_t *handle);

/* watcher.c */

/* The loop's watcher, made if need be. NULL for want of memory. */
struct gy_watcher *gy_watcher_get(uv_loop_t *loop);
/* Asks for a turn soon. */
void gy_watcher_defer(struct gy_watcher *watcher);
void gy_node_init(struct gy_node *node, const char *name);
/* Has the system watch `path` for the node. */
int gy_node_watch(struct gy_watcher *watcher, struct gy_node *node, const char *path,
                  enum gy_watch_scope scope);
/* Cuts off a node and all below it, in constant time. They are freed a slice at a time. */
void gy_node_retire(struct gy_watcher *watcher, struct gy_node *node);
/* The watch that a node serves, or NULL if it is retired. */
struct gy_watch *gy_node_owner(struct gy_node *node);
void gy_watch_stop(struct gy_watch *watch);
void gy_watch_release(struct gy_watch *watch);

/* watch_report.c */

/* The length of the path from the root to the entry `name` of `node`, or with NULL to `node`. */
size_t gy_node_path_length(const struct gy_node *node, const char *name);
/* Writes that path, terminated. */
void gy_node_write_path(const struct gy_node *node, const char *name, char *path, size_t length);
/* Queues a callback about that path. Short of memory, it is gy_report_loss. */
void gy_report(struct gy_watch *watch, const struct gy_node *node, const char *name, int events,
               int status);
/* Queues a callback with no name. */
void gy_report_loss(struct gy_watch *watch);
void gy_reports_deliver(struct gy_watcher *watcher);

/* watch_tree.c */

/* Makes watch->tree if the path is a directory. */
int gy_tree_make(struct gy_watch *watch);
/* The path to give the system for the root. */
const char *gy_watch_root_path(const struct gy_watch *watch);
/* Once the root is watched: watches a small tree at once, and begins on a large one. */
void gy_tree_start(struct gy_watch *watch);
/* Forgets the directories, and finds them afresh. */
void gy_tree_restart(struct gy_watch *watch);
void gy_tree_stop(struct gy_tree *tree);
/* Keeps the nodes in step with a change to `node`. */
void gy_tree_follow(struct gy_watch *watch, struct gy_node *node, const struct gy_change *change);
/* Sends the next scan of each tree in gy_watcher.walking to the pool. */
void gy_trees_walk(struct gy_watcher *watcher);

#endif
