/* reactor.h on libev. */
#include <ev.h>

enum { IO_READ = EV_READ, IO_WRITE = EV_WRITE };

typedef struct {
  struct ev_loop *loop;
} reactor_t;

typedef struct {
  ev_io watcher;
  callback_t callback;
  int fd;
} io_t;

typedef struct {
  ev_async watcher;
  callback_t callback;
  reactor_t *owner;
} wake_t;

typedef struct {
  ev_timer watcher;
  callback_t callback;
} timeout_t;

typedef struct {
  ev_signal watcher;
  callback_t callback;
} signal_t;

static inline void reactor_init(reactor_t *r) {
  r->loop = ev_loop_new(EVBACKEND_EPOLL);
  CHECK(r->loop);
}

static inline void reactor_free(reactor_t *r) {
  ev_loop_destroy(r->loop);
}

static inline void reactor_run(reactor_t *r) {
  ev_run(r->loop, 0);
}

static inline void reactor_iterate(reactor_t *r) {
  ev_run(r->loop, EVRUN_NOWAIT);
}

static inline void reactor_stop(reactor_t *r) {
  ev_break(r->loop, EVBREAK_ONE);
}

static inline void on_io(struct ev_loop *loop, ev_io *watcher, int events) {
  (void)loop;
  (void)events;
  ((io_t *)watcher)->callback(watcher);
}

static inline void io_start(reactor_t *r, io_t *io, int fd, int events, callback_t callback) {
  io->fd = fd;
  io->callback = callback;
  ev_io_init(&io->watcher, on_io, fd, events);
  ev_io_start(r->loop, &io->watcher);
}

static inline void io_stop(reactor_t *r, io_t *io) {
  ev_io_stop(r->loop, &io->watcher);
}

static inline void io_change(reactor_t *r, io_t *io, int events) {
  io_stop(r, io);
  ev_io_modify(&io->watcher, events);
  ev_io_start(r->loop, &io->watcher);
}

static inline void on_wake(struct ev_loop *loop, ev_async *watcher, int events) {
  (void)loop;
  (void)events;
  ((wake_t *)watcher)->callback(watcher);
}

static inline void wake_init(reactor_t *r, wake_t *wake, callback_t callback) {
  wake->owner = r;
  wake->callback = callback;
  ev_async_init(&wake->watcher, on_wake);
  ev_async_start(r->loop, &wake->watcher);
}

static inline void wake_send(wake_t *wake) {
  ev_async_send(wake->owner->loop, &wake->watcher);
}

static inline void on_timeout(struct ev_loop *loop, ev_timer *watcher, int events) {
  (void)loop;
  (void)events;
  ((timeout_t *)watcher)->callback(watcher);
}

static inline void timeout_init(reactor_t *r, timeout_t *timeout, callback_t callback) {
  (void)r;
  timeout->callback = callback;
  ev_timer_init(&timeout->watcher, on_timeout, 0, 0);
}

static inline void timeout_start(reactor_t *r, timeout_t *timeout, uint32_t after_ms) {
  ev_timer_set(&timeout->watcher, after_ms * 1e-3, 0);
  ev_timer_start(r->loop, &timeout->watcher);
}

static inline void timeout_restart(reactor_t *r, timeout_t *timeout, uint32_t after_ms) {
  timeout->watcher.repeat = after_ms * 1e-3;
  ev_timer_again(r->loop, &timeout->watcher);
}

static inline void on_signal(struct ev_loop *loop, ev_signal *watcher, int events) {
  (void)loop;
  (void)events;
  ((signal_t *)watcher)->callback(watcher);
}

static inline void signal_start(reactor_t *r, signal_t *signal, int number, callback_t callback) {
  signal->callback = callback;
  ev_signal_init(&signal->watcher, on_signal, number);
  ev_signal_start(r->loop, &signal->watcher);
}
