/* What tracing costs for each event, with the writing of the file. */
#include "common.h"

constexpr int PHASES = 7;

static uv_idle_t *idlers;
static size_t idler_count;
static gyre_observe_options_t options;

static void on_idle(uv_idle_t *idle) {
  (void)idle;
}

static void iterate_observed(void) {
  OK(gyre_observe_start(&options));
  while (op_begin()) {
    CHECK(uv_run(loop, UV_RUN_NOWAIT) != 0);
    op_end();
  }
  OK(gyre_observe_stop());
}

/* Each pass has a file of its own, so that none pays for deleting another's. */
static void iterate_traced(void) {
  static char path[] = "trace0.json";
  path[5]++;
  options.trace_path = path;
  iterate_observed();
  CHECK(file_size(options.trace_path) > progress.ended * (PHASES + idler_count) * 64);
}

/* An event is a slice: a phase, or a callback. */
WORKLOAD(observe) {
  idler_count = parameter("callbacks", 1);
  idlers = allocate(idler_count, sizeof *idlers);
  for (size_t i = 0; i < idler_count; i++) {
    OK(uv_idle_init(loop, &idlers[i]));
    OK(uv_idle_start(&idlers[i], on_idle));
  }
  OK(gyre_loop_observe(loop));
  bool traced = parameter("trace", 1);
  options.stall_ms = traced ? 0 : 10000;
  measure(traced ? iterate_traced : iterate_observed, PHASES + idler_count);
}
