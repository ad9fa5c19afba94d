/* The part of the contract about signals, fork and descriptors as Unix has them. */
#include "contract.h"
#include "support/descriptors.h"
#include "support/shortage.h"

#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

void require_descriptors(unsigned count) {
  struct rlimit limit;
  assert_ok(getrlimit(RLIMIT_NOFILE, &limit));
  limit.rlim_cur = GY_MAX(limit.rlim_cur, (rlim_t)count);
  if (setrlimit(RLIMIT_NOFILE, &limit) != 0)
    skip_because("the limit on descriptors is too low");
}

static uv_loop_t *signalled_loop;
static pthread_t loop_thread;
static atomic_bool handled;
static atomic_bool enough;

static void note_signal(UNUSED int number) {
  atomic_store(&handled, true);
}

static void wake_in_handler(int number) {
  int saved = errno;
  note_signal(number);
  wake(signalled_loop);
  errno = saved;
}

static void catch_signal(uv_loop_t *loop, void (*handler)(int)) {
  struct sigaction action = {.sa_handler = handler};
  signalled_loop = loop;
  loop_thread = pthread_self();
  assert_ok(sigaction(SIGUSR1, &action, NULL));
}

static void keep_interrupting(UNUSED void *argument) {
  for (; !atomic_load(&enough); uv_sleep(1))
    pthread_kill(loop_thread, SIGUSR1);
}

static void signal_self_later(UNUSED void *argument) {
  uv_sleep(5);
  pthread_kill(pthread_self(), SIGUSR1);
}

TEST_IN_CHILD(a_signal_handler_on_any_thread_can_wake) {
  uv_thread_t thread;
  catch_signal(loop, wake_in_handler);
  assert_sleeps(loop);
  assert_ok(raise(SIGUSR1));
  assert_int_equal(wait_once(loop, GY_FOREVER), 0);
  atomic_store(&handled, false);
  assert_ok(uv_thread_create(&thread, signal_self_later, NULL));
  while (!atomic_load(&handled))
    assert_int_equal(wait_once(loop, GY_FOREVER), 0);
  assert_ok(uv_thread_join(&thread));
}

static void work_under_signals(uv_loop_t *loop, void (*handler)(int)) {
  uv_thread_t thread;
  struct probe *probe = probe_open(loop);
  catch_signal(loop, handler);
  assert_ok(uv_thread_create(&thread, keep_interrupting, NULL));
  for (int round = 0; round < 20; round++) {
    /* Only a signal ends these waits, and the first one carries a change. */
    probe_watch(probe, GY_READABLE);
    for (int i = 0; i < 2; i++)
      assert_int_equal(wait_once(loop, LONG_NS), 0);
    send_byte(probe->peer);
    await_events(probe, GY_READABLE);
    await_events(probe, GY_READABLE);
    receive_byte(probe->ours);
    probe_detach(probe);
  }
  atomic_store(&enough, true);
  assert_ok(uv_thread_join(&thread));
  probe_close(probe);
}

TEST_IN_CHILD(an_interrupted_wait_returns_and_loses_nothing) {
  work_under_signals(loop, note_signal);
}

TEST_IN_CHILD(a_handler_can_wake_the_backend_that_it_interrupts) {
  work_under_signals(loop, wake_in_handler);
}

static struct probe *inherited;

static void use_and_close_in_child(uv_loop_t *loop) {
  /* These take the numbers of whatever the child did not inherit. */
  uv_os_sock_t fresh[2];
  assert_ok(uv_socketpair(SOCK_STREAM, 0, fresh, 0, 0));
  assert_ok(uv_loop_fork(loop));
  send_byte(fresh[1]);
  receive_byte(fresh[0]);

  send_byte(inherited->peer);
  RUN_UNTIL(loop, inherited->calls > 0);
  receive_byte(inherited->ours);
  probe_close(inherited);
  assert_sleeps(loop);
  wake(loop);
  assert_int_equal(wait_once(loop, GY_FOREVER), 0);
  finish_loop(loop);
}

TEST_IN_CHILD(a_forked_child_and_its_parent_do_not_disturb_each_other) {
  inherited = probe_open(loop);
  probe_start(inherited, UV_READABLE);
  run_for(loop, 1);
  wake(loop);
  assert_in_fork(loop, use_and_close_in_child);
  assert_int_equal(wait_once(loop, GY_FOREVER), 0);
  assert_sleeps(loop);
  send_byte(inherited->peer);
  RUN_UNTIL(loop, inherited->calls > 0);
  probe_close(inherited);
}

TEST(detach_lets_go_of_a_file_that_stays_open_under_another_number) {
  struct probe *probe = probe_open(loop);
  int duplicate = dup(probe->ours);
  probe_watch(probe, GY_WRITABLE);
  await_events(probe, GY_WRITABLE);
  probe_detach(probe);
  close_socket(&probe->ours);
  assert_sleeps(loop);
  probe->ours = duplicate;
  probe_close(probe);
}

TEST(a_descriptor_closed_before_the_kernel_hears_of_it_is_an_error_for_it_alone) {
  struct probe *closed = probe_open(loop);
  struct probe *other = probe_open(loop);
  probe_start(closed, UV_READABLE);
  probe_start(other, UV_WRITABLE);
  close_socket(&closed->ours);
  RUN_UNTIL(loop, closed->calls > 0 && other->calls > 0);
  assert_status(closed->status, UV_EBADF);
  assert_ok(other->status);
  probe_close(closed);
  probe_close(other);
  assert_sleeps(loop);
}

/* Makes the probe's sockets the ends of a TCP connection. */
static struct probe *probe_tcp(uv_loop_t *loop) {
  uv_stream_t *ends[2];
  uv_os_fd_t fds[2];
  struct probe *probe = NEW(struct probe);
  tcp_pair(loop, ends);
  for (int i = 0; i < 2; i++) {
    assert_ok(uv_fileno(HANDLE(ends[i]), &fds[i]));
    fds[i] = dup(fds[i]);
    uv_close(HANDLE(ends[i]), NULL);
  }
  probe->ours = fds[0];
  probe->peer = fds[1];
  assert_ok(uv_poll_init_socket(loop, &probe->handle, probe->ours));
  return probe;
}

TEST(urgent_data_is_reported) {
  require_events(loop, GY_URGENT);
  struct probe *probe = probe_tcp(loop);
  probe_watch(probe, GY_URGENT);
  assert_sleeps(loop);
  assert_int_equal(send(probe->peer, "!", 1, MSG_OOB), 1);
  await_events(probe, GY_URGENT);
  probe_close(probe);
}

TEST(a_reset_is_an_error_that_is_left_for_the_next_call) {
  char byte;
  const struct linger at_once = {.l_onoff = 1};
  struct probe *probe = probe_tcp(loop);
  probe_watch(probe, GY_READABLE);
  assert_ok(setsockopt(probe->peer, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once));
  close_socket(&probe->peer);
  await_events(probe, gy_loop(loop)->backend->lacks & GY_ERROR ? GY_READABLE : GY_ERROR);
  assert_int_equal(recv(probe->ours, &byte, 1, 0), -1);
  assert_int_equal(errno, ECONNRESET);
  probe_close(probe);
}

/* Kernels refuse these, or never call them ready at their end. */
TEST(files_and_devices_can_be_read_to_their_end) {
  int fds[] = {open("file", O_RDWR | O_CREAT, 0600), open("/dev/null", O_RDONLY)};
  assert_int_equal(pwrite(fds[0], "text", 4, 0), 4);
  assert_status(uv_poll_init(loop, NEW(uv_poll_t), fds[0]), UV_EPERM);
  for (size_t i = 0; i < COUNT_OF(fds); i++) {
    const struct reader *reader = start_reading(open_pipe(loop, fds[i]), 4);
    RUN_UNTIL(loop, reader->end);
    assert_status(reader->end, UV_EOF);
    assert_string_equal(reader->bytes, i ? "" : "text");
  }
}

/* As a host does: it sleeps on the descriptor for as long as the loop says. */
TEST(a_host_that_polls_the_backend_misses_nothing) {
  struct pollfd host = {.fd = uv_backend_fd(loop), .events = POLLIN};
  if (host.fd < 0)
    skip_because("this backend has no descriptor");
  struct probe *probe = probe_open(loop);
  probe_start(probe, UV_READABLE);
  for (unsigned round = 0; round < 3; round++) {
    send_byte(probe->peer);
    for (probe->calls = 0; !probe->calls; uv_run(loop, UV_RUN_NOWAIT))
      assert_in_range(poll(&host, 1, uv_backend_timeout(loop)), 0, 1);
    receive_byte(probe->ours);
  }
  probe_close(probe);
}

TEST_IN_CHILD(a_backend_that_runs_out_of_descriptors_leaves_none_behind) {
  uv_loop_t *other = NEW(uv_loop_t);
  int before = count_descriptors();
  int error = UV_EMFILE;
  for (int spare = 0; error; spare++) {
    assert_status(error, UV_EMFILE);
    assert_int_equal(count_descriptors(), before);
    exhaust_descriptors(spare);
    error = uv_loop_init(other);
    restore_descriptors();
  }
  assert_ok(uv_loop_close(other));
}

TEST_IN_CHILD(events_come_with_the_limit_below_the_number_watched) {
  struct probe *probes[8];
  struct rlimit usual;
  for (size_t i = 0; i < COUNT_OF(probes); i++)
    probe_start(probes[i] = probe_open(loop), UV_READABLE);
  run_for(loop, 1);
  assert_ok(getrlimit(RLIMIT_NOFILE, &usual));
  assert_ok(setrlimit(RLIMIT_NOFILE, &(struct rlimit){4, usual.rlim_max}));
  send_byte(probes[7]->peer);
  RUN_UNTIL(loop, probes[7]->calls > 0);
  assert_ok(setrlimit(RLIMIT_NOFILE, &usual));
  for (size_t i = 0; i < COUNT_OF(probes); i++)
    probe_close(probes[i]);
}
