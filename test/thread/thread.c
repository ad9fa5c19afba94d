/* Threads and their locks. */
#include "support.h"

enum { THREADS = 4, ROUNDS = 500 };

struct shared {
  uv_mutex_t mutex;
  uv_rwlock_t rwlock;
  uv_cond_t cond;
  uv_sem_t sem;
  uv_barrier_t barrier;
  uv_key_t key;
  uv_thread_t seen;
  int count;
  int results[2];
};

static void run_threads(int count, uv_thread_cb body, void *arg) {
  uv_thread_t threads[THREADS];
  for (int i = 0; i < count; i++)
    assert_ok(uv_thread_create(&threads[i], body, arg));
  for (int i = 0; i < count; i++)
    assert_ok(uv_thread_join(&threads[i]));
}

static void note_self(void *arg) {
  ((struct shared *)arg)->seen = uv_thread_self();
}

TEST(thread_has_its_own_identity_whatever_its_stack) {
  static const size_t sizes[] = {0, 1, 12345, 1234567};
  for (size_t i = 0; i < COUNT_OF(sizes); i++) {
    struct shared shared = {.seen = uv_thread_self()};
    uv_thread_options_t options = {UV_THREAD_HAS_STACK_SIZE, sizes[i]};
    uv_thread_t thread;
    uv_thread_t self = uv_thread_self();
    assert_true(uv_thread_equal(&self, &shared.seen));
    assert_ok(uv_thread_create_ex(&thread, &options, note_self, &shared));
    assert_ok(uv_thread_join(&thread));
    assert_false(uv_thread_equal(&self, &shared.seen));
  }
}

TEST(thread_with_an_impossible_stack_is_refused) {
  DIFFERS_FROM_LIBUV("the size wraps, and the thread starts");
  uv_thread_options_t options = {UV_THREAD_HAS_STACK_SIZE, SIZE_MAX};
  uv_thread_t thread;
  assert_status(uv_thread_create_ex(&thread, &options, note_self, NULL), UV_EINVAL);
}

static void post(void *arg) {
  uv_sem_post(arg);
}

TEST(detached_thread_posts_a_semaphore) {
  static uv_sem_t sem;
  assert_ok(uv_sem_init(&sem, 1));
  assert_ok(uv_sem_trywait(&sem));
  assert_status(uv_sem_trywait(&sem), UV_EAGAIN);
  uv_thread_t thread;
  assert_ok(uv_thread_create(&thread, post, &sem));
  assert_ok(uv_thread_detach(&thread));
  uv_sem_wait(&sem);
  assert_status(uv_sem_trywait(&sem), UV_EAGAIN);
  uv_sem_destroy(&sem);
}

static void try_mutex(void *arg) {
  struct shared *shared = arg;
  shared->results[0] = uv_mutex_trylock(&shared->mutex);
  if (shared->results[0] == 0)
    uv_mutex_unlock(&shared->mutex);
}

TEST(recursive_mutex_is_held_until_the_last_unlock) {
  struct shared shared;
  assert_ok(uv_mutex_init_recursive(&shared.mutex));
  uv_mutex_lock(&shared.mutex);
  assert_ok(uv_mutex_trylock(&shared.mutex));
  for (int held = 1; held >= 0; held--) {
    uv_mutex_unlock(&shared.mutex);
    run_threads(1, try_mutex, &shared);
    assert_status(shared.results[0], held ? UV_EBUSY : 0);
  }
  uv_mutex_destroy(&shared.mutex);
}

static void try_rwlock(void *arg) {
  struct shared *shared = arg;
  shared->results[0] = uv_rwlock_tryrdlock(&shared->rwlock);
  if (shared->results[0] == 0)
    uv_rwlock_rdunlock(&shared->rwlock);
  shared->results[1] = uv_rwlock_trywrlock(&shared->rwlock);
  if (shared->results[1] == 0)
    uv_rwlock_wrunlock(&shared->rwlock);
}

static void expect_access(struct shared *shared, int reading, int writing) {
  run_threads(1, try_rwlock, shared);
  assert_status(shared->results[0], reading);
  assert_status(shared->results[1], writing);
}

TEST(rwlock_admits_readers_or_one_writer) {
  struct shared shared;
  assert_ok(uv_rwlock_init(&shared.rwlock));
  uv_rwlock_rdlock(&shared.rwlock);
  expect_access(&shared, 0, UV_EBUSY);
  uv_rwlock_rdunlock(&shared.rwlock);
  uv_rwlock_wrlock(&shared.rwlock);
  expect_access(&shared, UV_EBUSY, UV_EBUSY);
  uv_rwlock_wrunlock(&shared.rwlock);
  expect_access(&shared, 0, 0);
  uv_rwlock_destroy(&shared.rwlock);
}

static void count_then_meet(void *arg) {
  struct shared *shared = arg;
  for (int i = 0; i < ROUNDS; i++) {
    uv_mutex_lock(&shared->mutex);
    shared->count++;
    uv_mutex_unlock(&shared->mutex);
  }
  if (uv_barrier_wait(&shared->barrier) > 0)
    shared->results[0] += shared->count;
}

TEST(barrier_picks_one_thread_once_all_have_come) {
  struct shared shared = {.count = 0};
  assert_ok(uv_mutex_init(&shared.mutex));
  assert_ok(uv_barrier_init(&shared.barrier, THREADS));
  run_threads(THREADS, count_then_meet, &shared);
  assert_int_equal(shared.results[0], THREADS * ROUNDS);
  uv_barrier_destroy(&shared.barrier);
  uv_mutex_destroy(&shared.mutex);
}

static void wait_for_all(void *arg) {
  struct shared *shared = arg;
  uv_mutex_lock(&shared->mutex);
  if (++shared->count == THREADS)
    uv_cond_broadcast(&shared->cond);
  while (shared->count < THREADS)
    uv_cond_wait(&shared->cond, &shared->mutex);
  shared->results[0]++;
  uv_mutex_unlock(&shared->mutex);
}

static struct shared *with_condition(void) {
  struct shared *shared = NEW(struct shared);
  assert_ok(uv_mutex_init(&shared->mutex));
  assert_ok(uv_cond_init(&shared->cond));
  return shared;
}

static void end_condition(struct shared *shared) {
  uv_cond_destroy(&shared->cond);
  uv_mutex_destroy(&shared->mutex);
}

TEST(cond_broadcast_wakes_every_waiter) {
  struct shared *shared = with_condition();
  run_threads(THREADS, wait_for_all, shared);
  assert_int_equal(shared->results[0], THREADS);
  end_condition(shared);
}

TEST(cond_timedwait_is_never_early) {
  struct shared *shared = with_condition();
  uint64_t start_ns = uv_hrtime();
  uv_mutex_lock(&shared->mutex);
  while (uv_cond_timedwait(&shared->cond, &shared->mutex, 5 * NS_PER_MS) != UV_ETIMEDOUT)
    continue;
  uv_mutex_unlock(&shared->mutex);
  assert_true(uv_hrtime() - start_ns >= 5 * NS_PER_MS);
  end_condition(shared);
}

static void signal_soon(void *arg) {
  struct shared *shared = arg;
  uv_sleep(2);
  uv_mutex_lock(&shared->mutex);
  shared->count = 1;
  uv_cond_signal(&shared->cond);
  uv_mutex_unlock(&shared->mutex);
}

TEST(cond_timedwait_takes_any_timeout) {
  DIFFERS_FROM_LIBUV("the deadline wraps");
  static const uint64_t timeouts_ns[] = {UINT64_MAX, UINT64_MAX - 1, INT64_MAX, UINT64_C(1) << 60};
  for (size_t i = 0; i < COUNT_OF(timeouts_ns); i++) {
    struct shared *shared = with_condition();
    uv_thread_t thread;
    uv_mutex_lock(&shared->mutex);
    assert_ok(uv_thread_create(&thread, signal_soon, shared));
    while (shared->count == 0)
      assert_ok(uv_cond_timedwait(&shared->cond, &shared->mutex, timeouts_ns[i]));
    uv_mutex_unlock(&shared->mutex);
    assert_ok(uv_thread_join(&thread));
    end_condition(shared);
  }
}

static int once_calls;

static void count_once(void) {
  once_calls++;
}

static void call_once(void *guard) {
  uv_once(guard, count_once);
}

TEST(once_runs_once) {
  static uv_once_t guard = UV_ONCE_INIT;
  run_threads(THREADS, call_once, &guard);
  assert_int_equal(once_calls, 1);
}

static void use_key(void *arg) {
  struct shared *shared = arg;
  shared->results[0] = uv_key_get(&shared->key) == NULL;
  uv_key_set(&shared->key, shared->results);
  shared->results[1] = uv_key_get(&shared->key) == shared->results;
}

TEST(key_has_a_value_for_each_thread) {
  struct shared shared;
  assert_ok(uv_key_create(&shared.key));
  uv_key_set(&shared.key, &shared);
  run_threads(1, use_key, &shared);
  assert_true(shared.results[0] && shared.results[1]);
  assert_ptr_equal(uv_key_get(&shared.key), &shared);
  uv_key_delete(&shared.key);
}
