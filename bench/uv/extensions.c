/* What gyre.h adds to the loop, beside the nearest thing that libuv's API allows. */
#include "common.h"

static uv_loop_t other;
static uint64_t began_ns;

static void start_other_loop(void) {
  static uv_async_t stay;
  OK(uv_loop_init(&other));
  OK(uv_async_init(&other, &stay, nullptr));
  run_on_thread(&other);
}

/* A loop with nothing else to do has to be held open for the answer. */
static void hold_loop_open(void) {
  static uv_async_t stay;
  OK(uv_async_init(loop, &stay, nullptr));
}

static gyre_post_t message;

static void post_out(void);

static void on_posted_back(gyre_post_t *post) {
  CHECK(post->loop == loop);
  request_end(began_ns);
  post_out();
}

static void on_posted_out(gyre_post_t *post) {
  OK(gyre_post(loop, post, on_posted_back));
}

static void post_out(void) {
  if (request_begin(&began_ns))
    OK(gyre_post(&other, &message, on_posted_out));
  stop_when_drained();
}

static void post_to_and_fro(void) {
  post_out();
  run_loop();
}

WORKLOAD(post) {
  start_other_loop();
  hold_loop_open();
  measure(post_to_and_fro, 1);
}

static uv_tcp_t traveller;
static uv_connect_t move;

static void move_out(void);

static void on_moved_back(uv_connect_t *request, int status) {
  CHECK(status == 0 && request->handle->loop == loop);
  request_end(began_ns);
  move_out();
}

static void on_moved_out(uv_connect_t *request, int status) {
  OK(status);
  OK(gyre_stream_move(request, request->handle, loop, on_moved_back));
}

static void move_out(void) {
  if (request_begin(&began_ns))
    OK(gyre_stream_move(&move, (uv_stream_t *)&traveller, &other, on_moved_out));
  stop_when_drained();
}

static void move_to_and_fro(void) {
  move_out();
  run_loop();
}

WORKLOAD(stream_move) {
  int fds[2];
  connected_pair(fds);
  OK(uv_tcp_init(loop, &traveller));
  OK(uv_tcp_open(&traveller, fds[0]));
  start_other_loop();
  hold_loop_open();
  measure(move_to_and_fro, 2);
}

static uv_timer_t timer;
static uint64_t delay_ns, deadline_ns;

static void on_timer(uv_timer_t *handle);

static void start_timer(void) {
  if (!request_begin(&began_ns))
    return;
  deadline_ns = now_ns() + delay_ns;
  uv_update_time(loop);
  OK(gyre_timer_start_ns(&timer, on_timer, delay_ns, 0));
}

static void on_timer(uv_timer_t *handle) {
  CHECK(handle->data || now_ns() >= deadline_ns);
  request_end(began_ns);
  start_timer();
}

static void wait_in_turn(void) {
  start_timer();
  run_loop();
}

/* One timer after another, so the time of each is its delay plus its lateness. */
WORKLOAD(fine_timer) {
  delay_ns = parameter("delay_us", 100) * (uint64_t)1000;
  OK(uv_timer_init(loop, &timer));
  if (parameter("virtual", 0)) {
    gyre_loop_use_virtual_clock(loop);
    timer.data = &timer;
  }
  measure(wait_in_turn, 1);
}
