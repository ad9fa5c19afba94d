/* What the users of kqueues share. A child of fork has none of its parent's, so their numbers may
 * name other things there, and must not be closed. */
#ifndef GY_BSD_KQUEUE_H
#define GY_BSD_KQUEUE_H

#include "unix/descriptor.h"

#include <sys/event.h>
#include <sys/time.h>

/* A new kqueue, or an error. */
int gy_kqueue_open(void);
/* Applies one change. */
int gy_kqueue_change(int queue, const struct kevent *change);
/* Takes up to `room` events that are there already, and returns how many. */
int gy_kqueue_take(int queue, struct kevent *found, int room);

/* The systems disagree on the types of the fields. */
#define GY_KEVENT(identifier, kind, action, notes) \
  ((struct kevent){                                \
      .ident = (uintptr_t)(identifier), .filter = (kind), .flags = (action), .fflags = (notes)})

#endif
