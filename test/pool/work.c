/* User jobs, and the size of the pool. */
#include "support/job.h"

TEST(job_runs_on_another_thread_and_keeps_the_loop_alive) {
  uv_thread_t self = uv_thread_self();
  struct job *job = queue_job(loop, NULL);
  assert_int_equal(loop->active_reqs.count, 1);
  assert_int_equal(job->request.type, UV_WORK);
  assert_ptr_equal(job->request.loop, loop);
  assert_status(uv_loop_close(loop), UV_EBUSY);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_ok(await(loop, job));
  assert_false(uv_thread_equal(&self, &job->thread));
}

static void mark_done(uv_work_t *request) {
  request->data = request;
}

TEST(job_needs_a_work_callback_but_no_other) {
  uv_work_t *request = NEW(uv_work_t);
  assert_status(uv_queue_work(loop, request, NULL, record_work), UV_EINVAL);
  assert_false(uv_loop_alive(loop));
  assert_ok(uv_queue_work(loop, request, mark_done, NULL));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_non_null(request->data);
}

TEST(only_a_waiting_job_can_be_cancelled) {
  struct gate *gate = hold_threads(loop, USER_THREADS - 1);
  struct job *running = queue_job(loop, gate);
  uv_sem_wait(&gate->arrived);
  struct job *jobs[] = {queue_job(loop, NULL), queue_job(loop, NULL), queue_job(loop, NULL)};
  assert_status(uv_cancel((uv_req_t *)running), UV_EBUSY);
  assert_ok(uv_cancel((uv_req_t *)jobs[1]));
  assert_false(OUTCOME(&jobs[1]->request)->done);
  assert_status(await(loop, jobs[1]), UV_ECANCELED);
  release_threads(gate, USER_THREADS);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_true(jobs[0]->ran && !jobs[1]->ran && jobs[2]->ran);
  assert_status(uv_cancel((uv_req_t *)jobs[0]), UV_EBUSY);
}

TEST(cancel_refuses_other_kinds_of_request) {
  uv_stream_t *ends[2];
  tcp_pair(loop, ends);
  assert_status(uv_cancel((uv_req_t *)write_text(ends[0], "x")), UV_EINVAL);
}

TEST(job_that_races_a_cancel_either_runs_or_is_cancelled) {
  enum { JOBS = 32 };
  uint64_t seed = 1;
  for (int round = 0; round < 40; round++) {
    struct job *jobs[JOBS];
    bool cancelled[JOBS] = {false};
    for (uint64_t i = 0; i < JOBS; i++) {
      jobs[i] = queue_job(loop, NULL);
      uint64_t victim = i - random_below(&seed, i < 4 ? i + 1 : 4);
      if (!cancelled[victim])
        cancelled[victim] = uv_cancel((uv_req_t *)jobs[victim]) == 0;
    }
    for (int i = 0; i < JOBS; i++) {
      assert_status(await(loop, jobs[i]), cancelled[i] ? UV_ECANCELED : 0);
      assert_int_equal(jobs[i]->ran, !cancelled[i]);
    }
  }
}

static int count_distinct_threads(struct job *const *jobs, int count) {
  int distinct = 0;
  for (int i = 0; i < count; i++) {
    int first = 0;
    while (!uv_thread_equal(&jobs[first]->thread, &jobs[i]->thread))
      first++;
    distinct += first == i;
  }
  return distinct;
}

/* luv and Neovim keep state for each thread, in a table of this size. */
static void assert_user_threads(uv_loop_t *loop, int threads) {
  enum { JOBS = 200 };
  struct job *jobs[JOBS];
  struct gate *gate = hold_threads(loop, 0);
  for (int i = 0; i < JOBS; i++)
    jobs[i] = queue_job(loop, i < threads ? gate : NULL);
  for (int i = 0; i < threads; i++)
    uv_sem_wait(&gate->arrived);
  run_for(loop, 25);
  assert_false(OUTCOME(&jobs[threads]->request)->done);
  release_threads(gate, threads);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(count_distinct_threads(jobs, JOBS), threads);
}

TEST(user_jobs_keep_to_four_threads) {
  assert_user_threads(loop, USER_THREADS);
}

TEST_IN_CHILD(pool_size_is_read_at_first_use) {
  set_environment("UV_THREADPOOL_SIZE", "7");
  assert_user_threads(loop, 7);
  set_environment("UV_THREADPOOL_SIZE", "2");
  assert_user_threads(loop, 7);
}

TEST_IN_CHILD(pool_size_of_zero_means_one) {
  set_environment("UV_THREADPOOL_SIZE", "0");
  assert_user_threads(loop, 1);
}

TEST_IN_CHILD(each_thread_takes_a_job_before_a_warm_one_is_preferred) {
  DIFFERS_FROM_LIBUV("which of its threads wakes is up to the system");
  struct job *jobs[USER_THREADS];
  for (int i = 0; i < USER_THREADS; i++) {
    jobs[i] = queue_job(loop, NULL);
    assert_ok(await(loop, jobs[i]));
  }
  assert_int_equal(count_distinct_threads(jobs, USER_THREADS), USER_THREADS);
}

static void ask_name(uv_work_t *request) {
  uv_thread_t self = uv_thread_self();
  uv_thread_getname(&self, request->data, 32);
}

TEST(user_threads_have_libuvs_name) {
  char name[32] = "";
  uv_work_t *request = NEW(uv_work_t);
  uv_thread_t self = uv_thread_self();
  if (uv_thread_getname(&self, (char[32]){0}, 32) == UV_ENOSYS)
    skip_because("threads have no names here");
  request->data = name;
  assert_ok(uv_queue_work(loop, request, ask_name, NULL));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_string_equal(name, "libuv-worker");
}

static void use_much_stack(uv_work_t *request) {
  volatile char frame[3 << 20];
  for (size_t i = sizeof frame; i > 0; i -= 1024)
    frame[i - 1] = 1;
  mark_done(request);
}

TEST(user_threads_have_large_stacks) {
  uv_work_t *request = NEW(uv_work_t);
  assert_ok(uv_queue_work(loop, request, use_much_stack, NULL));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_non_null(request->data);
}

/* Each job follows the last one's callback, so a lost wake-up on either side hangs. */
struct chain {
  uv_work_t request;
  uint64_t seed;
  int started;
  int finished;
};

enum { CHAIN_LENGTH = 300 };

static void run_link(uv_work_t *request) {
  struct chain *chain = (struct chain *)request;
  chain->started++;
  dawdle(&chain->seed);
}

static void queue_next_link(uv_work_t *request, int status) {
  struct chain *chain = (struct chain *)request;
  dawdle(&chain->seed);
  if (status == 0 && ++chain->finished < CHAIN_LENGTH)
    uv_queue_work(request->loop, request, run_link, queue_next_link);
}

static void run_chain(void *argument) {
  struct chain *chain = argument;
  uv_loop_t *loop = uv_loop_new();
  uv_queue_work(loop, &chain->request, run_link, queue_next_link);
  uv_run(loop, UV_RUN_DEFAULT);
  uv_loop_delete(loop);
}

static void assert_chains_finish(int count) {
  struct chain *chains = NEW_ARRAY(struct chain, count);
  uv_thread_t *threads = NEW_ARRAY(uv_thread_t, count);
  for (int i = 0; i < count; i++) {
    chains[i].seed = (uint64_t)i;
    assert_ok(uv_thread_create(&threads[i], run_chain, &chains[i]));
  }
  for (int i = 0; i < count; i++) {
    assert_ok(uv_thread_join(&threads[i]));
    assert_int_equal(chains[i].started, CHAIN_LENGTH);
    assert_int_equal(chains[i].finished, CHAIN_LENGTH);
  }
}

TEST(pool_loses_no_wake_up_with_one_loop) {
  assert_chains_finish(1);
}

TEST(pool_loses_no_wake_up_with_many_loops) {
  assert_chains_finish(6);
}

/* The worker may still be waking the loop. The sanitizers see it if it touches it. */
TEST(loop_may_be_freed_as_soon_as_its_last_job_is_done) {
  for (int i = 0; i < 100; i++) {
    uv_loop_t *own = uv_loop_new();
    assert_ok(await(own, queue_job(own, NULL)));
    uv_loop_delete(own);
  }
}

static void queue_again(uv_work_t *request, UNUSED int status) {
  if (log_length(request->loop) == 0)
    assert_ok(uv_queue_work(request->loop, request, mark_done, queue_again));
}

TEST(endless_jobs_starve_neither_timers_nor_streams) {
  uv_stream_t *ends[2];
  tcp_pair(loop, ends);
  for (int i = 0; i < 16; i++)
    assert_ok(uv_queue_work(loop, NEW(uv_work_t), mark_done, queue_again));
  run_for(loop, 2);
  assert_connected(ends[0], ends[1]);
  log_text(loop, "enough");
}
