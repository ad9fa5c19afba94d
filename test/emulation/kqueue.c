/* kqueue on Linux, written from the manuals of FreeBSD and OpenBSD. Where systems differ it is the
 * least obliging of them. README.md lists what it does on purpose. */
#include "queue.h"

#include <sys/event.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* One in so many of the additions that come with a wait finds the kernel short of memory. Local
 * sockets are spared, since tests that expect exact events use those. */
#define SHORTAGE_PERIOD 5
/* Linux's PIDFD_GET_INFO, and its flag for the exit status. */
#define PROCESS_INFO _IOWR(0xFF, 11, uint32_t[16])
#define INFO_HAS_STATUS 0x8

int kqueue(void) {
  emulation_lock();
  int fd = queue_open(false);
  emulation_unlock();
  return fd;
}

static short poll_events_of(int filter) {
  switch (filter) {
  case EVFILT_READ: return POLLIN | POLLRDHUP;
  case EVFILT_WRITE: return POLLOUT;
  case EVFILT_EXCEPT: return POLLPRI;
  default: return 0;
  }
}

static bool takes_descriptor(int filter) {
  return filter == EVFILT_VNODE || poll_events_of(filter);
}

static bool is_user_filter(int filter) {
#ifdef EVFILT_USER
  return filter == EVFILT_USER;
#else
  return (void)filter, false;
#endif
}

static int check_pollable(int fd, int filter) {
  struct stat status;
  fstat(fd, &status);
  if (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))
    return filter == EVFILT_READ ? 0 : EINVAL;
#ifdef EMULATE_OPENBSD
  return S_ISCHR(status.st_mode) && !isatty(fd) ? ENODEV : 0;
#else
  return S_ISCHR(status.st_mode) ? EINVAL : 0;
#endif
}

/* Returns 0 or an errno. */
static int attach(struct queue *queue, struct interest *interest) {
  char path[32];
  if (interest->kind == EVFILT_VNODE) {
    snprintf(path, sizeof path, "/proc/self/fd/%d", interest->fd);
    return interest_watch_file(queue, interest, path);
  }
  if (interest->kind != EVFILT_PROC)
    return is_user_filter(interest->kind) ? 0 : check_pollable(interest->fd, interest->kind);
  interest->helper = out_of_sight((int)syscall(SYS_pidfd_open, (pid_t)interest->ident, 0));
  if (interest->helper == -1)
    return errno == ESRCH ? ESRCH : ENOMEM;
  if (poll_now(interest->helper, POLLIN))
    return ESRCH;
  interest_poll(queue, interest, POLLIN);
  return 0;
}

/* Adding again changes the notes and the cookie, but not the flags, and makes no new edge. */
static int add(struct queue *queue, struct interest *interest, const struct kevent *change) {
  if (!interest) {
    int fd = takes_descriptor(change->filter) ? (int)change->ident : -1;
    interest = interest_add(queue, change->filter, change->ident, fd);
    interest->flags = change->flags & EV_CLEAR;
    int error = attach(queue, interest);
    if (error) {
      interest_remove(queue, interest);
      return error;
    }
    if (poll_events_of(change->filter))
      interest_poll(queue, interest, poll_events_of(change->filter));
  }
  interest->wanted = change->fflags;
  interest->cookie = change->udata;
  return 0;
}

static int socket_option(int fd, int name) {
  int value = -1;
  getsockopt(fd, SOL_SOCKET, name, &value, &(socklen_t){sizeof value});
  return value;
}

static int apply(struct queue *queue, const struct kevent *change, bool with_wait) {
  int filter = change->filter;
  if (change->flags & ~(EV_ADD | EV_DELETE | EV_CLEAR | EV_RECEIPT))
    emulation_reject("a change has a flag that is only for results");
  if (!takes_descriptor(filter) && !is_user_filter(filter) && filter != EVFILT_PROC)
    return EINVAL;
  if (takes_descriptor(filter) &&
      (change->ident > INT_MAX || fcntl((int)change->ident, F_GETFD) < 0))
    return EBADF;
  struct interest *interest = interest_find(queue, filter, change->ident);
  if (change->flags & EV_ADD) {
    bool shortage = with_wait && !interest &&
                    socket_option((int)change->ident, SO_DOMAIN) == AF_INET &&
                    ++queue->calls % SHORTAGE_PERIOD == 0;
    return shortage ? ENOMEM : add(queue, interest, change);
  }
  if (!interest)
    return ENOENT;
  if (change->flags & EV_DELETE)
    interest_remove(queue, interest);
#ifdef EVFILT_USER
  else if (filter == EVFILT_USER && change->fflags & NOTE_TRIGGER)
    interest->fired = 1;
#endif
  return 0;
}

static bool descriptor_holds(struct queue *queue, struct interest *interest, struct kevent *event) {
  struct stat status;
  int found = interest->polled ? poll_now(interest->fd, interest->polled) : 0;
  if (!found || fstat(interest->fd, &status) != 0)
    return false;
  if (S_ISREG(status.st_mode) && lseek(interest->fd, 0, SEEK_CUR) == status.st_size)
    return false;
  /* Asking Linux for the error would clear it, so every error is called a reset. */
  if (found & POLLERR && socket_option(interest->fd, SO_TYPE) == SOCK_STREAM)
    event->fflags = ECONNRESET;
  else if (found & POLLPRI)
    event->fflags = interest->wanted & NOTE_OOB;
  if (found & (POLLHUP | POLLRDHUP) || (found & POLLERR && S_ISFIFO(status.st_mode)))
    event->flags |= EV_EOF;
  /* Of the edges that can follow, only the end is emulated. */
  if (interest->flags & EV_CLEAR)
    interest_poll(queue, interest, event->flags & EV_EOF ? 0 : POLLRDHUP);
  return true;
}

/* Before Linux 6.15 the status of a process that has been reaped is lost, and so is the event. */
static bool process_holds(const struct interest *interest, struct kevent *event) {
  siginfo_t info = {0};
  uint32_t reaped[16] = {INFO_HAS_STATUS};
  if (waitid(P_PIDFD, (id_t)interest->helper, &info, WEXITED | WNOHANG | WNOWAIT) == 0)
    event->data = info.si_code == CLD_EXITED ? W_EXITCODE(info.si_status, 0) : info.si_status;
  else if (ioctl(interest->helper, PROCESS_INFO, reaped) == 0 && reaped[0] & INFO_HAS_STATUS)
    event->data = reaped[15];
  else
    return false;
#ifdef NOTE_EXITSTATUS
  if (!(interest->wanted & NOTE_EXITSTATUS))
    event->data = 0;
#endif
  event->flags |= EV_EOF;
  event->fflags = NOTE_EXIT;
  return poll_now(interest->helper, POLLIN) && interest->wanted & NOTE_EXIT;
}

static bool holds(struct queue *queue, struct interest *interest, struct kevent *event) {
  if (interest->kind == EVFILT_PROC)
    return process_holds(interest, event);
  if (poll_events_of(interest->kind))
    return descriptor_holds(queue, interest, event);
  unsigned fired = interest->fired;
  if (interest->flags & EV_CLEAR)
    interest->fired = 0;
  if (interest->kind != EVFILT_VNODE)
    return fired;
  event->fflags =
      interest->wanted &
      ((fired & FILE_WRITTEN ? NOTE_WRITE : 0U) | (fired & FILE_MOVED ? NOTE_RENAME : 0U) |
       (fired & FILE_RESTAMPED ? NOTE_ATTRIB : 0U) | (fired & FILE_UNLINKED ? NOTE_DELETE : 0U));
  return event->fflags;
}

/* What is reported goes to the back of the queue. */
static int take(struct queue *queue, void *list, int room) {
  struct kevent *events = list;
  int count = 0;
  for (size_t left = queue->count; left > 0 && count < room; left--) {
    struct interest *interest = (struct interest *)gy_list_pop(&queue->interests);
    gy_list_append(&queue->interests, &interest->link);
    events[count] = (struct kevent){.ident = interest->ident,
                                    .filter = (short)interest->kind,
                                    .flags = (unsigned short)interest->flags,
                                    .udata = interest->cookie};
    if (!holds(queue, interest, &events[count]))
      continue;
    count++;
    if (interest->kind == EVFILT_PROC)
      interest_remove(queue, interest);
  }
  return count;
}

static int fail(int error) {
  errno = error;
  return -1;
}

static int run(struct queue *queue, const struct kevent *changes, int change_count,
               struct kevent *events, int room, const struct timespec *timeout) {
  int answers = 0;
  for (const struct kevent *change = changes; change < changes + change_count; change++) {
    bool receipt = change->flags & EV_RECEIPT;
    int error = apply(queue, change, room > 0 && !receipt);
    if (!error && !receipt)
      continue;
    if (answers == room)
      return error ? fail(error) : answers;
    events[answers] = *change;
    events[answers].flags = EV_ERROR;
    events[answers++].data = error;
  }
  return answers || !room ? answers : queue_wait(queue, timeout, take, events, room);
}

int kevent(int kq, const struct kevent *changelist, int nchanges, struct kevent *eventlist,
           int nevents, const struct timespec *timeout) {
  if (nchanges < 0 || nevents < 0 || !is_valid_timeout(timeout))
    return fail(EINVAL);
  emulation_lock();
  struct queue *queue = queue_find(kq);
  int result = queue ? run(queue, changelist, nchanges, eventlist, nevents, timeout) : fail(EBADF);
  int error = errno;
  if (queue && nchanges)
    queue_settle(queue);
  emulation_unlock();
  errno = error;
  return result;
}
