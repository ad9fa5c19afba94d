/* Runs a loop for a moment, and prints whether it is set-uid. */
#include <unistd.h>
#include <uv.h>

static void take_a_while(uv_timer_t *timer) {
  (void)timer;
  uv_sleep(30);
}

int main(void) {
  uv_timer_t timer;
  uv_loop_t *loop = uv_default_loop();
  if (!loop || uv_timer_init(loop, &timer) || uv_timer_start(&timer, take_a_while, 1, 0))
    return 1;
  return uv_run(loop, UV_RUN_DEFAULT) || puts(getuid() == geteuid() ? "plain" : "set-uid") < 0;
}
