/* Running a loop: the phases of an iteration, and what keeps it going. */
#include "core/handle.h"
#include "core/inbox.h"
#include "core/io.h"
#include "core/observe.h"
#include "core/phases.h"
#include "core/tasks.h"

/* Write callbacks that write again would otherwise keep the loop from its other phases, and fill
 * sockets with more than the processor's cache holds. A few streams get more rounds than many. */
#define PENDING_ROUNDS_AFTER_POLL 8
#define PENDING_BYTES_AFTER_POLL ((size_t)512 * 1024)

static bool has_work(const uv_loop_t *loop) {
  return loop->active_handles || loop->active_reqs.count ||
         atomic_load_explicit(&gy_loop(loop)->visitors, memory_order_relaxed);
}

static bool is_alive(const uv_loop_t *loop) {
  return has_work(loop) || gy_loop(loop)->closing || gy_tasks_await_drain(gy_loop(loop));
}

static GY_ALWAYS_INLINE bool may_block(const uv_loop_t *loop) {
  const struct gy_loop *core = gy_loop(loop);
  return !loop->stop_flag && has_work(loop) && gy_list_empty(&core->deferred) &&
         gy_list_empty(&core->idle) && !core->closing && !gy_tasks_ready(core);
}

/* Each phase returns whether it had anything to call. */

/* Those that the starvation guard held over, mostly: every callback is followed by its own. */
static GY_ALWAYS_INLINE bool run_ticks(uv_loop_t *loop) {
  return gy_tasks_await_drain(gy_loop(loop)) && gy_tasks_checkpoint(loop);
}

static bool run_pending(uv_loop_t *loop) {
  return !gy_list_empty(&gy_loop(loop)->deferred) && gy_io_run_deferred(loop);
}

static void run_pending_rounds(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  size_t written_before = core->bytes_written;
  size_t turns = 0;
  for (int round = 0; round < PENDING_ROUNDS_AFTER_POLL || turns < GY_TURNS; round++) {
    turns += gy_io_run_deferred(loop);
    if (gy_list_empty(&core->deferred) ||
        core->bytes_written - written_before >= PENDING_BYTES_AFTER_POLL)
      return;
  }
}

static bool run_list(uv_loop_t *loop, struct gy_link *list) {
  if (gy_list_empty(list))
    return false;
  gy_phase_run(loop, list);
  return true;
}

/* Fills the ready list and the notes, and freshens the time. Returns whether it had to wait. */
static GY_ALWAYS_INLINE bool find_events(uv_loop_t *loop, uv_run_mode mode, bool busy) {
  struct gy_loop *core = gy_loop(loop);
  bool embedded = atomic_load_explicit(&core->embedded, memory_order_relaxed);
  bool block = mode == UV_RUN_DEFAULT || (mode == UV_RUN_ONCE && !busy);
  bool waited = false;
  gy_io_flush(loop);
  /* With no descriptor the kernel has nothing to say, but a host needs its wake-ups taken. */
  if (core->watched || embedded)
    gy_io_gather(core, 0, mode == UV_RUN_DEFAULT && !embedded);
  if (!gy_list_empty(&core->guesses))
    gy_io_report_guesses(core);
  if (block && gy_list_empty(&core->ready) && may_block(loop))
    waited = gy_wait(loop);
  else
    gy_clock_update(core);
  if (gy_mailbox_has_mail(&core->inbox))
    gy_inbox_collect(core);
  return waited;
}

static GY_ALWAYS_INLINE bool run_poll(uv_loop_t *loop, uv_run_mode mode, bool busy) {
  struct gy_loop *core = gy_loop(loop);
  core->iterations++;
  bool waited = find_events(loop, mode, busy);
  size_t events = gy_io_dispatch_all(loop, &core->ready);
  if (!gy_list_empty(&core->notes))
    events += gy_inbox_deliver(loop);
  core->events += events;
  core->events_waiting += waited ? 0 : events;
  if (gy_list_empty(&core->deferred))
    return events != 0;
  run_pending_rounds(loop);
  return true;
}

static GY_ALWAYS_INLINE bool run_check(uv_loop_t *loop) {
  bool called = run_list(loop, &gy_loop(loop)->check);
  return (gy_loop(loop)->tasks && gy_tasks_run_immediates(loop)) || called;
}

static GY_ALWAYS_INLINE bool run_close(uv_loop_t *loop) {
  if (!gy_loop(loop)->closing)
    return false;
  gy_handles_finish_closing(loop);
  return true;
}

static GY_ALWAYS_INLINE void run_timers(uv_loop_t *loop, bool read_clock) {
  struct gy_loop *core = gy_loop(loop);
  if (read_clock)
    gy_clock_update(core);
  if (core->wheel)
    gy_timers_run(loop);
  if (core->tasks)
    gy_tasks_run_timeouts(loop);
}

/* Whether anything could look at the time before the next poll phase reads the clock. */
static GY_ALWAYS_INLINE bool needs_time(const uv_loop_t *loop, uv_run_mode mode) {
  const struct gy_loop *core = gy_loop(loop);
  return core->wheel || core->tasks || mode != UV_RUN_DEFAULT || !may_block(loop) ||
         !gy_list_empty(&core->prepare);
}

static GY_ALWAYS_INLINE void mark(uv_loop_t *loop, bool observed, enum gy_phase phase) {
  if (observed)
    gy_observe_phase(loop, phase);
}

/* It is compiled twice, so that a loop that nobody observes is asked so only once an iteration. */
static GY_ALWAYS_INLINE void iterate(uv_loop_t *loop, uv_run_mode mode, bool busy, bool observed) {
  struct gy_loop *core = gy_loop(loop);
  mark(loop, observed, GY_PHASE_PENDING);
  busy |= run_ticks(loop);
  busy |= run_pending(loop);
  mark(loop, observed, GY_PHASE_IDLE);
  busy |= run_list(loop, &core->idle);
  mark(loop, observed, GY_PHASE_PREPARE);
  run_list(loop, &core->prepare);
  mark(loop, observed, GY_PHASE_POLL);
  bool called = run_poll(loop, mode, busy);
  mark(loop, observed, GY_PHASE_CHECK);
  called |= run_check(loop);
  mark(loop, observed, GY_PHASE_CLOSE);
  called |= run_close(loop);
  mark(loop, observed, GY_PHASE_TIMERS);
  run_timers(loop, called && needs_time(loop, mode));
}

static GY_NEVER_INLINE void iterate_observed(uv_loop_t *loop, uv_run_mode mode, bool busy) {
  iterate(loop, mode, busy, true);
  gy_observe_iteration_end(loop);
}

static void run_first_timers(uv_loop_t *loop) {
  bool observed = gy_is_observed(loop);
  mark(loop, observed, GY_PHASE_TIMERS);
  run_timers(loop, true);
  if (observed)
    gy_observe_iteration_end(loop);
}

int uv_run(uv_loop_t *loop, uv_run_mode mode) {
  struct gy_loop *core = gy_loop(loop);
  /* What the program did before this call counts as a callback that has just returned. */
  bool drained = core->tasks && !core->depth && !loop->stop_flag && gy_tasks_checkpoint(loop);
  bool alive = is_alive(loop);
  if (!alive) {
    gy_clock_update(core);
    loop->stop_flag = 0;
    return 0;
  }
  core->depth++;
  gy_inbox_collect(core);
  if (mode == UV_RUN_DEFAULT && !loop->stop_flag)
    run_first_timers(loop);
  while (alive && !loop->stop_flag) {
    if (gy_is_observed(loop))
      iterate_observed(loop, mode, drained);
    else
      iterate(loop, mode, drained, false);
    alive = is_alive(loop);
    if (mode != UV_RUN_DEFAULT)
      break;
  }
  loop->stop_flag = 0;
  if (core->poller.unsettled && core->backend->settle)
    core->backend->settle(&core->poller);
  if (--core->depth == 0)
    gy_inbox_leave(core);
  return alive;
}

void uv_stop(uv_loop_t *loop) {
  loop->stop_flag = 1;
}

int uv_loop_alive(const uv_loop_t *loop) {
  return is_alive(loop);
}

int uv_backend_fd(const uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  atomic_store_explicit(&core->embedded, true, memory_order_relaxed);
  gy_inbox_expect(core);
  return core->poller.fd;
}

int uv_backend_timeout(const uv_loop_t *loop) {
  const struct gy_loop *core = gy_loop(loop);
  /* The host has to run the loop before the kernel knows of new interest. */
  if (!may_block(loop) || !gy_list_empty(&core->changes) || !gy_list_empty(&core->guesses))
    return 0;
  if (core->poller.unsettled && atomic_load_explicit(&core->embedded, memory_order_relaxed))
    return 0;
  return gy_timeout_ms(gy_wait_timeout_ns(core));
}
