/* UV_FS_EVENT_RECURSIVE where the system watches one directory at a time.
 *
 * Each directory is watched first and listed second, so an entry is seen by one or the other. The
 * loop's thread adds the watches, a batch at a time, and the pool does the listing.
 *
 * Both go by path, and our paths lag behind the disk. But whatever makes a path wrong is a move or
 * a removal in a watched directory, and when that is read, everything below the name is dropped and
 * found afresh. Only a move of the root, or above it, goes unheard, so each scan checks for that.
 */
#include "core/handle.h"
#include "core/memory.h"
#include "core/pool.h"
#include "core/watch_scan.h"

#include <string.h>

/* How much of a tree uv_fs_event_start walks itself. */
enum { START_DIRECTORIES = 256, START_ENTRIES = 8192, START_BATCH = 4, START_MS = 20 };

struct gy_tree {
  struct gy_watch *watch;
  struct gy_link walk_link;
  struct gy_link unscanned; /* nodes; the newest first, so that new directories don't wait */
  struct gy_scan *scan;     /* while there is a walk */
  bool in_pool;             /* the scan is */
  bool outdated;            /* it left before a restart */
  uv_timespec_t since;      /* from when changes are owed */
  uint64_t device;
  uint64_t inode;
  char path[]; /* of the root: absolute, with no link in it */
};

int gy_tree_make(struct gy_watch *watch) {
  uv_fs_t req;
  int error = uv_fs_stat(NULL, &req, watch->path, NULL);
  uv_stat_t status = error ? (uv_stat_t){0} : req.statbuf;
  uv_fs_req_cleanup(&req);
  if ((status.st_mode & S_IFMT) != S_IFDIR)
    return error;

  error = uv_fs_realpath(NULL, &req, watch->path, NULL);
  size_t size = error ? 0 : strlen(req.ptr) + 1;
  struct gy_tree *tree = error ? NULL : gy_malloc(sizeof *tree + size);
  if (tree) {
    *tree = (struct gy_tree){.watch = watch, .device = status.st_dev, .inode = status.st_ino};
    gy_list_init(&tree->walk_link);
    gy_list_init(&tree->unscanned);
    memcpy(tree->path, req.ptr, size);
    watch->tree = tree;
  }
  uv_fs_req_cleanup(&req);
  return tree || error ? error : UV_ENOMEM;
}

const char *gy_watch_root_path(const struct gy_watch *watch) {
  return watch->tree ? watch->tree->path : watch->path;
}

static void end_walk(struct gy_tree *tree) {
  if (tree->scan)
    gy_scan_empty(tree->scan);
  gy_free(tree->scan);
  tree->scan = NULL;
}

void gy_tree_stop(struct gy_tree *tree) {
  gy_list_remove(&tree->walk_link);
  gy_list_remove(&tree->unscanned); /* its nodes stay in a ring of their own until they are freed */
  if (tree->in_pool)
    uv_cancel(&tree->scan->req);
  else
    end_walk(tree);
}

static void ask_for_scan(struct gy_tree *tree) {
  if (!tree->in_pool)
    gy_list_move(&tree->watch->watcher->walking, &tree->walk_link);
}

static void queue_node(struct gy_tree *tree, struct gy_node *node, enum gy_owed owed) {
  node->owed = owed;
  gy_list_remove(&node->unscanned);
  gy_list_prepend(&tree->unscanned, &node->unscanned);
  ask_for_scan(tree);
}

/* FNV-1a, begun from the parent's address. */
static size_t hash_name(const struct gy_node *parent, const char *name) {
  uint64_t hash = (uintptr_t)parent;
  for (; *name; name++)
    hash = (hash ^ (unsigned char)*name) * 0x100000001b3;
  return (size_t)(hash ^ (hash >> 32));
}

static struct gy_node *find_child(struct gy_watcher *watcher, const struct gy_node *parent,
                                  const char *name) {
  size_t hash = hash_name(parent, name);
  for (struct gy_table_entry *entry = NULL;
       (entry = gy_table_next(&watcher->by_name, hash, entry));) {
    struct gy_node *node = GY_CONTAINER(entry, struct gy_node, by_name);
    if (node->parent == parent && strcmp(node->name, name) == 0)
      return node;
  }
  return NULL;
}

static void add_child(struct gy_watch *watch, struct gy_node *parent, const char *name,
                      enum gy_owed owed) {
  if (find_child(watch->watcher, parent, name))
    return;
  size_t size = strlen(name) + 1;
  struct gy_node *node = gy_malloc(sizeof *node + size);
  if (!node) {
    gy_report(watch, parent, name, 0, UV_ENOMEM);
    return;
  }
  gy_node_init(node, memcpy(node + 1, name, size));
  node->parent = parent;
  gy_list_append(&parent->children, &node->sibling);
  gy_table_insert(&watch->watcher->by_name, &node->by_name, hash_name(parent, name));
  queue_node(watch->tree, node, owed);
}

/* For a directory that can't be watched or listed. One that has gone is no error. */
static void give_up(struct gy_watch *watch, struct gy_node *node, int error) {
  if (error != UV_ENOENT && error != UV_ENOTDIR && error != UV_ELOOP)
    gy_report(watch, node, NULL, 0, error);
  if (!node->is_root)
    gy_node_retire(watch->watcher, node);
}

void gy_tree_follow(struct gy_watch *watch, struct gy_node *node, const struct gy_change *change) {
  const char *name = change->name;
  if (change->kind == GY_CHANGE_UNMOUNTED && node->parent) {
    name = node->name;
    node = node->parent;
  }
  if (!name || change->kind == GY_CHANGE_PLAIN)
    return;
  struct gy_node *child = find_child(watch->watcher, node, name);
  if (child && change->kind != GY_CHANGE_DIRECTORY_SEEN)
    gy_node_retire(watch->watcher, child);
  /* A name that was moved from is tried too: two directories may have been exchanged. */
  if (change->kind != GY_CHANGE_DIRECTORY_REMOVED)
    add_child(watch, node, name, GY_OWED_ALL);
}

static char *absolute_path(const struct gy_tree *tree, const struct gy_node *node) {
  if (node->is_root)
    return gy_strdup(tree->path);
  size_t root_length = strlen(tree->path);
  size_t length = gy_node_path_length(node, NULL);
  char *path = gy_malloc(root_length + 1 + length + 1);
  if (path) {
    memcpy(path, tree->path, root_length + 1);
    path[root_length] = '/';
    gy_node_write_path(node, NULL, path + root_length + 1, length);
  }
  return path;
}

/* Watches a directory, and puts it in the scan. */
static int enlist(struct gy_tree *tree, struct gy_node *node) {
  char *path = absolute_path(tree, node);
  if (!path)
    return UV_ENOMEM;
  int error =
      node->is_root ? 0 : gy_node_watch(tree->watch->watcher, node, path, GY_WATCH_DIRECTORY);
  if (error) {
    gy_free(path);
    return error;
  }
  struct gy_scan_directory *directory = &tree->scan->directories[tree->scan->count++];
  *directory = (struct gy_scan_directory){.node = node, .path = path, .owed = node->owed};
  node->claim = &directory->node;
  return 0;
}

/* Readies the scan for a step, with up to `limit` directories if it has finished its last ones.
 * Returns false if there is nothing to do. */
static bool prepare_scan(struct gy_tree *tree, unsigned limit, bool starting) {
  if (tree->scan && tree->scan->count > 0)
    return true;
  if (gy_list_empty(&tree->unscanned)) {
    end_walk(tree);
    return false;
  }
  if (!tree->scan)
    tree->scan = gy_calloc(1, sizeof *tree->scan);
  for (struct gy_link *link;
       (limit-- > 0 || !tree->scan) && (link = gy_list_pop(&tree->unscanned));) {
    struct gy_node *node = GY_CONTAINER(link, struct gy_node, unscanned);
    if (!gy_node_owner(node))
      continue;
    if (starting)
      node->owed = GY_OWED_NOTHING;
    int error = tree->scan ? enlist(tree, node) : UV_ENOMEM;
    if (error)
      give_up(tree->watch, node, error);
  }
  if (!tree->scan)
    return false;
  tree->scan->watch = tree->watch;
  tree->scan->since = tree->since;
  return true;
}

static struct gy_node *living_node(const struct gy_scan_directory *directory) {
  return directory->node && gy_node_owner(directory->node) ? directory->node : NULL;
}

static void abandon_scan(struct gy_tree *tree, int error) {
  for (unsigned i = 0; i < tree->scan->count; i++) {
    struct gy_node *node = living_node(&tree->scan->directories[i]);
    if (node)
      give_up(tree->watch, node, error);
  }
  gy_scan_empty(tree->scan);
}

static void absorb_step(struct gy_tree *tree) {
  struct gy_scan *scan = tree->scan;
  for (unsigned i = 0; i < scan->count; i++) {
    struct gy_scan_directory *directory = &scan->directories[i];
    struct gy_node *node = living_node(directory);
    if (node && directory->changed)
      gy_report(tree->watch, node, NULL, UV_RENAME, 0);
    if (node && directory->status)
      give_up(tree->watch, node, directory->status);
    directory->changed = false;
    directory->status = 0;
  }
  for (unsigned i = 0; i < scan->found; i++) {
    const struct gy_scan_find *find = &scan->finds[i];
    const struct gy_scan_directory *directory = &scan->directories[find->directory];
    struct gy_node *node = living_node(directory);
    if (node && find->events)
      gy_report(tree->watch, node, find->name, find->events, 0);
    if (node && find->is_directory)
      add_child(tree->watch, node, find->name, directory->owed_below);
  }
  gy_scan_drop_finds(scan);
  if (scan->listed == scan->count)
    gy_scan_empty(scan);
}

static void run_in_pool(uv_req_t *req) {
  struct gy_scan *scan = GY_CONTAINER(req, struct gy_scan, req);
  const struct gy_tree *tree = scan->watch->tree;
  scan->stepping = true;
  gy_scan_step(scan);
  uv_fs_t look;
  scan->root_error = uv_fs_stat(NULL, &look, tree->path, NULL);
  if (!scan->root_error &&
      (look.statbuf.st_dev != tree->device || look.statbuf.st_ino != tree->inode))
    scan->root_error = UV_ENOENT;
  uv_fs_req_cleanup(&look);
  scan->stepping = false;
}

/* The next step waits for a turn, so that an unreferenced handle's walk lets the loop end. */
static void back_from_pool(uv_req_t *req, int status) {
  struct gy_scan *scan = GY_CONTAINER(req, struct gy_scan, req);
  struct gy_watch *watch = scan->watch;
  struct gy_tree *tree = watch->tree;
  tree->in_pool = false;
  if (watch->stopped) {
    end_walk(tree);
  } else {
    if (status || tree->outdated) { /* only a fork cancels it, and that restarts the tree too */
      gy_scan_empty(scan);
    } else if (scan->root_error) {
      abandon_scan(tree, scan->root_error);
      gy_report_loss(watch);
    } else {
      absorb_step(tree);
    }
    ask_for_scan(tree);
    gy_watcher_defer(watch->watcher);
  }
  if (--watch->handle->scans == 0 && gy_closing(watch->handle))
    gy_handle_release(GY_HANDLE(watch->handle));
  gy_watch_release(watch);
}

void gy_trees_walk(struct gy_watcher *watcher) {
  static const struct gy_job_kind kind = {
      .lane = GY_LANE_FILE, .run = run_in_pool, .done = back_from_pool};
  for (struct gy_link *link; (link = gy_list_pop(&watcher->walking));) {
    struct gy_tree *tree = GY_CONTAINER(link, struct gy_tree, walk_link);
    if (!prepare_scan(tree, GY_SCAN_DIRECTORIES, false))
      continue;
    tree->scan->req.type = UV_WORK;
    int error = gy_job_submit(watcher->loop, &tree->scan->req, &kind);
    if (error) {
      abandon_scan(tree, error);
      ask_for_scan(tree);
      continue;
    }
    tree->in_pool = true;
    tree->outdated = false;
    tree->watch->handle->scans++;
    tree->watch->holds++;
  }
}

void gy_tree_start(struct gy_watch *watch) {
  struct gy_tree *tree = watch->tree;
  uint64_t deadline_ns = uv_hrtime() + (uint64_t)START_MS * GY_NS_PER_MS;
  unsigned directories = 0;
  unsigned entries = 0;
  queue_node(tree, &watch->root, GY_OWED_NOTHING);
  gy_watcher_defer(watch->watcher);
  while (directories < START_DIRECTORIES && entries < START_ENTRIES && uv_hrtime() < deadline_ns) {
    if (!prepare_scan(tree, START_BATCH, true))
      return;
    gy_scan_step(tree->scan);
    directories += GY_MAX(tree->scan->count, 1U);
    entries += tree->scan->entries;
    absorb_step(tree);
  }
  tree->since = gy_os_file_clock();
}

void gy_tree_restart(struct gy_watch *watch) {
  struct gy_tree *tree = watch->tree;
  struct gy_link *children = &watch->root.children;
  while (!gy_list_empty(children))
    gy_node_retire(watch->watcher, GY_CONTAINER(children->next, struct gy_node, sibling));
  /* The scan must not go on: a forked child shares the offset of a directory that is half read. */
  tree->outdated = true;
  if (!tree->in_pool)
    end_walk(tree);
  tree->since = gy_os_file_clock();
  queue_node(tree, &watch->root, GY_OWED_NOTHING);
}
