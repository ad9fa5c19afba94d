#include "core/timeout_lists.h"

typedef struct gy_timeout_list list_t;

static uint64_t ms_of(uint64_t time_ns) {
  return time_ns / GY_NS_PER_MS;
}

/* The tree. A node's place spells the low bits of its duration, so it is at most 31 deep. */

static list_t **place_of(struct gy_timeout_lists *lists, uint32_t delay_ms) {
  list_t **place = &lists->by_duration;
  for (uint32_t bits = delay_ms; *place && gy_host_of(*place)->delay_ms != delay_ms; bits >>= 1)
    place = &(*place)->branches[bits & 1];
  return place;
}

/* Any leaf below a node shares that node's low bits, and can stand in for it. */
static void tree_remove(list_t **place) {
  list_t **leaf_place = place;
  while ((*leaf_place)->branches[0] || (*leaf_place)->branches[1])
    leaf_place = &(*leaf_place)->branches[!(*leaf_place)->branches[0]];
  list_t *leaf = *leaf_place;
  *leaf_place = NULL;
  if (!*place)
    return;
  leaf->branches[0] = (*place)->branches[0];
  leaf->branches[1] = (*place)->branches[1];
  *place = leaf;
}

/* The heap. `before` is a node's elder sibling or else its parent; the root's means nothing. */

static bool precedes(const list_t *a, const list_t *b) {
  uint64_t a_ms = ms_of(a->due_ns);
  uint64_t b_ms = ms_of(b->due_ns);
  return a_ms == b_ms ? a->serial < b->serial : a_ms < b_ms;
}

static list_t *meld(list_t *a, list_t *b) {
  if (!a || !b)
    return a ? a : b;
  list_t *parent = precedes(a, b) ? a : b;
  list_t *child = parent == a ? b : a;
  child->before = parent;
  child->sibling = parent->child;
  if (child->sibling)
    child->sibling->before = child;
  parent->child = child;
  return parent;
}

static list_t *meld_siblings(list_t *next) {
  list_t *pairs = NULL;
  while (next) {
    list_t *a = next;
    list_t *b = a->sibling;
    next = b ? b->sibling : NULL;
    list_t *pair = meld(a, b);
    pair->sibling = pairs;
    pairs = pair;
  }
  list_t *root = NULL;
  for (; pairs; pairs = next) {
    next = pairs->sibling;
    pairs->sibling = NULL;
    root = meld(root, pairs);
  }
  return root;
}

static list_t **heap_place_of(struct gy_timeout_lists *lists, const list_t *list) {
  if (list == lists->first)
    return &lists->first;
  return list->before->child == list ? &list->before->child : &list->before->sibling;
}

static void heap_insert(struct gy_timeout_lists *lists, list_t *list, uint64_t due_ns) {
  list->due_ns = due_ns;
  list->serial = lists->next_serial++;
  list->child = NULL;
  list->sibling = NULL;
  list->before = NULL;
  lists->first = meld(lists->first, list);
}

static void heap_remove(struct gy_timeout_lists *lists, list_t *list) {
  *heap_place_of(lists, list) = list->sibling;
  if (list->sibling)
    list->sibling->before = list->before;
  lists->first = meld(lists->first, meld_siblings(list->child));
}

/* The lists. As in Node, one keeps its place in the heap when its first member leaves, and takes a
 * new one only when it comes due. Members whose deadlines share a millisecond come due together,
 * with the last of them: a batch is not split, and no timeout is early. */

static void open_list(struct gy_timeout_lists *lists, gyre_task_t *host) {
  host->flags |= GY_TASK_HOST;
  host->list.branches[0] = NULL;
  host->list.branches[1] = NULL;
  gy_list_init(&host->list.members);
  heap_insert(lists, &host->list, host->deadline_ns);
}

void gy_timeout_lists_append(struct gy_timeout_lists *lists, gyre_task_t *task) {
  if (task->flags & GY_TASK_ALONE) {
    if (task->flags & GY_TASK_LISTED)
      heap_remove(lists, &task->list);
    open_list(lists, task);
    gy_list_append(&task->list.members, &task->link);
  } else {
    list_t **place = place_of(lists, task->delay_ms);
    if (!*place) {
      open_list(lists, task);
      *place = &task->list;
    }
    list_t *list = *place;
    if (ms_of(task->deadline_ns) == ms_of(list->due_ns))
      list->due_ns = GY_MAX(list->due_ns, task->deadline_ns);
    gy_list_move(&list->members, &task->link);
  }
  task->flags |= GY_TASK_LISTED;
}

static void hand_over(struct gy_timeout_lists *lists, list_t *from) {
  gyre_task_t *host = gy_task_of(from->members.prev);
  list_t *to = &host->list;
  host->flags |= GY_TASK_HOST;
  *to = *from;
  gy_list_take(&to->members, &from->members);
  *place_of(lists, host->delay_ms) = to;
  *heap_place_of(lists, from) = to;
  if (to->child)
    to->child->before = to;
  if (to->sibling)
    to->sibling->before = to;
}

static void leave_as_host(struct gy_timeout_lists *lists, gyre_task_t *host) {
  if (!gy_list_empty(&host->list.members)) {
    hand_over(lists, &host->list);
    return;
  }
  heap_remove(lists, &host->list);
  if (!(host->flags & GY_TASK_ALONE))
    tree_remove(place_of(lists, host->delay_ms));
}

void gy_timeout_lists_remove(struct gy_timeout_lists *lists, gyre_task_t *task) {
  gy_list_remove(&task->link);
  if (task->flags & GY_TASK_HOST)
    leave_as_host(lists, task);
  gy_task_flags_set(task, GY_TASK_LISTED | GY_TASK_HOST, false);
}

static void reschedule(struct gy_timeout_lists *lists, list_t *list, uint64_t now_ns) {
  uint64_t due_ns = gy_task_of(list->members.next)->deadline_ns;
  /* In a millisecond that is over, it doesn't matter which deadline is the last. */
  if (ms_of(due_ns) >= ms_of(now_ns)) {
    GY_LIST_EACH (link, &list->members) {
      uint64_t deadline_ns = gy_task_of(link)->deadline_ns;
      if (ms_of(deadline_ns) > ms_of(due_ns))
        break;
      due_ns = GY_MAX(due_ns, deadline_ns);
    }
  }
  heap_remove(lists, list);
  heap_insert(lists, list, due_ns);
}

gyre_task_t *gy_timeout_lists_due(struct gy_timeout_lists *lists, uint32_t delay_ms,
                                  uint64_t now_ns) {
  list_t *list = *place_of(lists, delay_ms);
  if (!list || list->due_ns > now_ns)
    return NULL;
  gyre_task_t *task = gy_task_of(list->members.next);
  if (ms_of(task->deadline_ns) > ms_of(list->due_ns))
    reschedule(lists, list, now_ns);
  return list->due_ns > now_ns ? NULL : task;
}
