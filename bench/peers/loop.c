/* The peers' side of the workloads that exercise only the loop. */
#include "reactor.h"

#include <pthread.h>

reactor_t reactor;

[[gnu::constructor]] static void make_reactor(void) {
  reactor_init(&reactor);
}

void stop_when_drained(void) {
  if (!ops_pending())
    reactor_stop(&reactor);
}

static void *run_other(void *other) {
  reactor_run(other);
  return nullptr;
}

void run_on_thread(reactor_t *other) {
  pthread_t thread;
  CHECK(pthread_create(&thread, nullptr, run_other, other) == 0);
}

static void iterate(void) {
  for (; op_begin(); op_end())
    reactor_iterate(&reactor);
}

static void never_readable(void *io) {
  (void)io;
  FAIL("a silent socket became readable");
}

WORKLOAD(iteration) {
  struct sockaddr_in unused;
  for (size_t left = parameter("sockets", 0); left > 0; left--)
    io_start(&reactor, allocate(1, sizeof(io_t)), datagram_socket(&unused), IO_READ,
             never_readable);
  measure(iterate, 1);
}

static void make_reactors(void) {
  for (; op_begin(); op_end()) {
    reactor_t made;
    reactor_init(&made);
    reactor_free(&made);
  }
}

WORKLOAD(loop_make) {
  measure(make_reactors, 1);
}

static wake_t ping, pong;
static uint64_t began_ns;

static void ask(void) {
  if (request_begin(&began_ns))
    wake_send(&ping);
  else
    reactor_stop(&reactor);
}

static void on_ping(void *wake) {
  (void)wake;
  wake_send(&pong);
}

static void on_pong(void *wake) {
  CHECK(wake == &pong && ops_pending());
  request_end(began_ns);
  ask();
}

static void ask_and_run(void) {
  ask();
  reactor_run(&reactor);
}

WORKLOAD(async) {
  static reactor_t other;
  CHECK(parameter("thread", 0));
  size_t handle_count = parameter("handles", 1);
  wake_init(&reactor, &pong, on_pong);
  for (size_t i = 1; i < handle_count; i++)
    wake_init(&reactor, allocate(1, sizeof(wake_t)), on_pong);
  reactor_init(&other);
  wake_init(&other, &ping, on_ping);
  run_on_thread(&other);
  measure(ask_and_run, 1);
}

typedef struct {
  io_t io;
  bool writing;
} flipper_t;

static void on_ready(void *watcher) {
  flipper_t *flipper = watcher;
  if (!op_begin()) {
    reactor_stop(&reactor);
    return;
  }
  flipper->writing = !flipper->writing;
  io_change(&reactor, &flipper->io, flipper->writing ? IO_WRITE : IO_READ);
  op_end();
}

static void run(void) {
  reactor_run(&reactor);
}

WORKLOAD(poll_flip) {
  for (size_t left = parameter("handles", 1); left > 0; left--)
    io_start(&reactor, allocate(1, sizeof(flipper_t)), ready_socket(), IO_READ, on_ready);
  measure(run, 1);
}
