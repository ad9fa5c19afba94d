/* An observed loop's side: it writes its track, and says what keeps it alive when asked. */
#include "core/inbox.h"
#include "core/observe/outputs.h"
#include "core/os_thread.h"

const char *const gy_phase_names[GY_PHASE_COUNT] = {"timers", "pending", "idle", "prepare",
                                                    "poll",   "check",   "close"};

static struct gy_track *track_of(const uv_loop_t *loop) {
  return gy_loop(loop)->track;
}

static void leave(uv_loop_t *loop, struct gy_part *part) {
  gy_loop(loop)->hooks &= ~(unsigned)GY_HOOK_OBSERVER;
  gy_loop(loop)->track = NULL;
  gy_loop(loop)->observed_ones = 0;
  gy_track_retire(GY_CONTAINER(part, struct gy_track, part));
}

int gyre_loop_observe(uv_loop_t *loop) {
  static const struct gy_part_kind kind = {.close = leave};
  if (!loop || !gy_loop(loop)->backend)
    return UV_EINVAL;
  if (gy_is_observed(loop))
    return 0;
  struct gy_track *track = gy_track_new(loop);
  if (!track)
    return UV_ENOMEM;
  gy_part_add(loop, &track->part, &kind);
  gy_loop(loop)->track = track;
  gy_loop(loop)->observed_ones = UINTPTR_MAX;
  gy_loop(loop)->hooks |= GY_HOOK_OBSERVER;
  return 0;
}

static void answer_if_asked(struct gy_track *track) {
  if (!atomic_load(&track->asked))
    return;
  char heading[32];
  atomic_store(&track->asked, false);
  snprintf(heading, sizeof heading, "loop %u", track->number);
  if (uv_loop_alive(track->loop))
    gy_print_alive(track->loop, heading, gy_observer_stream());
}

static void on_woken(uv_loop_t *loop, struct gy_note *note) {
  (void)note;
  answer_if_asked(track_of(loop));
}

/* A loop that is not waiting may be gone without having been closed, so it is left to notice. One
 * that waits can't go on until it has the note, which it then delivers in the same poll phase. */
void gy_track_ask(struct gy_track *track) {
  int waiting = GY_LOOP_WAITING;
  atomic_store(&track->asked, true);
  if (!atomic_compare_exchange_strong(&track->wait_state, &waiting, GY_LOOP_BEING_WOKEN))
    return;
  gy_note_init(&track->wake_up, on_woken);
  gy_inbox_post(track->loop, &track->wake_up);
  atomic_store(&track->wait_state, GY_LOOP_BUSY);
}

void gy_observe_phase(uv_loop_t *loop, enum gy_phase phase) {
  gy_track_write(
      track_of(loop),
      (struct gy_record){.kind = GY_SLICE_PHASE, .what = gy_phase_names[phase], .detail = phase});
}

void gy_observe_iteration_end(uv_loop_t *loop) {
  gy_track_end(track_of(loop), GY_SLICE_PHASE);
  answer_if_asked(track_of(loop));
}

void gy_observe_wait(uv_loop_t *loop) {
  struct gy_track *track = track_of(loop);
  gy_track_write(track, (struct gy_record){.kind = GY_SLICE_WAIT, .what = "waiting"});
  atomic_store(&track->wait_state, GY_LOOP_WAITING);
  answer_if_asked(track);
}

void gy_observe_wait_end(uv_loop_t *loop) {
  struct gy_track *track = track_of(loop);
  int waiting = GY_LOOP_WAITING;
  if (!atomic_compare_exchange_strong(&track->wait_state, &waiting, GY_LOOP_BUSY))
    while (atomic_load(&track->wait_state) != GY_LOOP_BUSY)
      gy_os_yield();
  gy_track_end(track, GY_SLICE_WAIT);
}

/* A connect request that was refused at once may have outlived its handle. */
static const void *handle_of(const uv_req_t *req) {
  switch (req->type) {
  case UV_CONNECT:
    return ((const uv_connect_t *)req)->status ? NULL : ((const uv_connect_t *)req)->handle;
  case UV_WRITE: return ((const uv_write_t *)req)->handle;
  case UV_SHUTDOWN: return ((const uv_shutdown_t *)req)->handle;
  case UV_UDP_SEND: return ((const uv_udp_send_t *)req)->handle;
  default: return NULL;
  }
}

void gy_observe_call(uv_loop_t *loop, const char *what, gy_function callback, const void *subject,
                     enum gy_subject_class subject_class) {
  const uv_handle_t *handle = subject_class == GY_SUBJECT_HANDLE ? subject : NULL;
  if (subject_class == GY_SUBJECT_REQUEST) {
    const uv_req_t *req = subject;
    handle = handle_of(req);
    what = req->type == UV_FS ? gy_request_name(req) : what;
  } else if (handle && !what) {
    what = uv_handle_type_name(handle->type);
  }
  gy_track_write(track_of(loop),
                 (struct gy_record){.kind = GY_SLICE_CALL,
                                    .what = what,
                                    .function = callback,
                                    .subject = (uintptr_t)(handle ? handle : subject),
                                    .detail = handle ? gy_descriptor_of(handle) : -1,
                                    .handle_type = (uint8_t)(handle ? handle->type : 0)});
}

void gy_observe_call_end(uv_loop_t *loop) {
  gy_track_end(track_of(loop), GY_SLICE_CALL);
}

uint8_t gy_observe_task_origin(uv_loop_t *loop, const void *origin) {
  const void **origins = track_of(loop)->task_origins;
  for (unsigned number = 1; number <= UINT8_MAX; number++) {
    if (!origins[number])
      origins[number] = origin;
    if (origins[number] == origin)
      return (uint8_t)number;
  }
  return 0;
}
