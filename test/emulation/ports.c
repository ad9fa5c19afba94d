/* Event ports on Linux, written from the illumos manual. README.md lists what it does on purpose.
 */
#include "queue.h"

#include <port.h>

/* process.max-port-events: just more than one wait takes. */
#define EVENTS_MAX 1050
/* One in so many calls does the awkward thing. */
#define AWKWARD_PERIOD 3

int port_create(void) {
  emulation_lock();
  int fd = queue_open(true);
  emulation_unlock();
  return fd;
}

/* Takes the lock. Returns 0 or an errno. */
static int enter(int port, struct queue **queue) {
  emulation_lock();
  *queue = queue_find(port);
  if (*queue)
    return 0;
  return fcntl(port, F_GETFD) == -1 ? EBADF : EBADFD;
}

static int leave(struct queue *queue, int error) {
  if (queue)
    queue_settle(queue);
  emulation_unlock();
  if (error)
    errno = error;
  return error ? -1 : 0;
}

static bool is_full(const struct queue *queue) {
  return queue->count + queue->user_events >= EVENTS_MAX;
}

static bool is_awkward(struct queue *queue) {
  return ++queue->calls % AWKWARD_PERIOD == 0;
}

static int check_object(int source, uintptr_t object) {
  if (source == PORT_SOURCE_FD)
    return object > INT_MAX || fcntl((int)object, F_GETFD) == -1 ? EBADFD : 0;
  return source == PORT_SOURCE_FILE ? 0 : EINVAL;
}

static bool differ(struct timespec a, struct timespec b) {
  return a.tv_sec != b.tv_sec || a.tv_nsec != b.tv_nsec;
}

static int follow_file(struct queue *queue, struct interest *interest) {
  const struct file_obj *file = (const struct file_obj *)interest->ident;
  struct stat status;
  int error = interest_watch_file(queue, interest, file->fo_name);
  if (error || stat(file->fo_name, &status) != 0)
    return error ? error : ENOENT;
  interest->fired = (differ(status.st_mtim, file->fo_mtime) ? FILE_WRITTEN : 0U) |
                    (differ(status.st_ctim, file->fo_ctime) ? FILE_RESTAMPED : 0U);
  return 0;
}

/* An event that is sent at once stays in the port, even if the data is read meanwhile. */
static int associate(struct queue *queue, int source, uintptr_t object, int events, void *user) {
  if (queue->inherited)
    emulation_reject("a child has associated something with its parent's port");
  struct interest *interest = interest_find(queue, source, object);
  if (!interest && is_full(queue))
    return EAGAIN;
  if (!interest)
    interest = interest_add(queue, source, object, source == PORT_SOURCE_FD ? (int)object : -1);
  interest->wanted = (unsigned)events;
  interest->cookie = user;
  if (source == PORT_SOURCE_FD) {
    interest_poll(queue, interest, (short)(events | POLLHUP));
    interest->fired = (unsigned short)poll_now(interest->fd, (short)events);
    return 0;
  }
  int error = follow_file(queue, interest);
  if (error)
    interest_remove(queue, interest);
  return error;
}

int port_associate(int port, int source, uintptr_t object, int events, void *user) {
  struct queue *queue;
  int error = enter(port, &queue);
  if (!error)
    error = check_object(source, object);
  return leave(queue, error ? error : associate(queue, source, object, events, user));
}

int port_dissociate(int port, int source, uintptr_t object) {
  struct queue *queue;
  int error = enter(port, &queue);
  if (error || (error = check_object(source, object)) != 0)
    return leave(queue, error);
  struct interest *interest = interest_find(queue, source, object);
  if (!interest || queue->inherited)
    return leave(queue, interest ? EACCES : ENOENT);
  interest_remove(queue, interest);
  return leave(queue, 0);
}

/* The events and cookies of user events and alerts are not kept. */
int port_send(int port, int events, void *user) {
  (void)events, (void)user;
  struct queue *queue;
  int error = enter(port, &queue);
  if (error || is_full(queue) || is_awkward(queue))
    return leave(queue, error ? error : EAGAIN);
  queue->user_events++;
  return leave(queue, 0);
}

int port_alert(int port, int flags, int events, void *user) {
  (void)user;
  struct queue *queue;
  int error = enter(port, &queue);
  if (error || flags != PORT_ALERT_SET)
    return leave(queue, error ? error : EINVAL);
  queue->alert = events;
  return leave(queue, 0);
}

static int events_of(struct interest *interest) {
  unsigned fired = interest->fired;
  if (interest->kind == PORT_SOURCE_FD)
    return fired ? (int)fired : poll_now(interest->fd, (short)interest->wanted);
  interest->fired = 0;
  unsigned asked = (fired & FILE_WRITTEN ? FILE_MODIFIED : 0U) |
                   (fired & (FILE_WRITTEN | FILE_RESTAMPED) ? FILE_ATTRIB : 0U);
  return (int)(asked & interest->wanted) | (fired & FILE_UNLINKED ? FILE_DELETE : 0) |
         (fired & FILE_MOVED ? FILE_RENAME_FROM : 0);
}

static int take(struct queue *queue, void *list, int room) {
  port_event_t *events = list;
  int count = 0;
  if (queue->alert) {
    events[0] = (port_event_t){.portev_events = queue->alert, .portev_source = PORT_SOURCE_ALERT};
    return 1;
  }
  for (; queue->user_events && count < room; queue->user_events--)
    events[count++] = (port_event_t){.portev_source = PORT_SOURCE_USER};
  for (struct gy_link *link = queue->interests.next; link != &queue->interests && count < room;) {
    struct interest *interest = (struct interest *)link;
    int found = events_of(interest);
    link = link->next;
    if (found) {
      events[count++] =
          (port_event_t){found, (unsigned short)interest->kind, interest->ident, interest->cookie};
      interest_remove(queue, interest);
    }
  }
  return count;
}

int port_getn(int port, port_event_t list[], uint_t max, uint_t *nget,
              const struct timespec *timeout) {
  struct queue *queue;
  int error = enter(port, &queue);
  if (error || !list || !nget || *nget > max || !is_valid_timeout(timeout))
    return leave(queue, error ? error : EINVAL);
  if (queue->inherited)
    emulation_reject("a child is taking its parent's events");
  if (*nget != 1)
    emulation_reject("port_getn would not return for one event");
  int count = queue_wait(queue, timeout, take, list, (int)max);
  bool awkward = is_awkward(queue);
  if (count > 0 || (count == 0 && !awkward))
    *nget = (uint_t)count;
  if (count > 0 && awkward)
    return leave(queue, timeout ? ETIME : EINTR);
  return leave(queue, count > 0 ? 0 : count == 0 ? ETIME : EINTR);
}
