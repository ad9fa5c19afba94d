/* Observes itself: one of its timers does on the loop what the other leaves to the pool.
 * Usage: find-stall [TRACE_FILE] */
#include <gyre.h>
#include <stdlib.h>

static void compute(void) {
  uv_sleep(60);
}

static void compute_in_pool(uv_work_t *job) {
  (void)job;
  compute();
}

static void on_computed(uv_work_t *job, int status) {
  (void)job;
  puts(status ? uv_strerror(status) : "computed");
}

static void considerate_timer(uv_timer_t *timer) {
  static uv_work_t job;
  if (uv_queue_work(timer->loop, &job, compute_in_pool, on_computed) != 0)
    exit(EXIT_FAILURE);
  gyre_loop_print_alive(timer->loop, stdout);
}

static void blocking_timer(uv_timer_t *timer) {
  (void)timer;
  compute();
}

int main(int argc, char **argv) {
  gyre_observe_options_t options = {
      .trace_path = argc > 1 ? argv[1] : NULL, .stall_ms = 30, .summary = 1};
  int error = gyre_observe_start(&options);
  if (error && error != UV_EALREADY) {
    fprintf(stderr, "can't observe: %s\n", uv_strerror(error));
    return EXIT_FAILURE;
  }

  static uv_timer_t considerate, blocking;
  uv_loop_t *loop = uv_default_loop();
  if (!loop || uv_timer_init(loop, &considerate) || uv_timer_init(loop, &blocking))
    return EXIT_FAILURE;
  uv_timer_start(&considerate, considerate_timer, 10, 0);
  uv_timer_start(&blocking, blocking_timer, 100, 0);
  uv_run(loop, UV_RUN_DEFAULT);
  return gyre_observe_stop() ? EXIT_FAILURE : EXIT_SUCCESS;
}
