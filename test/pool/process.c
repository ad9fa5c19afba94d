/* The pool in a POSIX process: stuck calls, fork and exit. */
#include "pool/stuck.h"
#include "support/shortage.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static void close_opened(uv_fs_t *request) {
  assert_ok(close((int)request->result));
  uv_fs_req_cleanup(request);
}

void queue_stuck_opens(uv_loop_t *loop, int count) {
  assert_true(mkfifo("fifo", 0600) == 0 || access("fifo", F_OK) == 0);
  for (int i = 0; i < count; i++)
    assert_ok(uv_fs_open(loop, NEW(uv_fs_t), "fifo", O_RDONLY, 0, close_opened));
}

void finish_stuck_opens(uv_loop_t *loop) {
  int writer = open("fifo", O_RDWR);
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_ok(close(writer));
}

TEST(stuck_opens_hold_up_no_other_work) {
  DIFFERS_FROM_LIBUV("all its work shares four threads");
  queue_stuck_opens(loop, 12);
  assert_ok(await(loop, queue_job(loop, NULL)));
  assert_ok(await(loop, queue_lookup(loop)));
  assert_ok(await(loop, queue_mkdir(loop, "made")));
  finish_stuck_opens(loop);
}

static void work_in_fork(uv_loop_t *loop) {
  if (THREADS_AFTER_FORK_WORK)
    for (int i = 0; i < 2 * USER_THREADS; i++)
      assert_ok(await(loop, queue_job(loop, NULL)));
  finish_loop(loop);
  exit(EXIT_SUCCESS);
}

static void fork_and_work(uv_loop_t *loop) {
  assert_ok(uv_loop_fork(loop));
  work_in_fork(loop);
}

TEST_IN_CHILD(forked_child_has_a_pool_of_its_own) {
  assert_ok(await(loop, queue_job(loop, NULL)));
  assert_in_fork(loop, fork_and_work);
  assert_ok(await(loop, queue_job(loop, NULL)));
}

static struct job *inherited[2];

static void expect_cancellations(uv_loop_t *loop) {
  assert_ok(uv_loop_fork(loop));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_status(await(loop, inherited[0]), UV_ECANCELED);
  assert_status(await(loop, inherited[1]), UV_ECANCELED);
  work_in_fork(loop);
}

TEST_IN_CHILD(work_in_flight_is_cancelled_in_a_forked_child_only) {
  DIFFERS_FROM_LIBUV("its child waits for that work for ever");
  struct gate *gate = hold_threads(loop, USER_THREADS - 1);
  inherited[0] = queue_job(loop, gate);
  uv_sem_wait(&gate->arrived);
  inherited[1] = queue_job(loop, NULL);
  assert_in_fork(loop, expect_cancellations);
  release_threads(gate, USER_THREADS);
  assert_ok(await(loop, inherited[0]));
  assert_ok(await(loop, inherited[1]));
}

enum { WRITES = 20 };

static int open_output(void) {
  return open("output", O_CREAT | O_WRONLY | O_APPEND, 0600);
}

static void assert_output_size(off_t size) {
  struct stat facts;
  assert_ok(stat("output", &facts));
  assert_int_equal(facts.st_size, size);
}

static void write_slowly(uv_work_t *request) {
  uv_sleep(3);
  if (write(*(int *)request->data, "j", 1) != 1)
    abort();
}

static void queue_writes(uv_loop_t *loop) {
  uv_buf_t buffer = uv_buf_init("w", 1);
  int fd = open_output();
  for (int i = 0; i < WRITES; i++)
    assert_ok(uv_fs_write(loop, new_request(UV_FS), fd, &buffer, 1, -1, record_fs));
}

CHILD(exit_with_jobs_and_writes_queued) {
  int *fd = NEW(int);
  *fd = open_output();
  for (int i = 0; i < WRITES; i++) {
    uv_work_t *request = NEW(uv_work_t);
    request->data = fd;
    assert_ok(uv_queue_work(loop, request, write_slowly, NULL));
  }
  queue_writes(loop);
  exit(EXIT_SUCCESS);
}

TEST(exit_waits_for_queued_jobs_and_writes) {
  assert_int_equal(RUN_CHILD(exit_with_jobs_and_writes_queued), 0);
  assert_output_size((off_t)2 * WRITES);
}

CHILD(exit_with_writes_behind_stuck_opens) {
  queue_stuck_opens(loop, 6);
  run_for(loop, 5);
  queue_writes(loop);
  exit(EXIT_SUCCESS);
}

TEST_IN_CHILD(exit_does_not_wait_for_stuck_opens) {
  DIFFERS_FROM_LIBUV("it waits for ever");
  assert_int_equal(RUN_CHILD(exit_with_writes_behind_stuck_opens), 0);
  assert_output_size(WRITES);
  set_environment("UV_THREADPOOL_SIZE", "2");
  assert_int_equal(RUN_CHILD(exit_with_writes_behind_stuck_opens), 0);
  assert_output_size((off_t)2 * WRITES);
}

static void call_exit(UNUSED uv_work_t *request) {
  exit(7);
}

CHILD(exit_from_a_job) {
  assert_ok(uv_queue_work(loop, NEW(uv_work_t), call_exit, NULL));
  uv_run(loop, UV_RUN_DEFAULT);
}

TEST(job_may_call_exit) {
  DIFFERS_FROM_LIBUV("it aborts");
  assert_int_equal(RUN_CHILD(exit_from_a_job), 7);
}
