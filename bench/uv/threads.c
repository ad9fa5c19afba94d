/* Work handed between threads: pool jobs and async handles. */
#include "common.h"

static uint64_t job_steps;
static gyre_pool_t *own_pool;

static void compute(uint64_t steps) {
  volatile uint64_t sink;
  uint64_t state = steps;
  for (uint64_t i = 0; i < steps; i++)
    state = (state ^ (state >> 29)) * 0x9E3779B97F4A7C15U + 1;
  sink = state;
  (void)sink;
}

static void do_job(uv_work_t *work) {
  compute(job_steps);
  ((slot_t *)work)->count++;
}

static void check_job(uv_work_t *work, int status) {
  CHECK(status == 0 && ((slot_t *)work)->count == 1);
}

static void queue_job(uv_loop_t *on, slot_t *slot, uv_after_work_cb done) {
  slot->count = 0;
  OK(own_pool ? gyre_pool_queue_work(own_pool, on, &slot->work, do_job, done)
              : uv_queue_work(on, &slot->work, do_job, done));
}

static void on_job_done(uv_work_t *work, int status) {
  check_job(work, status);
  slot_done(work);
}

static void start_job(slot_t *slot) {
  queue_job(loop, slot, on_job_done);
}

/* A job is a count of steps, not a length of time, so that one which loses its CPU does no less. */
static void size_jobs(void) {
  enum { TRIAL_STEPS = 20000, TRIALS = 20 };
  uint64_t job_ns = parameter("job_us", 0) * (uint64_t)1000;
  uint64_t best_ns = UINT64_MAX;
  for (int i = 0; job_ns > 0 && i < TRIALS; i++) {
    uint64_t start_ns = now_ns();
    compute(TRIAL_STEPS);
    uint64_t took_ns = now_ns() - start_ns;
    best_ns = took_ns < best_ns ? took_ns : best_ns;
  }
  job_steps = job_ns * TRIAL_STEPS / best_ns;
}

WORKLOAD(pool) {
  size_jobs();
  if (parameter("own_pool", 0))
    OK(gyre_pool_new(&own_pool, 0));
  measure_in_flight(start_job, 0);
}

static uv_timer_t pace;
static uint64_t period_ms;
static slot_t paced;

static void on_paced_job_done(uv_work_t *work, int status) {
  check_job(work, status);
  request_end(paced.began_ns);
}

static void on_pace(uv_timer_t *timer) {
  if (ops_pending())
    return;
  if (request_begin(&paced.began_ns))
    queue_job(loop, &paced, on_paced_job_done);
  else
    OK(uv_timer_stop(timer));
}

static void run_paced(void) {
  uv_update_time(loop);
  OK(uv_timer_start(&pace, on_pace, 0, period_ms));
  run_loop();
}

WORKLOAD(pool_paced) {
  size_jobs();
  period_ms = parameter("period_ms", 1);
  OK(uv_timer_init(loop, &pace));
  measure(run_paced, 1);
}

static void on_rested(uv_timer_t *timer) {
  (void)timer;
  op_end();
}

static void rest(void) {
  CHECK(op_begin());
  uv_update_time(loop);
  OK(uv_timer_start(&pace, on_rested, period_ms, 0));
  run_loop();
}

/* A loop that has used the pool, and now only waits for a timer. */
WORKLOAD(idle) {
  period_ms = parameter("period_ms", 1);
  queue_job(loop, &paced, check_job);
  run_loop();
  OK(uv_timer_init(loop, &pace));
  measure(rest, 1);
}

constexpr int JOBS_PER_LOOP = 1000;

typedef struct {
  uv_loop_t loop;
  uv_thread_t thread;
  slot_t *slots;
  size_t started, finished;
} sharer_t;

static sharer_t *sharers;
static size_t sharer_count, sharer_flight;

static void on_shared_job_done(uv_work_t *work, int status) {
  sharer_t *sharer = (sharer_t *)work->loop;
  check_job(work, status);
  sharer->finished++;
  if (sharer->started++ < JOBS_PER_LOOP)
    queue_job(work->loop, (slot_t *)work, on_shared_job_done);
}

static void share_pool(void *argument) {
  sharer_t *sharer = argument;
  sharer->finished = 0;
  for (sharer->started = 0; sharer->started < sharer_flight; sharer->started++)
    queue_job(&sharer->loop, &sharer->slots[sharer->started], on_shared_job_done);
  OK(uv_run(&sharer->loop, UV_RUN_DEFAULT));
  CHECK(sharer->finished == JOBS_PER_LOOP);
}

static void run_sharers(void) {
  for (; op_begin(); op_end()) {
    for (size_t i = 0; i < sharer_count; i++)
      OK(uv_thread_create(&sharers[i].thread, share_pool, &sharers[i]));
    for (size_t i = 0; i < sharer_count; i++)
      OK(uv_thread_join(&sharers[i].thread));
  }
}

WORKLOAD(pool_shared) {
  sharer_count = parameter("loops", 4);
  sharer_flight = parameter("flight", 1);
  sharers = allocate(sharer_count, sizeof *sharers);
  for (size_t i = 0; i < sharer_count; i++) {
    OK(uv_loop_init(&sharers[i].loop));
    sharers[i].slots = allocate(sharer_flight, sizeof(slot_t));
  }
  measure(run_sharers, sharer_count * JOBS_PER_LOOP);
}

static uv_async_t ping, pong;
static uint64_t ping_began_ns;

static void send_ping(void) {
  if (request_begin(&ping_began_ns))
    OK(uv_async_send(&ping));
  stop_when_drained();
}

static void on_ping(uv_async_t *handle) {
  (void)handle;
  OK(uv_async_send(&pong));
}

static void on_pong(uv_async_t *handle) {
  CHECK(handle == &pong && ops_pending());
  request_end(ping_began_ns);
  send_ping();
}

static void ping_pong(void) {
  send_ping();
  run_loop();
}

/* Two loops on two threads. The first has handles=N async handles, of which one is signalled. */
WORKLOAD(async) {
  static uv_loop_t other;
  size_t silent_count = parameter("handles", 1) - 1;
  uv_async_t *silent = allocate(silent_count, sizeof *silent);
  for (size_t i = 0; i < silent_count; i++)
    OK(uv_async_init(loop, &silent[i], on_pong));
  OK(uv_async_init(loop, &pong, on_pong));
  OK(uv_loop_init(&other));
  OK(uv_async_init(&other, &ping, on_ping));
  run_on_thread(&other);
  measure(ping_pong, 1);
}
