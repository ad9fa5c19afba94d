/* How computation, file work and look-ups share the pool. */
#include "pool/job.h"

static uv_fs_t *queue_stat(uv_loop_t *loop) {
  uv_fs_t *request = new_request(UV_FS);
  assert_ok(uv_fs_stat(loop, request, ".", record_fs));
  return request;
}

static void record_random(uv_random_t *request, int status, UNUSED void *bytes,
                          UNUSED size_t size) {
  record_outcome(request, status);
}

TEST(busy_user_threads_hold_up_neither_files_nor_look_ups) {
  DIFFERS_FROM_LIBUV("all its work shares four threads");
  struct gate *gate = hold_threads(loop, USER_THREADS);
  assert_ok(await(loop, queue_mkdir(loop, "made")));
  assert_ok(await(loop, queue_lookup(loop)));
  release_threads(gate, USER_THREADS);
}

TEST_IN_CHILD(pool_size_is_one_limit_over_all_work_which_queues_in_order) {
  set_environment("UV_THREADPOOL_SIZE", "1");
  assert_ok(await(loop, queue_stat(loop)));
  struct gate *gate = hold_threads(loop, 1);
  uv_req_t *requests[4];
  requests[0] = (uv_req_t *)queue_stat(loop);
  requests[1] = (uv_req_t *)queue_job(loop, NULL);
  requests[2] = (uv_req_t *)queue_mkdir(loop, "made");
  requests[3] = (uv_req_t *)queue_lookup(loop);
  run_for(loop, 30);
  assert_int_equal(loop->active_reqs.count, 1 + COUNT_OF(requests));
  release_threads(gate, 1);
  for (size_t i = 0; i < COUNT_OF(requests); i++) {
    assert_ok(await(loop, requests[i]));
    assert_int_equal(OUTCOME(requests[i])->rank, OUTCOME(requests[0])->rank + i);
  }
}

TEST_IN_CHILD(every_kind_of_work_can_be_cancelled_behind_the_limit) {
  static char bytes[8];
  set_environment("UV_THREADPOOL_SIZE", "2");
  struct gate *gate = hold_threads(loop, 2);
  uv_fs_t *stat = queue_stat(loop);
  uv_getaddrinfo_t *lookup = queue_lookup(loop);
  uv_random_t *random = new_request(UV_RANDOM);
  assert_ok(uv_random(loop, random, bytes, sizeof bytes, 0, record_random));
  assert_ok(uv_cancel((uv_req_t *)stat));
  assert_ok(uv_cancel((uv_req_t *)lookup));
  assert_ok(uv_cancel((uv_req_t *)random));
  assert_status(await(loop, stat), UV_ECANCELED);
  assert_status(await(loop, lookup), UV_EAI_CANCELED);
  assert_status(await(loop, random), UV_ECANCELED);
  release_threads(gate, 2);
}
