/* A loop's watches: which nodes each of the system's watches serves, and the turns that move its
 * changes to them. */
#include "core/watcher.h"

#include "core/io.h"
#include "core/memory.h"

enum {
  SWEEP_STEPS = 512,
  SINGLE_READS = 16,
  /* Removing a watch may queue a change, and those must not crowd out real ones. */
  UNREAD_REMOVALS_MAX = 4096,
};

static struct gy_node *next_with_id(struct gy_watcher *watcher, size_t id, struct gy_node *node) {
  struct gy_table_entry *entry = gy_table_next(&watcher->by_id, id, node ? &node->by_id : NULL);
  return entry ? GY_CONTAINER(entry, struct gy_node, by_id) : NULL;
}

void gy_node_init(struct gy_node *node, const char *name) {
  *node = (struct gy_node){.name = name};
  gy_list_init(&node->by_id.link);
  gy_list_init(&node->by_name.link);
  gy_list_init(&node->sibling);
  gy_list_init(&node->children);
  gy_list_init(&node->unscanned);
}

struct gy_watch *gy_node_owner(struct gy_node *node) {
  while (node->parent)
    node = node->parent;
  if (!node->is_root)
    return NULL;
  struct gy_watch *watch = GY_CONTAINER(node, struct gy_watch, root);
  return watch->stopped ? NULL : watch;
}

void gy_watch_release(struct gy_watch *watch) {
  if (--watch->holds > 0)
    return;
  gy_free(watch->tree);
  gy_free(watch);
}

void gy_watcher_defer(struct gy_watcher *watcher) {
  gy_io_defer(watcher->loop, &watcher->io);
}

static void take_loss(struct gy_watch *watch) {
  gy_report_loss(watch);
  if (watch->tree)
    gy_tree_restart(watch);
}

static void take_for_node(struct gy_node *node, const struct gy_change *change) {
  struct gy_watch *watch = gy_node_owner(node);
  if (!watch)
    return;
  if (change->kind == GY_CHANGE_LOST) {
    take_loss(watch);
    return;
  }
  /* What happens to a directory below the root is heard from its parent as well. */
  if (change->name || node->is_root || change->kind == GY_CHANGE_UNMOUNTED)
    gy_report(watch, node, change->name, change->events, 0);
  if (watch->tree)
    gy_tree_follow(watch, node, change);
}

static void take_change(void *context, const struct gy_change *change) {
  struct gy_watcher *watcher = context;
  if (change->id == GY_NO_WATCH) {
    GY_LIST_EACH (link, &watcher->watches)
      take_loss(GY_CONTAINER(link, struct gy_watch, link));
    return;
  }
  size_t id = (size_t)change->id;
  for (struct gy_node *node = next_with_id(watcher, id, NULL), *next; node; node = next) {
    next = next_with_id(watcher, id, node);
    take_for_node(node, change);
    if (change->kind == GY_CHANGE_ENDED)
      gy_table_remove(&watcher->by_id, &node->by_id);
  }
}

static void read_changes(struct gy_watcher *watcher) {
  watcher->removals = 0;
  if (watcher->os)
    gy_os_watcher_read(watcher->os, take_change, watcher);
}

void gy_node_retire(struct gy_watcher *watcher, struct gy_node *node) {
  gy_table_remove(&watcher->by_name, &node->by_name);
  node->parent = NULL;
  gy_list_remove(&node->sibling);
  gy_list_prepend(&watcher->retired, &node->sibling);
}

static void free_node(struct gy_watcher *watcher, struct gy_node *node) {
  if (gy_linked(&node->by_id.link)) {
    gy_table_remove(&watcher->by_id, &node->by_id);
    if (!next_with_id(watcher, node->by_id.hash, NULL)) {
      gy_os_watch_remove(watcher->os, (gy_watch_id)node->by_id.hash);
      watcher->removals++;
    }
  }
  gy_list_remove(&node->unscanned);
  if (node->claim)
    *node->claim = NULL;
  if (node->is_root)
    gy_watch_release(GY_CONTAINER(node, struct gy_watch, root));
  else
    gy_free(node);
}

/* Frees some of the retired nodes, children first. Returns whether more are left. */
static bool sweep(struct gy_watcher *watcher) {
  struct gy_link *retired = &watcher->retired;
  for (int steps = 0; steps < SWEEP_STEPS && !gy_list_empty(retired); steps++) {
    struct gy_node *node = GY_CONTAINER(retired->next, struct gy_node, sibling);
    if (gy_list_empty(&node->children)) {
      gy_list_pop(retired);
      free_node(watcher, node);
    } else {
      gy_node_retire(watcher, GY_CONTAINER(node->children.next, struct gy_node, sibling));
    }
  }
  return !gy_list_empty(retired);
}

static void sweep_all(struct gy_watcher *watcher) {
  while (sweep(watcher))
    continue;
}

int gy_node_watch(struct gy_watcher *watcher, struct gy_node *node, const char *path,
                  enum gy_watch_scope scope) {
  int error = watcher->os ? 0 : gy_os_watcher_open(watcher->loop, &watcher->io, &watcher->os);
  if (error)
    return error;
  gy_watch_id id;
  error = gy_os_watch_add(watcher->os, path, scope, &id);
  while (error == UV_ENOSPC && !gy_list_empty(&watcher->retired)) {
    sweep(watcher);
    error = gy_os_watch_add(watcher->os, path, scope, &id);
  }
  if (!error)
    gy_table_insert(&watcher->by_id, &node->by_id, (size_t)id);
  return error;
}

void gy_watch_stop(struct gy_watch *watch) {
  struct gy_watcher *watcher = watch->watcher;
  watch->stopped = true;
  gy_list_remove(&watch->link);
  gy_list_remove(&watch->loser_link);
  if (watch->tree)
    gy_tree_stop(watch->tree);
  gy_node_retire(watcher, &watch->root);
  if (sweep(watcher))
    gy_watcher_defer(watcher);
  if (watcher->removals >= UNREAD_REMOVALS_MAX) {
    read_changes(watcher);
    gy_watcher_defer(watcher);
  }
}

static void take_turn(uv_loop_t *loop, struct gy_io *io, unsigned events) {
  (void)loop;
  (void)events;
  struct gy_watcher *watcher = GY_CONTAINER(io, struct gy_watcher, io);
  /* If callbacks change what they watch, another read is cheaper than another iteration. Mostly
   * they don't, so after a read in vain it is left out for a while. */
  for (int turn = 0; turn < GY_TURNS; turn++) {
    read_changes(watcher);
    if (!gy_list_empty(&watcher->walking))
      gy_trees_walk(watcher);
    bool found = !gy_list_empty(&watcher->reports);
    gy_reports_deliver(watcher);
    if (turn > 0 && !found)
      watcher->single_reads = SINGLE_READS;
    else if (watcher->single_reads)
      watcher->single_reads--;
    if (!found || watcher->single_reads)
      break;
  }
  if (sweep(watcher))
    gy_watcher_defer(watcher);
}

/* Ends all the system's watches at once. */
static void close_os(struct gy_watcher *watcher, bool forked) {
  gy_table_clear(&watcher->by_id);
  if (watcher->os)
    gy_os_watcher_close(watcher->loop, watcher->os, forked);
  watcher->os = NULL;
}

static void close_watcher(uv_loop_t *loop, struct gy_part *part) {
  struct gy_watcher *watcher = GY_CONTAINER(part, struct gy_watcher, part);
  close_os(watcher, false);
  gy_io_stop(loop, &watcher->io);
  sweep_all(watcher);
  gy_reports_deliver(watcher); /* every watch is stopped, so this only frees them */
  gy_free(watcher->spare_block);
  gy_table_clear(&watcher->by_name);
  gy_free(watcher);
}

/* A path that can't be watched again is its own handle's error, not the loop's. */
static int fork_watcher(uv_loop_t *loop, struct gy_part *part) {
  (void)loop;
  struct gy_watcher *watcher = GY_CONTAINER(part, struct gy_watcher, part);
  close_os(watcher, true);
  GY_LIST_EACH (link, &watcher->watches) {
    struct gy_watch *watch = GY_CONTAINER(link, struct gy_watch, link);
    int error = gy_node_watch(watcher, &watch->root, gy_watch_root_path(watch), watch->scope);
    if (error)
      gy_report(watch, &watch->root, NULL, 0, error);
    else if (watch->tree)
      gy_tree_restart(watch);
  }
  gy_watcher_defer(watcher);
  return 0;
}

struct gy_watcher *gy_watcher_get(uv_loop_t *loop) {
  static const struct gy_part_kind kind = {close_watcher, fork_watcher};
  struct gy_part *part = gy_part_find(loop, &kind);
  if (part)
    return GY_CONTAINER(part, struct gy_watcher, part);

  struct gy_watcher *watcher = gy_calloc(1, sizeof *watcher);
  if (!watcher)
    return NULL;
  watcher->loop = loop;
  gy_io_init(&watcher->io, take_turn);
  gy_table_init(&watcher->by_id);
  gy_table_init(&watcher->by_name);
  gy_list_init(&watcher->watches);
  gy_list_init(&watcher->retired);
  gy_list_init(&watcher->walking);
  gy_list_init(&watcher->reports);
  gy_list_init(&watcher->losers);
  gy_part_add(loop, &watcher->part, &kind);
  return watcher;
}
