/* Runs until SIGINT or SIGTERM, then closes everything. */
#include <signal.h>
#include <stdio.h>
#include <uv.h>

static void on_hour(uv_timer_t *timer) {
  (void)timer;
  puts("another hour");
}

static void close_handle(uv_handle_t *handle, void *unused) {
  (void)unused;
  if (!uv_is_closing(handle)) {
    printf("closing a %s\n", uv_handle_type_name(handle->type));
    uv_close(handle, NULL);
  }
}

static void on_signal(uv_signal_t *handle, int number) {
  (void)number;
  uv_walk(handle->loop, close_handle, NULL);
}

int main(void) {
  uv_loop_t loop;
  uv_timer_t timer;
  uv_signal_t interrupt;
  uv_signal_t terminate;
  if (uv_loop_init(&loop) || uv_timer_init(&loop, &timer) ||
      uv_timer_start(&timer, on_hour, 3600000, 3600000) || uv_signal_init(&loop, &interrupt) ||
      uv_signal_start(&interrupt, on_signal, SIGINT) || uv_signal_init(&loop, &terminate) ||
      uv_signal_start(&terminate, on_signal, SIGTERM))
    return 1;
  puts("running");
  (void)fflush(stdout);
  uv_run(&loop, UV_RUN_DEFAULT);
  int error = uv_loop_close(&loop);
  puts(error ? uv_strerror(error) : "nothing is left");
  return error != 0;
}
