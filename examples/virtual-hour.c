/* An hour of a heartbeat every 2.5 ms, on the virtual clock. It ends at once, with the same count
 * in every run. */
#include <gyre.h>

static uv_timer_t heart;
static unsigned long beats;

static void beat(uv_timer_t *timer) {
  (void)timer;
  beats++;
}

static void finish(uv_timer_t *timer) {
  (void)timer;
  uv_timer_stop(&heart);
}

int main(void) {
  uv_loop_t loop;
  uv_timer_t hour;
  if (uv_loop_init(&loop) || uv_timer_init(&loop, &heart) || uv_timer_init(&loop, &hour))
    return 1;
  gyre_loop_use_virtual_clock(&loop);
  uint64_t start_ms = uv_now(&loop);
  if (gyre_timer_start_ns(&heart, beat, 0, 2500000) || uv_timer_start(&hour, finish, 3600000, 0))
    return 1;
  uv_run(&loop, UV_RUN_DEFAULT);
  printf("%lu beats in %lu ms\n", beats, (unsigned long)(uv_now(&loop) - start_ms));
  return 0;
}
