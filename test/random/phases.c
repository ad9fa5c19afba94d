/* Idle, prepare and check handles run once an iteration. */
#include "model.h"

struct phase {
  struct actor actor;
  bool active;
  bool has_run; /* since its start */
  uint64_t iteration;
};

static uint64_t iteration(void) {
  uv_metrics_t metrics;
  expect_ok(uv_metrics_info(&model_loop, &metrics));
  return metrics.loop_count;
}

static void on_phase(const void *handle) {
  struct phase *phase = called(handle);
  expect(phase->active);
  expect(!phase->has_run || iteration() == phase->iteration + 1);
  phase->has_run = true;
  phase->iteration = iteration();
  react();
}

static void on_idle(uv_idle_t *handle) {
  on_phase(handle);
}

static void on_prepare(uv_prepare_t *handle) {
  on_phase(handle);
}

static void on_check(uv_check_t *handle) {
  on_phase(handle);
}

static void set_active(struct phase *phase, bool on) {
  void *handle = phase->actor.handle;
  if (phase->actor.handle->type == UV_IDLE)
    expect_ok(on ? uv_idle_start(handle, on_idle) : uv_idle_stop(handle));
  else if (phase->actor.handle->type == UV_PREPARE)
    expect_ok(on ? uv_prepare_start(handle, on_prepare) : uv_prepare_stop(handle));
  else
    expect_ok(on ? uv_check_start(handle, on_check) : uv_check_stop(handle));
  if (!phase->active) {
    phase->has_run = false;
    phase->iteration = iteration();
  }
  phase->active = on;
}

static void step_phase(struct actor *actor) {
  struct phase *phase = (struct phase *)actor;
  expect(uv_is_active(actor->handle) == phase->active);
  expect(!phase->active || iteration() <= phase->iteration + 2);
  set_active(phase, one_in(2));
}

static bool settle_phase(struct actor *actor) {
  set_active((struct phase *)actor, false);
  return true;
}

static struct kind phase_kind;

static void create_phase(void) {
  uv_handle_type type = (uv_handle_type[]){UV_IDLE, UV_PREPARE, UV_CHECK}[pick(3)];
  void *handle = ((struct actor *)new_actor(&phase_kind, type))->handle;
  expect_ok(type == UV_IDLE      ? uv_idle_init(&model_loop, handle)
            : type == UV_PREPARE ? uv_prepare_init(&model_loop, handle)
                                 : uv_check_init(&model_loop, handle));
}

static struct kind phase_kind = {.name = "phase handle",
                                 .size = sizeof(struct phase),
                                 .weight = 3,
                                 .create = create_phase,
                                 .step = step_phase,
                                 .settle = settle_phase};
REGISTER_KIND(phase_kind)
