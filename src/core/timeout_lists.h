/* Timeouts in one list a duration, and the lists in the order in which they come due.
 *
 * Nothing here allocates. A list lives in one of its members, its host, and moves to the last
 * member when the host leaves. So a pointer to a list is good only until a member is removed. */
#ifndef GY_CORE_TIMEOUT_LISTS_H
#define GY_CORE_TIMEOUT_LISTS_H

#include "core/loop.h"

#include <gyre/tasks.h>

/* In gyre_task_t.flags. */
enum {
  GY_TASK_PENDING = 0x1,
  GY_TASK_REFERENCED = 0x2,
  GY_TASK_LISTED = 0x4, /* in a timeout list */
  GY_TASK_HOST = 0x8,
  GY_TASK_ALONE = 0x10, /* its list takes no other member; changes only while it is in none */
};

struct gy_timeout_lists {
  struct gy_timeout_list *by_duration; /* a digital search tree, lowest bit first */
  struct gy_timeout_list *first;       /* a pairing heap, by due millisecond and then serial */
  uint64_t next_serial;
};

static inline gyre_task_t *gy_task_of(const struct gy_link *link) {
  return GY_CONTAINER(link, gyre_task_t, link);
}

static inline gyre_task_t *gy_host_of(const struct gy_timeout_list *list) {
  return GY_CONTAINER(list, gyre_task_t, list);
}

static inline void gy_task_flags_set(gyre_task_t *task, unsigned flags, bool on) {
  task->flags = (uint16_t)(on ? task->flags | flags : task->flags & ~flags);
}

/* Puts the task last in its list, by its delay and deadline. It may be in that list already. */
void gy_timeout_lists_append(struct gy_timeout_lists *lists, gyre_task_t *task);
void gy_timeout_lists_remove(struct gy_timeout_lists *lists, gyre_task_t *task);
/* The first timeout of this duration, if it is due. */
gyre_task_t *gy_timeout_lists_due(struct gy_timeout_lists *lists, uint32_t delay_ms,
                                  uint64_t now_ns);

#endif
