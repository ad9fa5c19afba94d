/* The life of tracks, and room in their rings. */
#include "core/memory.h"
#include "core/observe/outputs.h"

#include <string.h>

#define MOST_RETIRED_TRACKS 32U

static struct {
  _Atomic(struct gy_track *) arrivals;
  atomic_uint loops_made, workers_made, retired;
  struct gy_track *first; /* under the observer's lock */
} tracks;

struct gy_track *gy_track_new(uv_loop_t *loop) {
  struct gy_track *track = gy_malloc(sizeof *track);
  if (!track)
    return NULL;
  memset(track, 0, offsetof(struct gy_track, ring));
  track->loop = loop;
  track->number = atomic_fetch_add(loop ? &tracks.loops_made : &tracks.workers_made, 1) + 1;
  gy_list_init(&track->jobs);
  uv_thread_t self = uv_thread_self();
  if (!loop && uv_thread_getname(&self, track->thread_name, sizeof track->thread_name) != 0)
    track->thread_name[0] = '\0';
  track->next = atomic_load(&tracks.arrivals);
  while (!atomic_compare_exchange_weak(&tracks.arrivals, &track->next, track))
    continue;
  return track;
}

static bool few_are_retired(struct gy_track *unused) {
  (void)unused;
  return atomic_load(&tracks.retired) <= MOST_RETIRED_TRACKS || !gy_observer_is_on();
}

void gy_track_retire(struct gy_track *track) {
  atomic_fetch_add(&tracks.retired, 1);
  atomic_store(&track->retired, true);
  if (gy_observer_is_on())
    gy_observer_await(few_are_retired, NULL);
  else
    gy_observer_sweep();
}

/* The writer's side of a ring. */

static unsigned count_unread(struct gy_track *track) {
  return atomic_load(&track->written) - atomic_load(&track->read);
}

static bool has_room(struct gy_track *track) {
  return count_unread(track) <= GY_RING_RECORDS - GY_BATCH_RECORDS;
}

static bool has_room_or_no_reader(struct gy_track *track) {
  return has_room(track) || !gy_observer_is_on();
}

bool gy_track_make_room(struct gy_track *track) {
  if (count_unread(track) >= GY_RING_RECORDS / 2)
    gy_observer_wake();
  if (!track->dropping)
    gy_observer_await(has_room_or_no_reader, track);
  if (!has_room(track)) {
    track->dropping = gy_observer_is_on();
    return false;
  }
  unsigned written = atomic_load(&track->written);
  track->checkpoint = written + GY_BATCH_RECORDS;
  if (track->dropping) {
    track->ring[written % GY_RING_RECORDS] = (struct gy_record){.op = GY_RECORD_GAP};
    atomic_store(&track->written, written + 1);
  }
  track->dropping = false;
  return true;
}

/* The observer's side. */

struct gy_track *gy_tracks(void) {
  struct gy_track *next = atomic_exchange(&tracks.arrivals, NULL);
  for (struct gy_track *track; (track = next);) {
    next = track->next;
    track->next = tracks.first;
    tracks.first = track;
  }
  return tracks.first;
}

/* Returns the most records that one track held. */
static unsigned read_each(unsigned (*read)(struct gy_track *track)) {
  unsigned most = 0;
  gy_tracks();
  for (struct gy_track **place = &tracks.first, *track; (track = *place);) {
    bool retired = atomic_load(&track->retired);
    unsigned count = read(track);
    most = GY_MAX(most, count);
    if (!retired) {
      place = &track->next;
      continue;
    }
    gy_replay_finish(track, track->replay.last_ns);
    *place = track->next;
    gy_free(track);
    atomic_fetch_sub(&tracks.retired, 1);
  }
  return most;
}

bool gy_tracks_replay(void) {
  return read_each(gy_replay_track) >= 2 * GY_BATCH_RECORDS;
}

static unsigned discard(struct gy_track *track) {
  atomic_store(&track->read, atomic_load(&track->written));
  atomic_store(&track->asked, false);
  memset(&track->replay, 0, offsetof(struct gy_replay, open));
  return 0;
}

void gy_tracks_discard(void) {
  read_each(discard);
}
