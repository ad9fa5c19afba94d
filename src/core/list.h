/* Intrusive circular lists. A link that is in no list points at itself. */
#ifndef GY_CORE_LIST_H
#define GY_CORE_LIST_H

#include "core/basics.h"

#include <uv.h>

/* The body must not unlink `link`. */
#define GY_LIST_EACH(link, list) \
  for (struct gy_link * (link) = (list)->next; (link) != (list); (link) = (link)->next)

static inline void gy_list_init(struct gy_link *link) {
  link->next = link;
  link->prev = link;
}

static inline bool gy_list_empty(const struct gy_link *list) {
  return list->next == list;
}

static inline bool gy_linked(const struct gy_link *link) {
  return link->next != link;
}

static inline void gy_list_append(struct gy_link *list, struct gy_link *link) {
  struct gy_link *last = list->prev;
  link->next = list;
  link->prev = last;
  last->next = link;
  list->prev = link;
}

static inline void gy_list_prepend(struct gy_link *list, struct gy_link *link) {
  gy_list_append(list->next, link);
}

/* Harmless on a link that is in no list. */
static inline void gy_list_remove(struct gy_link *link) {
  link->prev->next = link->next;
  link->next->prev = link->prev;
  gy_list_init(link);
}

/* To the end of `list`, from wherever it is. */
static inline void gy_list_move(struct gy_link *list, struct gy_link *link) {
  gy_list_remove(link);
  gy_list_append(list, link);
}

/* Removes and returns the first link, or NULL. */
static inline struct gy_link *gy_list_pop(struct gy_link *list) {
  struct gy_link *first = list->next;
  if (first == list)
    return NULL;
  list->next = first->next;
  first->next->prev = list;
  gy_list_init(first);
  return first;
}

/* Appends all of `from` to `list`. */
static inline void gy_list_splice(struct gy_link *list, struct gy_link *from) {
  if (gy_list_empty(from))
    return;
  from->next->prev = list->prev;
  list->prev->next = from->next;
  from->prev->next = list;
  list->prev = from->prev;
  gy_list_init(from);
}

/* Moves all of `from` into `list`. Both are in order of `key`, and `list` comes first in a tie. */
static inline void gy_list_merge(struct gy_link *list, struct gy_link *from,
                                 uint64_t (*key)(const struct gy_link *link)) {
  for (struct gy_link *place = list->next; place != list && !gy_list_empty(from);) {
    if (key(from->next) < key(place))
      gy_list_move(place, from->next);
    else
      place = place->next;
  }
  gy_list_splice(list, from);
}

/* A stable merge sort. The runs' lengths are the powers of two that add up to the number taken. */
static inline void gy_list_sort(struct gy_link *list, uint64_t (*key)(const struct gy_link *link)) {
  struct gy_link runs[64];
  unsigned count = 0;
  for (size_t taken = 1; !gy_list_empty(list); taken++) {
    gy_list_init(&runs[count]);
    gy_list_move(&runs[count++], list->next);
    for (size_t rest = taken; rest % 2 == 0 && count > 1; rest /= 2, count--)
      gy_list_merge(&runs[count - 2], &runs[count - 1], key);
  }
  for (; count > 1; count--)
    gy_list_merge(&runs[count - 2], &runs[count - 1], key);
  if (count)
    gy_list_splice(list, runs);
}

/* Makes `batch` a list of all that `from` held. What callbacks add to `from` while the batch is
 * worked through waits for the next one. */
static inline void gy_list_take(struct gy_link *batch, struct gy_link *from) {
  gy_list_init(batch);
  gy_list_splice(batch, from);
}

#endif
