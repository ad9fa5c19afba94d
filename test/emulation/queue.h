/* What the emulations of kqueue and of event ports share: a queue of interests, on Linux.
 *
 * A queue's descriptor is an epoll set, which is only slept on and nested. What has happened is
 * worked out afresh, by poll and from inotify, each time that events are asked for. */
#ifndef TEST_EMULATION_QUEUE_H
#define TEST_EMULATION_QUEUE_H

#include "core/list.h"

#include <poll.h>
#include <time.h>

/* What has happened to a file. */
enum { FILE_WRITTEN = 1, FILE_RESTAMPED = 2, FILE_UNLINKED = 4, FILE_MOVED = 8 };

struct interest {
  struct gy_link link;
  int kind; /* the filter, or the source */
  uintptr_t ident;
  void *cookie;
  unsigned flags;
  unsigned wanted;
  int fd;         /* closing it ends the interest; or -1 */
  int helper;     /* a descriptor of the emulation's own; or -1 */
  short polled;   /* events of `helper`, or else of `fd`, that make the queue readable */
  int file_watch; /* inotify's number; or -1 */
  unsigned fired; /* makes the queue readable too */
};

struct queue {
  struct gy_link link;
  int fd;
  int bell;
  int inotify;
  bool survives_fork;
  bool inherited;
  struct gy_link interests;
  size_t count;
  unsigned user_events;
  int alert;
  unsigned calls; /* chooses when to be awkward */
};

/* All that follows needs the lock, which also holds off signals. Unlocking keeps errno. */
void emulation_lock(void);
void emulation_unlock(void);
/* Ends the process: the caller has done what no kernel would have let pass unharmed. */
_Noreturn void emulation_reject(const char *reason);

/* The descriptor, or -1 and errno. */
int queue_open(bool survives_fork);
/* NULL if the descriptor is no queue. */
struct queue *queue_find(int fd);
/* Makes it readable, or not, by whether anything has fired. */
void queue_settle(struct queue *queue);
/* Turns what inotify has to say into FILE_* bits in `fired`. */
void queue_read_files(struct queue *queue);
/* Calls `take` until it finds events, and returns their number. It is 0 once the time is up, and -1
 * after a signal. The lock is let go while it sleeps. */
int queue_wait(struct queue *queue, const struct timespec *timeout,
               int (*take)(struct queue *queue, void *list, int room), void *list, int room);
bool is_valid_timeout(const struct timespec *timeout);

struct interest *interest_find(struct queue *queue, int kind, uintptr_t ident);
struct interest *interest_add(struct queue *queue, int kind, uintptr_t ident, int fd);
void interest_remove(struct queue *queue, struct interest *interest);
void interest_poll(struct queue *queue, struct interest *interest, short events);
/* Returns 0 or an errno. */
int interest_watch_file(struct queue *queue, struct interest *interest, const char *path);

/* Moves a descriptor of the emulation's own above those that tests count. */
int out_of_sight(int fd);
short poll_now(int fd, short events);

#endif
