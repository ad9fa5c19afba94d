/* Timers and signals on libev and libevent. Timers are started from a callback, where both use
 * the loop's cached time as libuv does. Neither promises an order for equal deadlines. */
#include "reactor.h"

#include <signal.h>
#include <unistd.h>

static timeout_t *timeouts;
static size_t timeout_count, spread_ms, fired;

static void run_from_callback(callback_t callback) {
  static timeout_t first;
  timeout_init(&reactor, &first, callback);
  timeout_start(&reactor, &first, 0);
  reactor_run(&reactor);
}

static void make_timeouts(callback_t callback) {
  timeout_count = parameter("timers", 32);
  timeouts = allocate(timeout_count, sizeof *timeouts);
  for (size_t i = 0; i < timeout_count; i++)
    timeout_init(&reactor, &timeouts[i], callback);
}

static void never_due(void *timeout) {
  (void)timeout;
  FAIL("an idle timeout fired");
}

static void restart_timeouts(void *first) {
  (void)first;
  static uint64_t seed = 1;
  for (; op_begin(); op_end()) {
    timeout_t *timeout = &timeouts[random_below(&seed, timeout_count)];
    timeout_restart(&reactor, timeout, idle_timeout_ms(&seed));
  }
  reactor_stop(&reactor);
}

static void restart_pass(void) {
  run_from_callback(restart_timeouts);
}

WORKLOAD(timer_restart) {
  uint64_t seed = 2;
  make_timeouts(never_due);
  for (size_t i = 0; i < timeout_count; i++)
    timeout_restart(&reactor, &timeouts[i], idle_timeout_ms(&seed));
  measure(restart_pass, 1);
}

static void on_fired(void *timeout) {
  (void)timeout;
  if (++fired == timeout_count)
    reactor_stop(&reactor);
}

static void start_timeouts(void *first) {
  (void)first;
  static uint64_t seed = 1;
  fired = 0;
  for (size_t i = 0; i < timeout_count; i++)
    timeout_start(&reactor, &timeouts[i], random_below(&seed, spread_ms));
}

static void fire_pass(void) {
  for (; op_begin(); op_end())
    run_from_callback(start_timeouts);
}

WORKLOAD(timer_fire) {
  make_timeouts(on_fired);
  spread_ms = parameter("spread_ms", 1);
  measure(fire_pass, timeout_count);
}

static pid_t self;
static size_t listeners, deliveries;

static void signal_self(void) {
  if (op_begin())
    OK(kill(self, SIGUSR1));
  else
    reactor_stop(&reactor);
}

static void on_delivery(void *watcher) {
  (void)watcher;
  if (++deliveries % listeners == 0) {
    op_end();
    signal_self();
  }
}

static void signal_pass(void) {
  signal_self();
  reactor_run(&reactor);
}

WORKLOAD(signal) {
  self = getpid();
  listeners = parameter("handles", 1);
  for (size_t i = 0; i < listeners; i++)
    signal_start(&reactor, allocate(1, sizeof(signal_t)), SIGUSR1, on_delivery);
  measure(signal_pass, 1);
}
