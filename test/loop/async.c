/* Waking a loop from other threads. */
#include "support/record.h"

#include <stdatomic.h>

TEST(async_sends_merge_and_reach_only_their_handle) {
  uv_async_t *async = start_async(loop, "a", NULL);
  start_async(loop, "b", NULL);
  for (int i = 0; i < 3; i++)
    assert_ok(uv_async_send(async));
  assert_log(loop, "");
  uv_run(loop, UV_RUN_ONCE);
  uv_run(loop, UV_RUN_NOWAIT);
  assert_log(loop, "a");
}

static void expect_next(uv_async_t *async) {
  uv_async_t **next = async->loop->data;
  assert_ptr_equal(async, (*next)++);
}

TEST(async_callbacks_run_in_the_order_their_handles_were_made) {
  enum { COUNT = 101 };
  uv_async_t *asyncs = NEW_ARRAY(uv_async_t, COUNT);
  uv_async_t **next = loop->data = fixture_alloc(sizeof(void *));
  for (int i = 0; i < COUNT; i++)
    assert_ok(uv_async_init(loop, &asyncs[i], expect_next));
  for (int stride = 1; stride < COUNT; stride += 11) {
    for (int i = 0; i < COUNT; i++)
      assert_ok(uv_async_send(&asyncs[i * stride % COUNT]));
    *next = asyncs;
    RUN_UNTIL(loop, *next == asyncs + COUNT);
  }
}

TEST(async_without_a_callback_still_wakes_the_loop) {
  uv_async_t *async = NEW(uv_async_t);
  assert_ok(uv_async_init(loop, async, NULL));
  assert_ok(uv_async_send(async));
  assert_true(uv_run(loop, UV_RUN_ONCE));
}

static void send_again(uv_async_t *async) {
  log_async(async);
  assert_ok(uv_async_send(async));
}

TEST(async_that_signals_itself_lets_the_loop_turn) {
  assert_ok(uv_async_send(start_async(loop, "a", send_again)));
  start_check(loop, "c", NULL);
  for (int i = 0; i < 3; i++)
    uv_run(loop, UV_RUN_ONCE);
  assert_log(loop, "acacac");
}

static void send_to_other(uv_async_t *async) {
  assert_ok(uv_async_send(async->data));
}

TEST(async_sent_by_an_async_callback_waits_for_the_next_iteration) {
  DIFFERS_FROM_LIBUV("a handle made later is called in the same iteration");
  uv_async_t *first = start_async(loop, "", send_to_other);
  first->data = start_async(loop, "a", NULL);
  start_check(loop, "c", NULL);
  assert_ok(uv_async_send(first));
  for (int i = 0; i < 2; i++)
    uv_run(loop, UV_RUN_ONCE);
  assert_log(loop, "cac");
}

TEST(async_closed_after_a_send_is_not_called) {
  uv_async_t *async = start_async(loop, "a", NULL);
  assert_ok(uv_async_send(async));
  uv_close(HANDLE(async), NULL);
  assert_ok(uv_async_send(async));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "");
}

static void close_both(uv_async_t *async) {
  log_text(async->loop, "a");
  uv_close(HANDLE(async), NULL);
  uv_close(async->data, NULL);
}

TEST(async_closed_by_an_earlier_callback_is_not_called) {
  uv_async_t *first = start_async(loop, "", close_both);
  uv_async_t *second = first->data = start_async(loop, "", close_both);
  second->data = first;
  assert_ok(uv_async_send(first));
  assert_ok(uv_async_send(second));
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  assert_log(loop, "a");
}

enum { SENDERS = 3, ROUNDS = 400 };

/* Each round waits for the last one's answer, so a lost wake-up hangs. */
struct sender {
  uv_async_t async;
  uv_thread_t thread;
  uv_sem_t answered;
  uint64_t seed;
  atomic_int sent;
  int seen;
};

static void send_rounds(void *argument) {
  struct sender *sender = argument;
  for (int round = 1; round <= ROUNDS; round++) {
    dawdle(&sender->seed);
    sender->sent = round;
    uv_async_send(&sender->async);
    uv_sem_wait(&sender->answered);
  }
}

static void answer(uv_async_t *async) {
  struct sender *sender = async->data;
  assert_int_equal(sender->sent, ++sender->seen);
  if (sender->seen == ROUNDS)
    uv_close(HANDLE(async), NULL);
  uv_sem_post(&sender->answered);
}

static void exchange_rounds(uv_loop_t *loop, int count) {
  struct sender *senders = NEW_ARRAY(struct sender, count);
  for (struct sender *sender = senders; sender < senders + count; sender++) {
    sender->async.data = sender;
    sender->seed = (uint64_t)(sender - senders);
    assert_ok(uv_async_init(loop, &sender->async, answer));
    assert_ok(uv_sem_init(&sender->answered, 0));
    assert_ok(uv_thread_create(&sender->thread, send_rounds, sender));
  }
  assert_false(uv_run(loop, UV_RUN_DEFAULT));
  for (struct sender *sender = senders; sender < senders + count; sender++) {
    assert_ok(uv_thread_join(&sender->thread));
    uv_sem_destroy(&sender->answered);
    assert_int_equal(sender->seen, ROUNDS);
  }
}

TEST(async_loses_no_wake_up_from_one_thread) {
  exchange_rounds(loop, 1);
}

TEST(async_loses_no_wake_up_from_several_threads) {
  exchange_rounds(loop, SENDERS);
}

enum { FLOOD_SENDS = 20000 };

static void flood(void *argument) {
  uv_async_t *async = argument;
  for (int i = 0; i < FLOOD_SENDS; i++) {
    atomic_fetch_add((atomic_int *)async->data, 1);
    uv_async_send(async);
  }
}

static void stop_at_the_last(uv_async_t *async) {
  if (*(atomic_int *)async->data == SENDERS * FLOOD_SENDS)
    uv_stop(async->loop);
}

TEST(async_callback_follows_the_last_of_many_racing_sends) {
  uv_thread_t threads[SENDERS];
  uv_async_t *async = start_async(loop, "", stop_at_the_last);
  async->data = NEW(atomic_int);
  for (int i = 0; i < SENDERS; i++)
    assert_ok(uv_thread_create(&threads[i], flood, async));
  assert_true(uv_run(loop, UV_RUN_DEFAULT));
  for (int i = 0; i < SENDERS; i++)
    assert_ok(uv_thread_join(&threads[i]));
}

static void send_once(void *async) {
  uv_async_send(async);
}

static void close_and_free(uv_async_t *async) {
  uv_close(HANDLE(async), free_handle);
}

/* The sender may still be inside uv_async_send. The sanitizers see it if it touches either. */
TEST(async_and_its_loop_may_be_freed_as_soon_as_the_callback_has_run) {
  for (int i = 0; i < 100; i++) {
    uv_thread_t thread;
    uv_loop_t *own = uv_loop_new();
    uv_async_t *async = malloc(sizeof *async);
    assert_ok(uv_async_init(own, async, close_and_free));
    assert_ok(uv_thread_create(&thread, send_once, async));
    assert_false(uv_run(own, UV_RUN_DEFAULT));
    uv_loop_delete(own);
    assert_ok(uv_thread_join(&thread));
  }
}
