/* Giving up on requests that wait behind one which never ends. The last goes first, so that any
 * search of the queue would show. */
#include "common.h"

static size_t queued, given_up;

constexpr unsigned MORE_THAN_A_SOCKET_HOLDS = 4 << 20;

static uv_pipe_t stream;
static uv_write_t *writes;
static uv_buf_t line;

static void on_cancelled(uv_write_t *request, int status) {
  CHECK(status == UV_ECANCELED && gyre_write_sent(request) == 0);
  given_up++;
}

static void cancel_writes(void) {
  for (; op_begin(); op_end()) {
    given_up = 0;
    for (size_t i = 0; i < queued; i++)
      OK(uv_write(&writes[i], (uv_stream_t *)&stream, &line, 1, on_cancelled));
    for (size_t i = queued; i-- > 0;)
      OK(gyre_write_cancel(&writes[i]));
    uv_run(loop, UV_RUN_NOWAIT);
    CHECK(given_up == queued);
  }
}

WORKLOAD(cancel_writes) {
  int fds[2];
  connected_pair(fds);
  OK(uv_pipe_init(loop, &stream, 0));
  OK(uv_pipe_open(&stream, fds[0]));
  write_bytes(&stream, allocate(MORE_THAN_A_SOCKET_HOLDS, 1), MORE_THAN_A_SOCKET_HOLDS, nullptr);
  queued = parameter("queued", 1);
  writes = allocate(queued, sizeof *writes);
  line = uv_buf_init(make_pattern(80), 80);
  measure(cancel_writes, queued);
}

static gyre_pool_t *pool;
static uv_work_t *jobs;

static void block(uv_work_t *job) {
  uv_sem_post(job->data);
  for (;;)
    uv_sleep(60'000);
}

static void never_run(uv_work_t *job) {
  (void)job;
  FAIL("an abandoned job ran");
}

static void on_released(uv_req_t *job) {
  CHECK(job->type == UV_WORK);
  given_up++;
}

static void abandon_jobs(void) {
  for (; op_begin(); op_end()) {
    given_up = 0;
    for (size_t i = 0; i < queued; i++)
      OK(gyre_pool_queue_work(pool, loop, &jobs[i], never_run, nullptr));
    for (size_t i = queued; i-- > 0;)
      OK(gyre_abandon((uv_req_t *)&jobs[i], on_released));
    CHECK(given_up == queued && !uv_loop_alive(loop));
  }
}

WORKLOAD(abandon_jobs) {
  static uv_sem_t running;
  static uv_work_t stuck = {.data = &running};
  OK(uv_sem_init(&running, 0));
  OK(gyre_pool_new(&pool, 1));
  OK(gyre_pool_queue_work(pool, loop, &stuck, block, nullptr));
  uv_sem_wait(&running);
  OK(gyre_abandon((uv_req_t *)&stuck, on_released));
  queued = parameter("queued", 1);
  jobs = allocate(queued, sizeof *jobs);
  measure(abandon_jobs, queued);
}
