/* reactor.h on epoll and eventfd, with nothing else: no clock, no timers, no phases. */
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { IO_READ = EPOLLIN, IO_WRITE = EPOLLOUT, MAX_EVENTS = 1024 };

typedef struct {
  int epoll;
  bool stopped;
} reactor_t;

typedef struct {
  callback_t callback;
  int fd;
} io_t;

typedef io_t wake_t;

static inline void reactor_init(reactor_t *r) {
  r->epoll = epoll_create1(EPOLL_CLOEXEC);
  OK(r->epoll);
}

static inline void reactor_free(reactor_t *r) {
  OK(close(r->epoll));
}

static inline void dispatch(reactor_t *r, int timeout_ms) {
  struct epoll_event events[MAX_EVENTS];
  int count = epoll_wait(r->epoll, events, MAX_EVENTS, timeout_ms);
  for (int i = 0; i < count; i++)
    ((io_t *)events[i].data.ptr)->callback(events[i].data.ptr);
}

static inline void reactor_run(reactor_t *r) {
  for (r->stopped = false; !r->stopped;)
    dispatch(r, -1);
}

static inline void reactor_iterate(reactor_t *r) {
  dispatch(r, 0);
}

static inline void reactor_stop(reactor_t *r) {
  r->stopped = true;
}

static inline void control(reactor_t *r, int operation, io_t *io, uint32_t events) {
  struct epoll_event event = {.events = events, .data.ptr = io};
  OK(epoll_ctl(r->epoll, operation, io->fd, &event));
}

static inline void io_start(reactor_t *r, io_t *io, int fd, int events, callback_t callback) {
  *io = (io_t){callback, fd};
  control(r, EPOLL_CTL_ADD, io, (uint32_t)events);
}

static inline void io_change(reactor_t *r, io_t *io, int events) {
  control(r, EPOLL_CTL_MOD, io, (uint32_t)events);
}

/* Workloads stop a watcher only to close its descriptor, which is enough for epoll. */
static inline void io_stop(reactor_t *r, io_t *io) {
  (void)r;
  (void)io;
}

/* Edge-triggered, so that the counter never has to be read. */
static inline void wake_init(reactor_t *r, wake_t *wake, callback_t callback) {
  *wake = (io_t){callback, eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)};
  control(r, EPOLL_CTL_ADD, wake, EPOLLIN | EPOLLET);
}

static inline void wake_send(wake_t *wake) {
  OK(eventfd_write(wake->fd, 1));
}
