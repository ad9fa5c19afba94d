/* What clients and users can see of the loop on Linux. */
#include "support/record.h"
#include "support/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

static void log_ready(uv_poll_t *handle, int status, UNUSED int events) {
  assert_ok(status);
  log_text(handle->loop, "p");
}

/* As uvloop does. */
TEST(registration_may_be_deleted_behind_the_loops_back) {
  int fds[2];
  uv_poll_t *handle = NEW(uv_poll_t);
  if (uv_backend_fd(loop) < 0)
    skip_because("this backend has no descriptor");
  assert_ok(socketpair(AF_UNIX, SOCK_STREAM, 0, fds));
  assert_ok(uv_poll_init(loop, handle, fds[0]));
  for (int i = 0; i < 2; i++) {
    assert_ok(uv_poll_start(handle, UV_WRITABLE, log_ready));
    uv_run(loop, UV_RUN_ONCE);
    assert_log(loop, "p");
    assert_ok(uv_poll_stop(handle));
    assert_int_equal(epoll_ctl(uv_backend_fd(loop), EPOLL_CTL_DEL, fds[0], NULL), -1);
    assert_int_equal(errno, ENOENT);
  }
  assert_ok(close(fds[0]));
  assert_ok(close(fds[1]));
}

TEST(poll_refuses_a_regular_file) {
  int fd = open("file", O_CREAT | O_RDWR, 0600);
  assert_status(uv_poll_init(loop, NEW(uv_poll_t), fd), UV_EPERM);
  assert_false(fcntl(fd, F_GETFL) & O_NONBLOCK);
  assert_ok(close(fd));
}

TEST_IN_CHILD(idle_loop_makes_no_wake_ups) {
  uv_stream_t *ends[2];
  struct sockaddr_in address;
  uv_work_t *job = new_request(UV_WORK);
  tcp_pair(loop, ends);
  tcp_listener(loop, log_connection, &address);
  start_reading(ends[0], 1);
  start_async(loop, "", NULL);
  start_timer(loop, "", NULL, HOUR_MS, 0);
  assert_ok(uv_queue_work(loop, job, empty_job, record_work));
  assert_ok(await(loop, job));
  run_for(loop, 10);
  long before = count_sleeps();
  assert_in_range(run_for(loop, 150), 1, 2);
  /* The loop's own sleep, and allowance for threads that are slow to settle or a sanitizer's. */
  assert_in_range(count_sleeps() - before, 0, 10);
}

/* Offsets that clients have compiled in. */
TEST(private_fields_are_where_clients_look) {
  if (sizeof(void *) != 8)
    skip_because("binary compatibility is for 64-bit systems");
  assert_int_equal(offsetof(uv_handle_t, close_cb), 24);
  assert_int_equal(offsetof(uv_handle_t, flags), 88);
  assert_int_equal(offsetof(uv_timer_t, timeout), 128);
  assert_int_equal(offsetof(uv_stream_t, io_watcher.fd), 184);
  assert_int_equal(offsetof(uv_loop_t, active_handles), 8);
  assert_int_equal(offsetof(uv_loop_t, active_reqs.count), 32);
  assert_int_equal(offsetof(uv_pipe_t, pipe_fname), 256);
}
