#include "queue.h"

#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/syscall.h>
#include <unistd.h>

#define FIRST_HIDDEN_FD 256
#define NS_PER_SECOND 1000000000
#define ENTRY_EVENTS (IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO)
#define FILE_EVENTS (ENTRY_EVENTS | IN_MODIFY | IN_ATTRIB | IN_DELETE_SELF | IN_MOVE_SELF)
#define EACH_INTEREST(each, queue)                                            \
  for (struct interest * (each) = (struct interest *)(queue)->interests.next; \
       &(each)->link != &(queue)->interests; (each) = (struct interest *)(each)->link.next)

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static sigset_t mask_before_lock;
static struct gy_link queues = {&queues, &queues};
static pid_t process;

void emulation_lock(void) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  pthread_mutex_lock(&lock);
  mask_before_lock = before;
}

void emulation_unlock(void) {
  int saved = errno;
  sigset_t before = mask_before_lock;
  pthread_mutex_unlock(&lock);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  errno = saved;
}

void emulation_reject(const char *reason) {
  fprintf(stderr, "emulation: %s\n", reason);
  abort();
}

static void *allocate(size_t size) {
  void *memory = calloc(1, size);
  if (!memory)
    emulation_reject("out of memory");
  return memory;
}

static int really_close(int fd) {
  return (int)syscall(SYS_close, fd);
}

static int move_up(int fd, int command, int lowest) {
  int moved = fd == -1 || fd >= lowest ? -1 : fcntl(fd, command, lowest);
  if (moved == -1)
    return fd;
  really_close(fd);
  return moved;
}

int out_of_sight(int fd) {
  return move_up(fd, F_DUPFD_CLOEXEC, FIRST_HIDDEN_FD);
}

short poll_now(int fd, short events) {
  struct pollfd entry = {.fd = fd, .events = events};
  poll(&entry, 1, 0);
  return entry.revents;
}

static void set_polled(const struct queue *queue, int fd, unsigned events) {
  if (queue->inherited)
    return;
  epoll_ctl(queue->fd, EPOLL_CTL_DEL, fd, NULL);
  if (events)
    epoll_ctl(queue->fd, EPOLL_CTL_ADD, fd, &(struct epoll_event){.events = events});
}

/* A duplicate of a queue is not followed, so it starts where the library has no need to move it. */
int queue_open(bool survives_fork) {
  int fd = move_up(epoll_create1(0), F_DUPFD, STDERR_FILENO + 1);
  int bell = fd == -1 ? -1 : out_of_sight(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK));
  if (bell == -1) {
    if (fd != -1)
      really_close(fd);
    return -1;
  }
  struct queue *queue = allocate(sizeof *queue);
  *queue = (struct queue){.fd = fd, .bell = bell, .inotify = -1, .survives_fork = survives_fork};
  gy_list_init(&queue->interests);
  gy_list_append(&queues, &queue->link);
  set_polled(queue, bell, POLLIN);
  return fd;
}

struct queue *queue_find(int fd) {
  GY_LIST_EACH (link, &queues)
    if (((struct queue *)link)->fd == fd)
      return (struct queue *)link;
  return NULL;
}

static void queue_free(struct queue *queue) {
  queue->inherited = true; /* the epoll set is about to go, or is another process's */
  for (struct gy_link *link; (link = gy_list_pop(&queue->interests));)
    interest_remove(queue, (struct interest *)link);
  really_close(queue->bell);
  if (queue->inotify != -1)
    really_close(queue->inotify);
  gy_list_remove(&queue->link);
  free(queue);
}

void queue_settle(struct queue *queue) {
  bool has_events = queue->user_events || queue->alert;
  EACH_INTEREST (each, queue)
    has_events |= each->fired != 0;
  if (has_events)
    eventfd_write(queue->bell, 1);
  else if (!queue->inherited)
    eventfd_read(queue->bell, &(eventfd_t){0});
}

struct interest *interest_find(struct queue *queue, int kind, uintptr_t ident) {
  EACH_INTEREST (each, queue)
    if (each->kind == kind && each->ident == ident)
      return each;
  return NULL;
}

struct interest *interest_add(struct queue *queue, int kind, uintptr_t ident, int fd) {
  struct interest *made = allocate(sizeof *made);
  *made = (struct interest){.kind = kind, .ident = ident, .fd = fd, .helper = -1, .file_watch = -1};
  gy_list_append(&queue->interests, &made->link);
  queue->count++;
  return made;
}

void interest_poll(struct queue *queue, struct interest *interest, short events) {
  unsigned all = (unsigned short)(interest->polled = events);
  if (interest->helper != -1) {
    set_polled(queue, interest->helper, all);
    return;
  }
  EACH_INTEREST (each, queue)
    if (each->fd == interest->fd) /* NOLINT(clang-analyzer-unix.Malloc): freed ones are unlinked */
      all |= (unsigned short)each->polled;
  set_polled(queue, interest->fd, all);
}

void interest_remove(struct queue *queue, struct interest *interest) {
  gy_list_remove(&interest->link);
  if (interest->polled)
    interest_poll(queue, interest, 0);
  if (interest->helper != -1)
    really_close(interest->helper);
  queue->count--;
  free(interest);
}

/* Watches stay until the queue goes. What they say of files that nobody asks about is dropped. */
int interest_watch_file(struct queue *queue, struct interest *interest, const char *path) {
  if (queue->inotify == -1) {
    queue->inotify = out_of_sight(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
    set_polled(queue, queue->inotify, POLLIN);
  }
  interest->file_watch = -1;
  queue_read_files(queue);
  interest->file_watch = inotify_add_watch(queue->inotify, path, FILE_EVENTS);
  if (interest->file_watch == -1)
    return errno == ENOENT || errno == EACCES ? errno : ENOMEM;
  /* While a directory is open, only its parent hears that it is removed. */
  char parent[PATH_MAX];
  if (interest->fd != -1 && snprintf(parent, sizeof parent, "%s/..", path) < PATH_MAX)
    inotify_add_watch(queue->inotify, parent, FILE_EVENTS);
  return 0;
}

/* Of its entries, a directory tells only that the list has changed. */
static unsigned happening(const struct inotify_event *event) {
  if (event->len)
    return event->mask & ENTRY_EVENTS ? FILE_WRITTEN : 0;
  return (event->mask & IN_MODIFY ? FILE_WRITTEN : 0U) |
         (event->mask & IN_ATTRIB ? FILE_RESTAMPED : 0U) |
         (event->mask & IN_DELETE_SELF ? FILE_UNLINKED : 0U) |
         (event->mask & IN_MOVE_SELF ? FILE_MOVED : 0U);
}

/* An open file that has lost its last name is told so once. */
static void find_unlinked(struct queue *queue) {
  struct stat status;
  EACH_INTEREST (each, queue)
    if (each->file_watch != -1 && fstat(each->fd, &status) == 0 && status.st_nlink == 0) {
      each->fired |= FILE_UNLINKED;
      each->file_watch = -1;
    }
}

void queue_read_files(struct queue *queue) {
  _Alignas(struct inotify_event) char buffer[4096];
  bool removals = false;
  /* NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection): it is non-blocking */
  for (ssize_t size; (size = read(queue->inotify, buffer, sizeof buffer)) > 0;) {
    for (const char *at = buffer; at < buffer + size;) {
      const struct inotify_event *event = (const void *)at;
      EACH_INTEREST (each, queue)
        if (each->file_watch != -1 && each->file_watch == event->wd)
          each->fired |= happening(event);
      removals |= (event->mask & (IN_DELETE | IN_MOVED_TO | IN_ATTRIB)) != 0;
      at += sizeof *event + event->len;
    }
  }
  if (removals)
    find_unlinked(queue);
}

/* macOS refuses more than a hundred million seconds. */
bool is_valid_timeout(const struct timespec *timeout) {
  return !timeout || (timeout->tv_sec >= 0 && timeout->tv_sec <= 100000000 &&
                      timeout->tv_nsec >= 0 && timeout->tv_nsec < NS_PER_SECOND);
}

int queue_wait(struct queue *queue, const struct timespec *timeout,
               int (*take)(struct queue *queue, void *list, int room), void *list, int room) {
  int64_t end_ns = (int64_t)uv_hrtime();
  if (timeout)
    end_ns += (int64_t)timeout->tv_sec * NS_PER_SECOND + timeout->tv_nsec;
  for (;;) {
    if (queue->inotify != -1)
      queue_read_files(queue);
    int count = take(queue, list, room);
    queue_settle(queue);
    int64_t left_ns = end_ns - (int64_t)uv_hrtime();
    if (count || (timeout && left_ns <= 0))
      return count;
    struct timespec left = {(time_t)(left_ns / NS_PER_SECOND), (long)(left_ns % NS_PER_SECOND)};
    struct pollfd sleeper = {.fd = queue->fd, .events = POLLIN};
    emulation_unlock();
    int woken = ppoll(&sleeper, 1, timeout ? &left : NULL, NULL);
    emulation_lock();
    if (woken == -1)
      return -1;
  }
}

/* Closing a descriptor ends every interest in it, whatever duplicates it has. */
static void forget_descriptor(int fd) {
  struct queue *closed = queue_find(fd);
  GY_LIST_EACH (link, &queues) {
    struct queue *queue = (struct queue *)link;
    for (struct gy_link *at = queue->interests.next, *next; at != &queue->interests; at = next) {
      next = at->next;
      if (((struct interest *)at)->fd == fd)
        interest_remove(queue, (struct interest *)at);
    }
  }
  if (closed)
    queue_free(closed);
}

/* These two stand in for libc's, in the whole process. A child of vfork must change nothing. */

__attribute__((visibility("default"))) int close(int fd) {
  if (fd < 0 || getpid() != process)
    return really_close(fd);
  emulation_lock();
  forget_descriptor(fd);
  int result = really_close(fd);
  emulation_unlock();
  return result;
}

__attribute__((visibility("default"))) int dup2(int fd, int fd2) {
  if (fd == fd2)
    return fcntl(fd, F_GETFD) == -1 ? -1 : fd;
  if (fd2 >= 0 && getpid() == process) {
    emulation_lock();
    forget_descriptor(fd2);
    emulation_unlock();
  }
  return dup3(fd, fd2, 0);
}

static void enter_child(void) {
  process = getpid();
  for (struct gy_link *link = queues.next, *next; link != &queues; link = next) {
    struct queue *queue = (struct queue *)link;
    next = link->next;
    queue->inherited = true;
    if (!queue->survives_fork) {
      really_close(queue->fd);
      queue_free(queue);
    }
  }
  emulation_unlock();
}

__attribute__((constructor)) static void set_up(void) {
  process = getpid();
  pthread_atfork(emulation_lock, emulation_unlock, enter_child);
}
