/* Pools of one's own, and abandoned requests. */
#include "support.h"

#include <gyre.h>
#include <stdatomic.h>

enum { WIDE = 9 };

struct job {
  uv_work_t req;
  uv_barrier_t *meeting;
  uv_sem_t started;
  uv_sem_t may_end;
  atomic_int runs;
  atomic_int releases;
  int callbacks;
  int status;
};

static struct job *new_job(void) {
  struct job *job = NEW(struct job);
  assert_ok(uv_sem_init(&job->started, 0));
  assert_ok(uv_sem_init(&job->may_end, 0));
  return job;
}

static void meet(uv_work_t *req) {
  uv_barrier_wait(((struct job *)req)->meeting);
}

static void block(uv_work_t *req) {
  struct job *job = (struct job *)req;
  job->runs++;
  uv_sem_post(&job->started);
  uv_sem_wait(&job->may_end);
}

static void count_callback(uv_work_t *req, int status) {
  ((struct job *)req)->callbacks++;
  ((struct job *)req)->status = status;
}

static void count_release(uv_req_t *req) {
  ((struct job *)req)->releases++;
}

static void await_release(const struct job *job) {
  while (!job->releases)
    uv_sleep(1);
}

TEST(own_pool_runs_as_many_jobs_at_once_as_its_size) {
  gyre_pool_t *pool;
  uv_barrier_t meeting;
  struct job *jobs = NEW_ARRAY(struct job, WIDE);
  assert_status(gyre_pool_new(&pool, 1025), UV_EINVAL);
  assert_ok(gyre_pool_new(&pool, WIDE));
  assert_ok(uv_barrier_init(&meeting, WIDE));
  for (int round = 1; round <= 3; round++) {
    for (int i = 0; i < WIDE; i++) {
      jobs[i].meeting = &meeting;
      assert_ok(gyre_pool_queue_work(pool, loop, &jobs[i].req, meet, count_callback));
    }
    assert_status(gyre_pool_delete(pool), UV_EBUSY);
    assert_ok(uv_run(loop, UV_RUN_DEFAULT));
    for (int i = 0; i < WIDE; i++)
      assert_int_equal(jobs[i].callbacks, round);
  }
  assert_ok(gyre_pool_delete(pool));
  uv_barrier_destroy(&meeting);
}

TEST(own_pool_queues_and_cancels_apart_from_the_shared_one) {
  gyre_pool_t *pool;
  struct job *first = new_job();
  struct job *second = new_job();
  struct job *shared = new_job();
  assert_ok(gyre_pool_new(&pool, 1));
  assert_status(gyre_pool_queue_work(pool, loop, &first->req, NULL, NULL), UV_EINVAL);
  assert_ok(gyre_pool_queue_work(pool, loop, &first->req, block, count_callback));
  assert_ok(gyre_pool_queue_work(pool, loop, &second->req, block, count_callback));
  uv_sem_post(&shared->may_end);
  assert_ok(uv_queue_work(loop, &shared->req, block, count_callback));
  RUN_UNTIL(loop, shared->callbacks);
  assert_ok(uv_cancel((uv_req_t *)second));
  uv_sem_post(&first->may_end);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_status(first->status, 0);
  assert_status(second->status, UV_ECANCELED);
  assert_int_equal(second->runs, 0);
  assert_ok(gyre_pool_delete(pool));
}

TEST(abandoned_job_outlives_its_loop) {
  uv_loop_t *own = uv_loop_new();
  struct job *job = new_job();
  assert_ok(uv_queue_work(own, &job->req, block, count_callback));
  uv_sem_wait(&job->started);
  assert_status(gyre_abandon((uv_req_t *)job, NULL), UV_EINVAL);
  assert_ok(gyre_abandon((uv_req_t *)job, count_release));
  assert_status(gyre_abandon((uv_req_t *)job, count_release), UV_EINVAL);
  assert_false(uv_loop_alive(own));
  uv_loop_delete(own);
  assert_int_equal(job->releases, 0);
  uv_sem_post(&job->may_end);
  await_release(job);
  assert_int_equal(job->callbacks, 0);
}

TEST(job_that_is_not_running_is_released_at_once) {
  gyre_pool_t *pool;
  struct job *finished = new_job();
  struct job *running = new_job();
  struct job *queued = new_job();
  struct job *cancelled = new_job();
  struct job *idle[] = {finished, queued, cancelled};
  assert_ok(gyre_pool_new(&pool, 1));
  uv_sem_post(&finished->may_end);
  assert_ok(gyre_pool_queue_work(pool, loop, &finished->req, block, count_callback));
  assert_ok(gyre_pool_queue_work(pool, loop, &running->req, block, count_callback));
  assert_ok(gyre_pool_queue_work(pool, loop, &queued->req, block, count_callback));
  assert_ok(gyre_pool_queue_work(pool, loop, &cancelled->req, block, count_callback));
  uv_sem_wait(&running->started);
  assert_ok(uv_cancel((uv_req_t *)cancelled));
  for (size_t i = 0; i < COUNT_OF(idle); i++) {
    assert_ok(gyre_abandon((uv_req_t *)idle[i], count_release));
    assert_int_equal(idle[i]->releases, 1);
  }
  uv_sem_post(&running->may_end);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(finished->callbacks + queued->callbacks + cancelled->callbacks, 0);
  assert_int_equal(queued->runs, 0);
  assert_status(gyre_abandon((uv_req_t *)running, count_release), UV_EINVAL);
  assert_ok(gyre_pool_delete(pool));
}

CHILD(exits_with_an_abandoned_job) {
  struct job *job = new_job();
  assert_ok(uv_queue_work(loop, &job->req, block, count_callback));
  uv_sem_wait(&job->started);
  assert_ok(gyre_abandon((uv_req_t *)job, count_release));
  exit(7);
}

TEST(exit_does_not_wait_for_an_abandoned_job) {
  assert_int_equal(RUN_CHILD(exits_with_an_abandoned_job), 7);
}

static void release_by_data(uv_req_t *req) {
  if (req->type == UV_FS)
    uv_fs_req_cleanup((uv_fs_t *)req);
  count_release(req->data);
}

static void unexpected_answer(UNUSED uv_getaddrinfo_t *req, UNUSED int status,
                              UNUSED struct addrinfo *answer) {
  fail();
}

static void unexpected_result(UNUSED uv_fs_t *req) {
  fail();
}

/* Each is caught at whatever stage it has reached. The leak checker sees to what they held. */
TEST(look_ups_and_file_requests_can_be_abandoned) {
  for (unsigned i = 0; i < 20; i++) {
    uv_getaddrinfo_t *lookup = NEW(uv_getaddrinfo_t);
    uv_fs_t *listing = NEW(uv_fs_t);
    lookup->data = new_job();
    listing->data = new_job();
    assert_ok(uv_getaddrinfo(loop, lookup, unexpected_answer, i % 2 ? "localhost" : "127.0.0.1",
                             NULL, NULL));
    assert_ok(uv_fs_scandir(loop, listing, ".", 0, unexpected_result));
    if (i % 4 > 1)
      uv_sleep(1);
    assert_ok(gyre_abandon((uv_req_t *)lookup, release_by_data));
    assert_ok(gyre_abandon((uv_req_t *)listing, release_by_data));
    assert_false(uv_loop_alive(loop));
    await_release(lookup->data);
    await_release(listing->data);
    assert_null(lookup->addrinfo);
  }
}
