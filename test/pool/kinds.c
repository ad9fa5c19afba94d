/* How computation, file work and look-ups share the pool. */
#include "support/job.h"

static uv_fs_t *queue_stat(uv_loop_t *loop) {
  uv_fs_t *request = new_request(UV_FS);
  assert_ok(uv_fs_stat(loop, request, ".", record_fs));
  return request;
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

static void record_names(uv_getnameinfo_t *request, int status, const char *host,
                         const char *service) {
  assert_true(status ? !host && !service : host && service);
  record_outcome(request, status);
}

/* Those before POOLED can be answered on the spot. */
enum {
  NUMERIC_HOST,
  NUMERIC_NAMES,
  FEW_BYTES,
  POOLED,
  HOST = POOLED,
  MANY_BYTES,
  STAT,
  MKDIR,
  KINDS
};

static uv_random_t *queue_random(uv_loop_t *loop, size_t size) {
  uv_random_t *request = new_request(UV_RANDOM);
  assert_ok(uv_random(loop, request, fixture_alloc(size), size, 0, record_random));
  return request;
}

static void queue_each_kind(uv_loop_t *loop, void *requests[KINDS]) {
  struct sockaddr_in address = loopback_address(80);
  struct addrinfo hints = {.ai_family = AF_INET};
  requests[NUMERIC_HOST] = new_request(UV_GETADDRINFO);
  assert_ok(uv_getaddrinfo(loop, requests[NUMERIC_HOST], record_lookup, "127.0.0.1", NULL, &hints));
  requests[NUMERIC_NAMES] = new_request(UV_GETNAMEINFO);
  assert_ok(uv_getnameinfo(loop, requests[NUMERIC_NAMES], record_names, (struct sockaddr *)&address,
                           NI_NUMERICHOST | NI_NUMERICSERV));
  requests[FEW_BYTES] = queue_random(loop, 8);
  requests[HOST] = queue_lookup(loop);
  requests[MANY_BYTES] = queue_random(loop, 8192);
  requests[STAT] = queue_stat(loop);
  requests[MKDIR] = queue_mkdir(loop, "made");
}

TEST(busy_user_threads_hold_up_no_other_kind_of_work) {
  DIFFERS_FROM_LIBUV("all its work shares four threads");
  void *requests[KINDS];
  struct gate *gate = hold_threads(loop, USER_THREADS);
  queue_job(loop, NULL);
  queue_each_kind(loop, requests);
  for (int i = 0; i < POOLED; i++)
    assert_status(uv_cancel(requests[i]), UV_EBUSY);
  for (int i = 0; i < KINDS; i++)
    assert_ok(await(loop, requests[i]));
  release_threads(gate, USER_THREADS);
}

TEST_IN_CHILD(every_kind_of_work_can_be_cancelled_behind_the_limit) {
  void *requests[KINDS];
  set_environment("UV_THREADPOOL_SIZE", "2");
  struct gate *gate = hold_threads(loop, 2);
  queue_each_kind(loop, requests);
  for (int i = 0; i < KINDS; i++)
    assert_ok(uv_cancel(requests[i]));
  for (int i = 0; i < KINDS; i++) {
    bool looks_up = i == NUMERIC_HOST || i == NUMERIC_NAMES || i == HOST;
    assert_status(await(loop, requests[i]), looks_up ? UV_EAI_CANCELED : UV_ECANCELED);
  }
  release_threads(gate, 2);
}

static void finish_slowly(uv_work_t *request) {
  uv_sleep(5);
  request->data = request;
}

/* On Windows nothing else does, since `exit` ends the threads before a library hears of it. */
TEST_IN_CHILD(library_shutdown_waits_for_queued_jobs) {
  DIFFERS_FROM_LIBUV("it forbids the call while requests are active");
  uv_work_t *requests = NEW_ARRAY(uv_work_t, 3 * USER_THREADS);
  for (int i = 0; i < 3 * USER_THREADS; i++)
    assert_ok(uv_queue_work(loop, &requests[i], finish_slowly, NULL));
  uv_library_shutdown();
  for (int i = 0; i < 3 * USER_THREADS; i++)
    assert_non_null(requests[i].data);
}
