/* Timers, the bare iteration, and a loop's own life. */
#include "common.h"

static uv_timer_t *timers;
static size_t timer_count;

static void make_timers(void) {
  timer_count = parameter("timers", 32);
  timers = allocate(timer_count, sizeof *timers);
  for (size_t i = 0; i < timer_count; i++)
    OK(uv_timer_init(loop, &timers[i]));
}

static void never_due(uv_timer_t *timer) {
  (void)timer;
  FAIL("an idle timeout fired");
}

static void restart_timers(void) {
  static uint64_t seed = 1;
  uv_timer_t *timer = timers;
  uint64_t timeout_ms = 0;
  while (op_begin()) {
    timer = &timers[random_below(&seed, timer_count)];
    timeout_ms = idle_timeout_ms(&seed);
    OK(uv_timer_start(timer, never_due, timeout_ms, 0));
    op_end();
  }
  CHECK(uv_timer_get_due_in(timer) == timeout_ms);
  CHECK(uv_run(loop, UV_RUN_NOWAIT) != 0);
}

WORKLOAD(timer_restart) {
  uint64_t seed = 2;
  make_timers();
  for (size_t i = 0; i < timer_count; i++)
    OK(uv_timer_start(&timers[i], never_due, idle_timeout_ms(&seed), 0));
  measure(restart_timers, 1);
}

constexpr int SHORT_TIMEOUT_MS = 600;
constexpr int RESTARTS_PER_ITERATION = 1000;

static void on_overdue(uv_timer_t *timer) {
  CHECK(uv_timer_get_due_in(timer) == 0);
}

/* The clock runs, so any work that a restart puts off is paid for too. */
static void restart_as_time_passes(void) {
  static uint64_t seed = 1;
  for (; op_begin(); op_end()) {
    uv_timer_t *timer = nullptr;
    for (int i = 0; i < RESTARTS_PER_ITERATION; i++) {
      timer = &timers[random_below(&seed, timer_count)];
      OK(uv_timer_start(timer, on_overdue, SHORT_TIMEOUT_MS, 0));
    }
    CHECK(uv_timer_get_due_in(timer) == SHORT_TIMEOUT_MS);
    uv_run(loop, UV_RUN_NOWAIT);
  }
}

WORKLOAD(timer_restart_live) {
  make_timers();
  measure(restart_as_time_passes, RESTARTS_PER_ITERATION);
}

static size_t spread_ms, fired;
static uint64_t last_rank;
static uint8_t *timeouts_ms;

static void on_fired(uv_timer_t *timer) {
  size_t index = (size_t)(timer - timers);
  uint64_t rank = (uint64_t)timeouts_ms[index] << 32 | (index + 1);
  CHECK(rank > last_rank);
  last_rank = rank;
  fired++;
}

static void fire_timers(void) {
  uint64_t seed = 1;
  while (op_begin()) {
    fired = 0;
    last_rank = 0;
    uv_update_time(loop);
    for (size_t i = 0; i < timer_count; i++) {
      timeouts_ms[i] = (uint8_t)random_below(&seed, spread_ms);
      OK(uv_timer_start(&timers[i], on_fired, timeouts_ms[i], 0));
    }
    run_loop();
    CHECK(fired == timer_count);
    op_end();
  }
}

WORKLOAD(timer_fire) {
  make_timers();
  spread_ms = parameter("spread_ms", 1);
  timeouts_ms = allocate(timer_count, 1);
  measure(fire_timers, timer_count);
}

static uv_idle_t idle;

static void on_iteration(uv_idle_t *handle) {
  op_end();
  if (!op_begin())
    OK(uv_idle_stop(handle));
}

static void iterate(void) {
  CHECK(op_begin());
  OK(uv_idle_start(&idle, on_iteration));
  run_loop();
}

static void never_readable(uv_poll_t *poll, int status, int events) {
  (void)poll;
  (void)status;
  (void)events;
  FAIL("a silent socket became readable");
}

/* A loop that watches sockets=N silent sockets can't leave out the poll. */
WORKLOAD(iteration) {
  for (size_t left = parameter("sockets", 0); left > 0; left--) {
    struct sockaddr_in address;
    uv_poll_t *poll = allocate(1, sizeof *poll);
    OK(uv_poll_init(loop, poll, datagram_socket(&address)));
    OK(uv_poll_start(poll, UV_READABLE, never_readable));
    uv_unref((uv_handle_t *)poll);
  }
  OK(uv_idle_init(loop, &idle));
  measure(iterate, 1);
}

static void make_loops(void) {
  for (; op_begin(); op_end()) {
    uv_loop_t made;
    OK(uv_loop_init(&made));
    OK(uv_loop_close(&made));
  }
}

WORKLOAD(loop_make) {
  measure(make_loops, 1);
}
