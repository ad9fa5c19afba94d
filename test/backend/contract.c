/* The part of the contract that holds on every system. */
#include "contract.h"

#include <gyre.h>

#define BOTH (GY_READABLE | GY_WRITABLE)

TEST(readiness_is_reported_for_as_long_as_it_lasts) {
  struct probe *probe = probe_open(loop);
  probe_watch(probe, GY_READABLE);
  assert_int_equal(lasting_events(probe), 0);
  send_byte(probe->peer);
  for (int i = 0; i < 5; i++)
    assert_int_equal(await_events(probe, GY_READABLE), GY_READABLE);
  receive_byte(probe->ours);
  assert_int_equal(lasting_events(probe), 0);
  assert_sleeps(loop);
  probe_close(probe);
}

/* Several changes may come between two waits. */
TEST(interest_is_what_was_last_set) {
  uint64_t seed = 1;
  struct probe *probe = probe_open(loop);
  send_byte(probe->peer);
  for (int step = 0; step < 300; step++) {
    unsigned events = (unsigned)random_below(&seed, BOTH + 1);
    if (probe->handle.io_watcher.armed && random_below(&seed, 4) == 0)
      probe_detach(probe);
    if (events != probe->handle.io_watcher.armed)
      probe_watch(probe, events);
    if (random_below(&seed, 2))
      continue;
    for (unsigned missing = events; missing;)
      missing &= ~await_events(probe, missing);
    assert_int_equal(lasting_events(probe) & ~events, 0);
  }
  probe_close(probe);
}

TEST(a_full_socket_is_not_writable_until_it_drains) {
  static char block[65536];
  struct probe *probe = probe_open(loop);
  size_t sent = 0;
  probe_watch(probe, GY_WRITABLE);
  do {
    for (ssize_t size; (size = send(probe->ours, block, sizeof block, 0)) > 0;)
      sent += (size_t)size;
  } while (lasting_events(probe));
  while (sent > 0) {
    ssize_t size = recv(probe->peer, block, sizeof block, 0);
    assert_true(size > 0);
    sent -= (size_t)size;
  }
  await_events(probe, GY_WRITABLE);
  probe_close(probe);
}

TEST(a_ready_descriptor_that_is_not_watched_lets_the_backend_sleep) {
  struct probe *probes[] = {probe_open(loop), probe_open(loop), probe_open(loop)};
  for (size_t i = 0; i < COUNT_OF(probes); i++) {
    probe_watch(probes[i], BOTH);
    close_socket(&probes[i]->peer);
  }
  await_events(probes[0], BOTH | GY_HANGUP);
  probe_watch(probes[0], 0);
  probe_detach(probes[1]);
  probe_watch(probes[2], GY_READABLE);
  probe_detach(probes[2]);
  assert_sleeps(loop);
  for (size_t i = 0; i < COUNT_OF(probes); i++)
    probe_close(probes[i]);
}

TEST(hang_up_with_data_unread_is_readable_to_the_end) {
  char byte;
  struct probe *probe = probe_open(loop);
  probe_watch(probe, GY_READABLE);
  for (int i = 0; i < 3; i++)
    send_byte(probe->peer);
  close_socket(&probe->peer);
  for (int i = 0; i < 3; i++) {
    assert_false(await_events(probe, GY_READABLE) & GY_ERROR);
    receive_byte(probe->ours);
  }
  for (int i = 0; i < 3; i++)
    await_events(probe, GY_READABLE | GY_HANGUP);
  assert_int_equal(recv(probe->ours, &byte, 1, 0), 0);
  probe_close(probe);
}

TEST(peer_closed_can_be_watched_alone_with_data_unread) {
  const int no_more_sends = 1; /* SHUT_WR, or SD_SEND */
  require_events(loop, GY_PEER_CLOSED);
  WINE_LACKS("a report of a hang-up that is behind unread data");
  struct probe *probe = probe_open(loop);
  probe_watch(probe, GY_PEER_CLOSED);
  send_byte(probe->peer);
  assert_sleeps(loop);
  assert_ok(shutdown(probe->peer, no_more_sends));
  for (int i = 0; i < 3; i++)
    await_events(probe, GY_PEER_CLOSED);
  probe_watch(probe, GY_PEER_CLOSED | GY_READABLE);
  for (int i = 0; i < 3; i++)
    await_events(probe, GY_READABLE);
  probe_close(probe);
}

static struct probe *rivals[3];

/* The new pair takes the lowest free numbers, which on Unix are those just closed. */
static void replace_the_other(uv_poll_t *handle, UNUSED int status, UNUSED int events) {
  assert_null(rivals[2]);
  int other = handle == &rivals[0]->handle;
  assert_ok(uv_poll_stop(handle));
  probe_close(rivals[other]);
  rivals[other] = NULL;
  rivals[2] = probe_open(handle->loop);
  probe_start(rivals[2], UV_READABLE);
}

TEST(a_number_reused_within_one_batch_gets_only_its_own_events) {
  rivals[2] = NULL;
  for (int i = 0; i < 2; i++) {
    rivals[i] = probe_open(loop);
    send_byte(rivals[i]->peer);
    assert_ok(uv_poll_start(&rivals[i]->handle, UV_READABLE, replace_the_other));
  }
  RUN_UNTIL(loop, rivals[2]);
  run_for(loop, 10);
  assert_int_equal(rivals[2]->calls, 0);
  send_byte(rivals[2]->peer);
  RUN_UNTIL(loop, rivals[2]->calls > 0);
  probe_close(rivals[2]);
  probe_close(rivals[0] ? rivals[0] : rivals[1]);
}

TEST(a_descriptor_may_be_closed_before_it_is_detached) {
  struct probe *probe = probe_open(loop);
  probe_watch(probe, BOTH);
  await_events(probe, GY_WRITABLE);
  close_socket(&probe->ours);
  probe_close(probe);
  assert_sleeps(loop);
  probe = probe_open(loop);
  probe_watch(probe, GY_WRITABLE);
  await_events(probe, GY_WRITABLE);
  probe_close(probe);
}

/* None is ever read, so a backend that always starts from the front starves the last ones. */
TEST_IN_CHILD(more_events_than_one_wait_holds_are_all_reported) {
  enum { COUNT = GY_EVENTS_MAX + 80 };
  static struct probe *probes[COUNT];
  require_descriptors(2 * COUNT + 64);
  for (int i = 0; i < COUNT; i++) {
    probes[i] = probe_open(loop);
    send_byte(probes[i]->peer);
    probe_start(probes[i], UV_READABLE);
  }
  for (int i = 0; i < COUNT; i++)
    RUN_UNTIL(loop, probes[i]->calls >= 2);
  for (int i = 0; i < COUNT; i++) {
    assert_ok(probes[i]->status);
    probe_close(probes[i]);
  }
}

TEST(a_timeout_is_rounded_up_and_not_down) {
  const uint64_t timeout_ns = NS_PER_MS / 4;
  assert_sleeps(loop);
  int waits = 0;
  for (uint64_t end_ns = uv_hrtime() + 20 * timeout_ns; uv_hrtime() < end_ns; waits++)
    assert_int_equal(wait_once(loop, timeout_ns), 0);
  /* Twenty, and as many again for those that return early. */
  assert_in_range(waits, 0, 40);
}

TEST(a_wake_up_before_the_wait_ends_it_and_makes_no_record) {
  const uint64_t timeouts_ns[] = {GY_FOREVER, GY_FOREVER - 1, LONG_NS};
  for (size_t i = 0; i < COUNT_OF(timeouts_ns); i++) {
    assert_sleeps(loop);
    wake(loop);
    assert_int_equal(wait_once(loop, timeouts_ns[i]), 0);
  }
}

/* More than a pipe holds, or a port. */
TEST(wake_ups_never_block_and_do_not_linger) {
  for (int i = 0; i < 70000; i++)
    wake(loop);
  for (int i = 0; i < 100; i++)
    assert_int_equal(wait_once(loop, 0), 0);
  assert_sleeps(loop);
  wake(loop);
  assert_int_equal(wait_once(loop, GY_FOREVER), 0);
}

enum { WAKERS = 3, ROUNDS = 100 };

struct waker {
  uv_loop_t *loop;
  uv_thread_t thread;
  uv_sem_t heard;
  atomic_bool calling;
};

static void call_and_await_answers(void *argument) {
  struct waker *waker = argument;
  uv_sleep(5);
  for (int round = 0; round < ROUNDS; round++) {
    atomic_store(&waker->calling, true);
    wake(waker->loop);
    uv_sem_wait(&waker->heard);
  }
}

TEST(no_wake_up_from_another_thread_is_lost) {
  struct waker *wakers = NEW_ARRAY(struct waker, WAKERS);
  for (struct waker *waker = wakers; waker < wakers + WAKERS; waker++) {
    waker->loop = loop;
    assert_ok(uv_sem_init(&waker->heard, 0));
    assert_ok(uv_thread_create(&waker->thread, call_and_await_answers, waker));
  }
  for (int heard = 0; heard < WAKERS * ROUNDS;) {
    assert_int_equal(wait_once(loop, GY_FOREVER), 0);
    for (struct waker *waker = wakers; waker < wakers + WAKERS; waker++)
      if (atomic_exchange(&waker->calling, false)) {
        heard++;
        uv_sem_post(&waker->heard);
      }
  }
  for (struct waker *waker = wakers; waker < wakers + WAKERS; waker++) {
    assert_ok(uv_thread_join(&waker->thread));
    uv_sem_destroy(&waker->heard);
  }
}

TEST_IN_CHILD(the_setting_chooses_a_backend_in_any_case_or_is_an_error) {
  uv_loop_t *other = NEW(uv_loop_t);
  const char *name = gyre_backend_name(loop);
  char *capital = memcpy(NEW_ARRAY(char, strlen(name) + 1), name, strlen(name));
  capital[0] = (char)(capital[0] - 'a' + 'A');
  set_environment("GYRE_BACKEND", capital);
  assert_ok(uv_loop_init(other));
  assert_string_equal(gyre_backend_name(other), name);
  assert_ok(uv_loop_close(other));
  set_environment("GYRE_BACKEND", "none such");
  assert_status(uv_loop_init(other), UV_EINVAL);
}

#ifdef _WIN32
void require_descriptors(UNUSED unsigned count) {
}
#endif
