/* The observer's thread, its start and its end.
 *
 * It may wait for a disk, for standard error or for the dynamic linker while it has its lock. So
 * the threads that write tracks don't take that lock, and wait for it only so long. */
#include "core/memory.h"
#include "core/observe/outputs.h"
#include "core/os_thread.h"

#include <stdlib.h>

#define TICK_NS (10 * (uint64_t)GY_NS_PER_MS)
#define SAVE_EVERY_NS (100 * (uint64_t)GY_NS_PER_MS)
/* How long a loop has to say what keeps it alive. */
#define ANSWER_NS (250 * (uint64_t)GY_NS_PER_MS)
#define PATIENCE_NS (3000 * (uint64_t)GY_NS_PER_MS)
/* A sleep would cost more than the rest of a shorter wait. */
#define YIELD_NS ((uint64_t)GY_NS_PER_MS)

atomic_int gy_observer_state;

static struct {
  uv_once_t once;
  int error;
  uv_mutex_t lock;
  uv_cond_t wake;
  atomic_uint lock_wanted;
  _Atomic(FILE *) stream;

  /* Under the lock. */
  uintptr_t session; /* a thread ends when this is no longer its own */
  struct gy_observe_settings settings;
  char *trace_path, *summary_directory; /* copies of those in `settings` */
  uint64_t ask_ns, answer_ns, save_ns;  /* when each is next due */
} observer = {.once = UV_ONCE_INIT};

FILE *gy_observer_stream(void) {
  return atomic_load(&observer.stream);
}

static void lock(void) {
  atomic_fetch_add(&observer.lock_wanted, 1);
  uv_mutex_lock(&observer.lock);
  atomic_fetch_sub(&observer.lock_wanted, 1);
}

static void unlock(void) {
  uv_mutex_unlock(&observer.lock);
}

void gy_observer_wake(void) {
  uv_cond_signal(&observer.wake);
}

bool gy_observer_await(bool (*condition)(struct gy_track *), struct gy_track *track) {
  uint64_t began_ns = uv_hrtime();
  while (!condition(track)) {
    uint64_t waited_ns = uv_hrtime() - began_ns;
    if (waited_ns > PATIENCE_NS)
      return false;
    gy_observer_wake();
    if (waited_ns < YIELD_NS)
      gy_os_yield();
    else
      uv_sleep(1);
  }
  return true;
}

static bool try_lock(struct gy_track *unused) {
  (void)unused;
  return uv_mutex_trylock(&observer.lock) == 0;
}

/* The thread. */

static void ask_loops(uint64_t now_ns) {
  for (struct gy_track *track = gy_tracks(); track; track = track->next) {
    if (track->loop && now_ns >= observer.ask_ns)
      gy_track_ask(track);
    else if (now_ns >= observer.answer_ns && atomic_load(&track->asked))
      gy_replay_explain_silence(track);
  }
  observer.answer_ns = now_ns >= observer.ask_ns ? now_ns + ANSWER_NS : GY_FOREVER;
  observer.ask_ns = GY_FOREVER;
}

/* The time is from before the records are read, so a slice that is open after was open then. */
static bool look(void) {
  uint64_t now_ns = uv_hrtime();
  bool hurried = gy_tracks_replay();
  gy_trace_flush(gy_tracks(), now_ns);
  for (struct gy_track *track = gy_tracks(); track; track = track->next)
    gy_replay_find_stall(track, now_ns);
  if (now_ns >= GY_MIN(observer.ask_ns, observer.answer_ns))
    ask_loops(now_ns);
  if (observer.summary_directory && now_ns >= observer.save_ns) {
    gy_summary_save(observer.summary_directory, gy_tracks(), now_ns);
    observer.save_ns = now_ns + SAVE_EVERY_NS;
  }
  return hurried;
}

static void observe(void *session) {
  uv_thread_setname("gyre-observer");
  uv_mutex_lock(&observer.lock);
  uint64_t stall_ns = (uint64_t)observer.settings.options.stall_ms * GY_NS_PER_MS;
  uint64_t tick_ns = stall_ns ? GY_MIN(GY_MAX(stall_ns / 4, GY_NS_PER_MS), TICK_NS) : TICK_NS;
  while (observer.session == (uintptr_t)session)
    if (!look() || atomic_load(&observer.lock_wanted))
      uv_cond_timedwait(&observer.wake, &observer.lock, tick_ns);
  unlock();
}

/* Starting and ending, under the lock. */

static int close_outputs(void) {
  int error = gy_trace_close();
  gy_summary_close();
  gy_replay_close();
  return error;
}

static int open_trace(bool forked) {
  const struct gy_observe_settings *settings = &observer.settings;
  int error = gy_trace_open(observer.trace_path, settings->keep_traces, forked);
  if (!error || !(forked || settings->without_trace_if_need_be))
    return error;
  gy_say(gy_observer_stream(), "can't write a trace to '%s': %s", observer.trace_path,
         error == UV_EFTYPE ? "not a regular file" : uv_strerror(error));
  return 0;
}

static void begin_session(void *result) {
  const gyre_observe_options_t *options = &observer.settings.options;
  bool forked = atomic_load(&gy_observer_state) == GY_OBSERVER_FORKED;
  gy_tracks_discard();
  gy_replay_open(options->stall_ms);
  observer.answer_ns = GY_FOREVER;
  observer.ask_ns = options->why_alive_ms
                        ? uv_hrtime() + (uint64_t)options->why_alive_ms * GY_NS_PER_MS
                        : GY_FOREVER;
  int error = options->summary ? gy_summary_open() : 0;
  if (!error && observer.trace_path)
    error = open_trace(forked);
  if (!error)
    error = gy_os_start_deaf_thread(observe, (void *)observer.session);
  if (error)
    close_outputs();
  atomic_store(&gy_observer_state, error ? GY_OBSERVER_OFF : GY_OBSERVER_ON);
  *(int *)result = error;
}

static void forget_parent(void) {
  gy_trace_forget();
  close_outputs();
}

static void forget_paths(void) {
  gy_free(observer.trace_path);
  gy_free(observer.summary_directory);
  observer.trace_path = observer.summary_directory = NULL;
}

static void end_session(void *result) {
  int state = atomic_exchange(&gy_observer_state, GY_OBSERVER_OFF);
  *(int *)result = state == GY_OBSERVER_OFF ? UV_EINVAL : 0;
  if (state == GY_OBSERVER_FORKED)
    forget_parent();
  if (state != GY_OBSERVER_ON)
    return;
  observer.session++;
  gy_observer_wake();
  gy_tracks_replay();
  uint64_t now_ns = uv_hrtime();
  for (struct gy_track *track = gy_tracks(); track; track = track->next)
    gy_replay_finish(track, now_ns);
  gy_summary_print(observer.summary_directory);
  *(int *)result = close_outputs();
  gy_tracks_discard();
  forget_paths();
  atomic_store(&observer.stream, NULL);
}

bool gy_observer_resume(void) {
  int error = 0;
  lock();
  if (atomic_load(&gy_observer_state) == GY_OBSERVER_FORKED) {
    forget_parent();
    gy_os_without_write_signals(begin_session, &error);
  }
  unlock();
  if (error)
    gy_say(gy_observer_stream(), "can't observe this process: %s", uv_strerror(error));
  return gy_observer_is_on();
}

/* Most children only go on to exec, so all else waits until this one has something to record. */
static void after_fork_in_child(void) {
  if (gy_observer_is_on())
    atomic_store(&gy_observer_state, GY_OBSERVER_FORKED);
  for (struct gy_track *track = gy_tracks(); track; track = track->next)
    atomic_store(&track->wait_state, GY_LOOP_BUSY);
  atomic_store(&observer.lock_wanted, 0);
  if (uv_cond_init(&observer.wake) != 0)
    atomic_store(&gy_observer_state, GY_OBSERVER_OFF);
  unlock();
}

/* The file is valid as it is, so exit need not wait for ever. */
static void end_at_exit(void) {
  int error;
  if (!gy_observer_is_on())
    return;
  atomic_fetch_add(&observer.lock_wanted, 1);
  if (!gy_observer_await(try_lock, NULL))
    return;
  gy_os_without_write_signals(end_session, &error);
  unlock();
}

static void set_up(void) {
  observer.error = uv_mutex_init(&observer.lock);
  if (!observer.error)
    observer.error = uv_cond_init(&observer.wake);
  if (!observer.error)
    observer.error = gy_os_at_fork(lock, unlock, after_fork_in_child);
  if (!observer.error && atexit(end_at_exit) != 0)
    observer.error = UV_ENOMEM;
}

void gy_observer_sweep(void) {
  uv_once(&observer.once, set_up);
  if (observer.error || !gy_observer_await(try_lock, NULL))
    return;
  if (!gy_observer_is_on())
    gy_tracks_discard();
  unlock();
}

static int keep_text(char **kept, const char *text) {
  gy_free(*kept);
  *kept = text ? gy_strdup(text) : NULL;
  return text && !*kept ? UV_ENOMEM : 0;
}

int gy_observer_start(const struct gy_observe_settings *settings) {
  uv_once(&observer.once, set_up);
  if (observer.error)
    return observer.error;
  lock();
  int error = atomic_load(&gy_observer_state) == GY_OBSERVER_OFF ? 0 : UV_EALREADY;
  if (!error)
    error = keep_text(&observer.trace_path, settings->options.trace_path);
  if (!error)
    error = keep_text(&observer.summary_directory, settings->summary_directory);
  if (!error) {
    observer.settings = *settings;
    atomic_store(&observer.stream, settings->options.reports);
    gy_os_without_write_signals(begin_session, &error);
  }
  if (error && error != UV_EALREADY)
    forget_paths();
  unlock();
  return error;
}

int gyre_observe_stop(void) {
  int error;
  if (atomic_load(&gy_observer_state) == GY_OBSERVER_OFF)
    return UV_EINVAL;
  lock();
  gy_os_without_write_signals(end_session, &error);
  unlock();
  return error;
}
