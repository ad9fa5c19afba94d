/* Counts primes on every core, in a pool of its own. Each job posts its progress to the loop. */
#include <gyre.h>
#include <stdbool.h>

enum { SLICES = 16, SLICE_SIZE = 100000 };

static struct slice {
  uv_work_t work;
  gyre_post_t started;
  unsigned first;
  unsigned primes;
} slices[SLICES];

static unsigned total;

static bool is_prime(unsigned number) {
  for (unsigned divisor = 2; divisor * divisor <= number; divisor++)
    if (number % divisor == 0)
      return false;
  return number > 1;
}

static void on_started(gyre_post_t *post) {
  printf("counting from %u\n", ((struct slice *)post->data)->first);
}

static void count(uv_work_t *work) {
  struct slice *slice = (struct slice *)work;
  slice->started.data = slice;
  gyre_post(work->loop, &slice->started, on_started);
  for (unsigned number = slice->first; number < slice->first + SLICE_SIZE; number++)
    slice->primes += is_prime(number);
}

static void on_counted(uv_work_t *work, int status) {
  (void)status;
  total += ((struct slice *)work)->primes;
}

int main(void) {
  uv_loop_t loop;
  gyre_pool_t *pool;
  if (uv_loop_init(&loop) || gyre_pool_new(&pool, 0))
    return 1;
  for (unsigned i = 0; i < SLICES; i++) {
    slices[i].first = i * SLICE_SIZE;
    if (gyre_pool_queue_work(pool, &loop, &slices[i].work, count, on_counted))
      return 1;
  }
  uv_run(&loop, UV_RUN_DEFAULT);
  printf("%u primes below %u\n", total, (unsigned)(SLICES * SLICE_SIZE));
  return gyre_pool_delete(pool) || uv_loop_close(&loop);
}
