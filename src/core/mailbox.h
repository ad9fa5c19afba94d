/* A lock-free queue from any number of senders, signal handlers included, to one receiver.
 *
 * The receiver arms an empty mailbox before it sleeps. The mail and the mark share one word, so
 * exactly one sender finds it armed and has to wake the receiver, and none can be missed. */
#ifndef GY_CORE_MAILBOX_H
#define GY_CORE_MAILBOX_H

#include "core/compiler.h"
#include "core/list.h"

#include <stdatomic.h>

struct gy_mailbox {
  /* Senders write the word from other cores, so it has a cache line to itself. */
  char before[64 - sizeof(void *)];
  /* The newest mail, chained by `next`; NULL when empty; the mailbox's own address when armed. */
  _Atomic(void *) newest;
  char after[64 - sizeof(void *)];
};

/* Returns true if the caller must wake the receiver. */
static inline bool gy_mailbox_push(struct gy_mailbox *box, struct gy_link *link) {
  void *newest = NULL; /* A look first would fetch the line twice: to read, and to write. */
  do
    link->next = newest == box ? NULL : newest;
  while (!atomic_compare_exchange_weak(&box->newest, &newest, link));
  return newest == box;
}

static inline bool gy_mailbox_has_mail(const struct gy_mailbox *box) {
  const void *newest = atomic_load_explicit(&box->newest, memory_order_relaxed);
  return newest && newest != box;
}

static inline bool gy_mailbox_is_armed(const struct gy_mailbox *box) {
  return atomic_load_explicit(&box->newest, memory_order_relaxed) == box;
}

/* Returns false, and changes nothing, if there is mail. */
static inline bool gy_mailbox_arm(struct gy_mailbox *box) {
  void *newest = NULL;
  return atomic_compare_exchange_strong(&box->newest, &newest, box) || newest == box;
}

/* Disarms the mailbox and appends its mail to `list`, oldest first. Returns whether it was still
 * armed. */
static inline bool gy_mailbox_take(struct gy_mailbox *box, struct gy_link *list) {
  const char *seen = atomic_load_explicit(&box->newest, memory_order_relaxed);
  if (!seen)
    return false;
  /* The mail is in its sender's cache, and can come over during the exchange. */
  GY_PREFETCH(seen);
  GY_PREFETCH(seen + 64);
  void *newest = atomic_exchange(&box->newest, NULL);
  if (newest == box)
    return true;
  struct gy_link *last = list->prev;
  for (struct gy_link *link = newest, *older; link; link = older) {
    older = link->next;
    gy_list_prepend(last, link);
  }
  return false;
}

#endif
