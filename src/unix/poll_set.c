#include "unix/poll_set.h"

#include "core/basics.h"
#include "core/memory.h"

#include <string.h>

short gy_events_to_poll(unsigned events) {
  return (short)((events & GY_READABLE ? POLLIN : 0) | (events & GY_WRITABLE ? POLLOUT : 0) |
                 (events & GY_URGENT ? POLLPRI : 0) | (events & GY_PEER_CLOSED ? POLLRDHUP : 0));
}

unsigned gy_events_from_poll(int events) {
  return (events & POLLIN ? GY_READABLE : 0U) | (events & POLLOUT ? GY_WRITABLE : 0U) |
         (events & POLLPRI ? GY_URGENT : 0U) | (events & POLLRDHUP ? GY_PEER_CLOSED : 0U) |
         (events & POLLHUP ? GY_HANGUP : 0U) | (events & POLLERR ? GY_ERROR : 0U) |
         (events & POLLNVAL ? GY_REFUSED : 0U);
}

static int grow(struct gy_poll_set *set, size_t fd) {
  size_t capacity = GY_MAX(fd + fd / 2, 32);
  struct pollfd *entries = gy_realloc(set->entries, capacity * sizeof *entries);
  if (!entries)
    return UV_ENOMEM;
  set->entries = entries;
  unsigned *places = gy_realloc(set->places, capacity * sizeof *places);
  if (!places)
    return UV_ENOMEM;
  memset(places + set->capacity, 0, (capacity - set->capacity) * sizeof *places);
  set->places = places;
  set->capacity = capacity;
  return 0;
}

int gy_poll_set_put(struct gy_poll_set *set, int fd, unsigned events) {
  if ((size_t)fd >= set->capacity && grow(set, (size_t)fd) != 0)
    return UV_ENOMEM;
  if (!set->places[fd])
    set->places[fd] = ++set->count;
  set->entries[set->places[fd] - 1] =
      (struct pollfd){.fd = fd, .events = gy_events_to_poll(events)};
  return 0;
}

void gy_poll_set_remove(struct gy_poll_set *set, int fd) {
  if ((size_t)fd >= set->capacity || !set->places[fd])
    return;
  struct pollfd last = set->entries[--set->count];
  set->entries[set->places[fd] - 1] = last;
  set->places[last.fd] = set->places[fd];
  set->places[fd] = 0;
}

void gy_poll_set_free(struct gy_poll_set *set) {
  gy_free(set->entries);
  gy_free(set->places);
}
