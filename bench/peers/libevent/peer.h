/* reactor.h on libevent, with its locks only where a workload has threads, and with changes of
 * interest batched. */
#include <event2/event.h>
#include <event2/event_struct.h>
#include <event2/thread.h>

enum { IO_READ = EV_READ, IO_WRITE = EV_WRITE };

typedef struct {
  struct event_base *base;
} reactor_t;

typedef struct {
  struct event event;
  callback_t callback;
  int fd;
} io_t;

typedef io_t wake_t, timeout_t, signal_t;

static inline void reactor_init(reactor_t *r) {
  static struct event_config *config;
  if (!config) {
    if (parameter("thread", 0))
      OK(evthread_use_pthreads());
    config = event_config_new();
    CHECK(config);
    OK(event_config_set_flag(config, EVENT_BASE_FLAG_EPOLL_USE_CHANGELIST));
  }
  r->base = event_base_new_with_config(config);
  CHECK(r->base);
}

static inline void reactor_free(reactor_t *r) {
  event_base_free(r->base);
}

static inline void reactor_run(reactor_t *r) {
  OK(event_base_loop(r->base, EVLOOP_NO_EXIT_ON_EMPTY));
}

static inline void reactor_iterate(reactor_t *r) {
  OK(event_base_loop(r->base, EVLOOP_NONBLOCK | EVLOOP_NO_EXIT_ON_EMPTY));
}

static inline void reactor_stop(reactor_t *r) {
  OK(event_base_loopbreak(r->base));
}

static inline void on_event(evutil_socket_t fd, short events, void *watcher) {
  (void)fd;
  (void)events;
  ((io_t *)watcher)->callback(watcher);
}

static inline void assign(reactor_t *r, io_t *io, int fd, int events, callback_t callback) {
  io->fd = fd;
  io->callback = callback;
  OK(event_assign(&io->event, r->base, fd, (short)events, on_event, io));
}

static inline void io_start(reactor_t *r, io_t *io, int fd, int events, callback_t callback) {
  assign(r, io, fd, events | EV_PERSIST, callback);
  OK(event_add(&io->event, nullptr));
}

static inline void io_stop(reactor_t *r, io_t *io) {
  (void)r;
  OK(event_del(&io->event));
}

static inline void io_change(reactor_t *r, io_t *io, int events) {
  io_stop(r, io);
  io_start(r, io, io->fd, events, io->callback);
}

static inline void wake_init(reactor_t *r, wake_t *wake, callback_t callback) {
  assign(r, wake, -1, 0, callback);
}

static inline void wake_send(wake_t *wake) {
  event_active(&wake->event, EV_READ, 0);
}

static inline void timeout_init(reactor_t *r, timeout_t *timeout, callback_t callback) {
  assign(r, timeout, -1, 0, callback);
}

static inline void timeout_start(reactor_t *r, timeout_t *timeout, uint32_t after_ms) {
  (void)r;
  struct timeval after = {after_ms / 1000, (suseconds_t)(after_ms % 1000) * 1000};
  OK(event_add(&timeout->event, &after));
}

static inline void timeout_restart(reactor_t *r, timeout_t *timeout, uint32_t after_ms) {
  timeout_start(r, timeout, after_ms);
}

static inline void signal_start(reactor_t *r, signal_t *signal, int number, callback_t callback) {
  io_start(r, signal, number, EV_SIGNAL, callback);
}
