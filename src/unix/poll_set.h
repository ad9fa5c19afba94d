/* Descriptors and their interest in the form that poll takes, changed in constant time. */
#ifndef GY_UNIX_POLL_SET_H
#define GY_UNIX_POLL_SET_H

#include "core/backend.h"

#include <poll.h>

/* POSIX can't tell of a peer that has only stopped writing. */
#ifdef POLLRDHUP
#define GY_POLL_LACKS 0
#else
#define POLLRDHUP 0
#define GY_POLL_LACKS GY_PEER_CLOSED
#endif

/* Zeroed, it is empty. */
struct gy_poll_set {
  struct pollfd *entries;
  unsigned count;
  unsigned *places; /* by descriptor: one more than its index in `entries`, or 0 */
  size_t capacity;  /* of both arrays */
};

/* Adds a descriptor or replaces its interest. After UV_ENOMEM the set is as it was. */
int gy_poll_set_put(struct gy_poll_set *set, int fd, unsigned events);
/* The last entry takes its place. Harmless if it is not there. */
void gy_poll_set_remove(struct gy_poll_set *set, int fd);
void gy_poll_set_free(struct gy_poll_set *set);

/* Between GY_* events and poll's. */
short gy_events_to_poll(unsigned events);
unsigned gy_events_from_poll(int events);

#endif
