/* Does a long sum on a pool thread, and prints it from the loop. */
#include <stdio.h>
#include <uv.h>

struct sum {
  uv_work_t work;
  unsigned limit;
  double total;
};

/* On a pool thread. */
static void add_up(uv_work_t *work) {
  struct sum *sum = work->data;
  for (unsigned n = 1; n <= sum->limit; n++)
    sum->total += 1.0 / n;
}

/* On the loop's thread. */
static void on_added(uv_work_t *work, int status) {
  const struct sum *sum = work->data;
  if (status != UV_ECANCELED)
    printf("1/1 + ... + 1/%u = %.4f\n", sum->limit, sum->total);
}

int main(void) {
  uv_loop_t loop;
  struct sum sum = {.work.data = &sum, .limit = 10000000};
  if (uv_loop_init(&loop) || uv_queue_work(&loop, &sum.work, add_up, on_added))
    return 1;
  puts("queued");
  uv_run(&loop, UV_RUN_DEFAULT);
  return uv_loop_close(&loop) != 0;
}
