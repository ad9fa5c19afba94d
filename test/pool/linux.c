/* The pool's threads, as Linux shows them. */
#include "linux/calls.h"
#include "pool/stuck.h"
#include "support/shortage.h"

#include <errno.h>

enum { FILE_THREADS_MAX = 128 };

static int count_file_threads(void) {
  return count_threads("gyre-io");
}

TEST_IN_CHILD(file_threads_grow_to_a_cap_when_stuck_and_shrink_when_idle) {
  DIFFERS_FROM_LIBUV("its pool has one size");
  set_watchdog(90);
  release_threads(hold_threads(loop, USER_THREADS), USER_THREADS);
  assert_int_equal(count_file_threads(), 0);
  queue_stuck_opens(loop, FILE_THREADS_MAX + 10);
  while (count_file_threads() < FILE_THREADS_MAX)
    run_for(loop, 20);
  run_for(loop, 30);
  assert_int_equal(count_file_threads(), FILE_THREADS_MAX);
  assert_ok(await(loop, queue_job(loop, NULL)));
  finish_stuck_opens(loop);
  while (count_file_threads() > 1)
    run_for(loop, 50);
  assert_int_equal(count_threads("libuv-worker"), USER_THREADS);
  assert_ok(await(loop, queue_mkdir(loop, "made")));
}

static void refuse_threads(void) {
  DIFFERS_FROM_LIBUV("it aborts");
  refuse_system_call(SYS_clone3, ENOSYS);
  refuse_system_call(SYS_clone, EAGAIN);
}

/* These end with _Exit, since a leak checker needs a thread of its own. */
TEST_IN_CHILD(job_is_refused_when_no_thread_can_be_had) {
  refuse_threads();
  assert_status(uv_queue_work(loop, NEW(uv_work_t), empty_job, record_work), UV_EAGAIN);
  assert_false(uv_loop_alive(loop));
  _Exit(EXIT_SUCCESS);
}

TEST_IN_CHILD(one_thread_does_all_jobs_when_no_more_can_be_had) {
  struct gate *gate = hold_threads(loop, 1);
  refuse_threads();
  for (int i = 0; i < 20; i++)
    queue_job(loop, NULL);
  release_threads(gate, 1);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_ok(await(loop, queue_job(loop, NULL)));
  _Exit(EXIT_SUCCESS);
}
