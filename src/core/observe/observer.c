/* The observer's thread, its start and its end, and the tracks that it reads.
 *
 * It may wait for a disk, for standard error or for the dynamic linker while it has its lock. So
 * the threads that write tracks don't take that lock, and wait for it only so long. */
#include "core/memory.h"
#include "core/observe/outputs.h"
#include "core/os_thread.h"

#include <stdlib.h>
#include <string.h>

#define TICK_NS (10 * (uint64_t)GY_NS_PER_MS)
#define SAVE_EVERY_NS (100 * (uint64_t)GY_NS_PER_MS)
/* How long a loop has to say what keeps it alive. */
#define ANSWER_NS (250 * (uint64_t)GY_NS_PER_MS)
#define PATIENCE_NS (3000 * (uint64_t)GY_NS_PER_MS)
#define YIELDS_BEFORE_SLEEP 50U
#define CHECKPOINT_RECORDS (GY_RING_RECORDS / 4)
#define MOST_RETIRED_TRACKS 32U

atomic_int gy_observer_state;

static struct {
  uv_once_t once;
  int error;
  uv_mutex_t lock;
  uv_cond_t wake;
  atomic_uint lock_wanted;
  _Atomic(struct gy_track *) new_tracks;
  atomic_uint loops_made, workers_made, retired;
  _Atomic(FILE *) stream;

  /* Under the lock. */
  struct gy_track *tracks;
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

/* Hurries the observer until a condition holds, or patience ends. Returns whether it holds. */
static bool await(bool (*condition)(struct gy_track *), struct gy_track *track) {
  uint64_t deadline_ns = uv_hrtime() + PATIENCE_NS;
  for (unsigned tries = 0; !condition(track); tries++) {
    if (uv_hrtime() > deadline_ns)
      return false;
    uv_cond_signal(&observer.wake);
    if (tries < YIELDS_BEFORE_SLEEP)
      gy_os_yield();
    else
      uv_sleep(1);
  }
  return true;
}

/* Tracks. */

struct gy_track *gy_track_new(uv_loop_t *loop) {
  struct gy_track *track = gy_malloc(sizeof *track);
  if (!track)
    return NULL;
  memset(track, 0, offsetof(struct gy_track, ring));
  track->loop = loop;
  track->number = atomic_fetch_add(loop ? &observer.loops_made : &observer.workers_made, 1) + 1;
  gy_list_init(&track->jobs);
  uv_thread_t self = uv_thread_self();
  if (!loop && uv_thread_getname(&self, track->thread_name, sizeof track->thread_name) != 0)
    track->thread_name[0] = '\0';
  track->next = atomic_load(&observer.new_tracks);
  while (!atomic_compare_exchange_weak(&observer.new_tracks, &track->next, track))
    continue;
  return track;
}

static void adopt_new_tracks(void) {
  struct gy_track *next = atomic_exchange(&observer.new_tracks, NULL);
  for (struct gy_track *track; (track = next);) {
    next = track->next;
    track->next = observer.tracks;
    observer.tracks = track;
  }
}

/* Replays or drops what each track holds, and frees those that are retired. Returns whether one is
 * filling fast. */
static bool read_tracks(bool replay) {
  bool hurried = false;
  adopt_new_tracks();
  for (struct gy_track **place = &observer.tracks, *track; (track = *place);) {
    bool retired = atomic_load(&track->retired);
    if (replay) {
      hurried |= gy_replay_track(track) >= CHECKPOINT_RECORDS;
    } else {
      atomic_store(&track->read, atomic_load(&track->written));
      atomic_store(&track->asked, false);
      memset(&track->replay, 0, offsetof(struct gy_replay, open));
    }
    if (!retired) {
      place = &track->next;
      continue;
    }
    gy_replay_finish(track, track->replay.last_ns);
    *place = track->next;
    gy_free(track);
    atomic_fetch_sub(&observer.retired, 1);
  }
  return hurried;
}

static bool is_on(void) {
  return atomic_load(&gy_observer_state) == GY_OBSERVER_ON;
}

static bool has_room(struct gy_track *track) {
  unsigned unread = atomic_load(&track->written) - atomic_load(&track->read);
  return GY_RING_RECORDS - unread >= CHECKPOINT_RECORDS;
}

static bool has_room_or_no_reader(struct gy_track *track) {
  return has_room(track) || !is_on();
}

bool gy_track_make_room(struct gy_track *track) {
  uv_cond_signal(&observer.wake);
  if (!track->dropping)
    await(has_room_or_no_reader, track);
  if (!has_room(track)) {
    track->dropping = is_on();
    return false;
  }
  unsigned written = atomic_load(&track->written);
  track->checkpoint = written + CHECKPOINT_RECORDS;
  if (track->dropping) {
    track->ring[written % GY_RING_RECORDS] = (struct gy_record){.op = GY_RECORD_GAP};
    atomic_store(&track->written, written + 1);
  }
  track->dropping = false;
  return true;
}

static bool few_are_retired(struct gy_track *unused) {
  (void)unused;
  return atomic_load(&observer.retired) <= MOST_RETIRED_TRACKS || !is_on();
}

static bool try_lock(struct gy_track *unused) {
  (void)unused;
  return uv_mutex_trylock(&observer.lock) == 0;
}

static void set_up(void);

void gy_track_retire(struct gy_track *track) {
  atomic_fetch_add(&observer.retired, 1);
  atomic_store(&track->retired, true);
  if (is_on()) {
    await(few_are_retired, NULL);
    return;
  }
  uv_once(&observer.once, set_up);
  if (observer.error || !await(try_lock, NULL))
    return;
  if (!is_on())
    read_tracks(false);
  unlock();
}

/* The thread. */

static void ask_loops(uint64_t now_ns) {
  for (struct gy_track *track = observer.tracks; track; track = track->next) {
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
  bool hurried = read_tracks(true);
  gy_trace_flush(observer.tracks, now_ns);
  for (struct gy_track *track = observer.tracks; track; track = track->next)
    gy_replay_find_stall(track, now_ns);
  if (now_ns >= GY_MIN(observer.ask_ns, observer.answer_ns))
    ask_loops(now_ns);
  if (observer.summary_directory && now_ns >= observer.save_ns) {
    gy_summary_save(observer.summary_directory, observer.tracks, now_ns);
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
  read_tracks(false);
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
  uv_cond_signal(&observer.wake);
  read_tracks(true);
  uint64_t now_ns = uv_hrtime();
  for (struct gy_track *track = observer.tracks; track; track = track->next)
    gy_replay_finish(track, now_ns);
  gy_summary_print(observer.summary_directory);
  *(int *)result = close_outputs();
  read_tracks(false);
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
  return is_on();
}

/* Most children only go on to exec, so all else waits until this one has something to record. */
static void after_fork_in_child(void) {
  if (is_on())
    atomic_store(&gy_observer_state, GY_OBSERVER_FORKED);
  adopt_new_tracks();
  for (struct gy_track *track = observer.tracks; track; track = track->next)
    atomic_store(&track->wait_state, GY_LOOP_BUSY);
  atomic_store(&observer.lock_wanted, 0);
  if (uv_cond_init(&observer.wake) != 0)
    atomic_store(&gy_observer_state, GY_OBSERVER_OFF);
  unlock();
}

/* The file is valid as it is, so exit need not wait for ever. */
static void end_at_exit(void) {
  int error;
  if (!is_on())
    return;
  atomic_fetch_add(&observer.lock_wanted, 1);
  if (!await(try_lock, NULL))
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
