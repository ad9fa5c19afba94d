/* Ticks three times, then ends. */
#include <stdio.h>
#include <uv.h>

static void on_tick(uv_timer_t *timer) {
  int *ticks = timer->data;
  printf("tick %d\n", ++*ticks);
  if (*ticks == 3)
    uv_close((uv_handle_t *)timer, NULL);
}

int main(void) {
  uv_loop_t loop;
  uv_timer_t timer;
  int ticks = 0;
  if (uv_loop_init(&loop) || uv_timer_init(&loop, &timer))
    return 1;
  timer.data = &ticks;
  uv_timer_start(&timer, on_tick, 100, 100);
  puts("started");
  uv_run(&loop, UV_RUN_DEFAULT);
  return uv_loop_close(&loop) != 0;
}
