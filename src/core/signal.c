/* Signal handles, and the process-wide registry of those that are started.
 *
 * A signal handler must not wait for a thread that it may have interrupted, so it walks the
 * registry with no lock, and only counts itself in `walkers`. Writers take turns under a mutex. One
 * that has unlinked a handle waits until the walkers, who might still see it, have left. */
#include "core/handle.h"
#include "core/inbox.h"
#include "core/os_signal.h"
#include "core/os_thread.h"

#include <limits.h>

enum {
  ONE_SHOT = GY_OWN_FLAG,
  DELIVERING = GY_OWN_FLAG << 1, /* cleared by a callback that ends the watch being delivered */
};

struct watchers {
  uv_signal_t *first; /* the oldest */
  uv_signal_t *last;
  size_t lasting; /* those that are not one-shot */
  atomic_uint walkers;
};

static struct watchers registry[GY_SIGNAL_LIMIT];
static uv_mutex_t writers;
static uv_once_t setup_once = UV_ONCE_INIT;
static int setup_error;

/* The public structure can't have atomic members, as C++ and C99 include it. */
static _Atomic(uv_signal_t *) *shared(uv_signal_t **link) {
  return (_Atomic(uv_signal_t *) *)link;
}

static atomic_uint *caught(uv_signal_t *handle) {
  return (atomic_uint *)&handle->caught;
}

void gy_signals_lock(void) {
  uv_mutex_lock(&writers);
}

void gy_signals_unlock(void) {
  uv_mutex_unlock(&writers);
}

static void forget_other_threads(void) {
  for (size_t i = 0; i < GY_COUNT(registry); i++)
    atomic_store(&registry[i].walkers, 0);
  gy_signals_unlock();
}

static void set_up(void) {
  setup_error = uv_mutex_init(&writers);
  if (!setup_error)
    setup_error = gy_os_at_fork(gy_signals_lock, gy_signals_unlock, forget_other_threads);
}

/* The note is in the inbox, or on its way there, for as long as the count is not zero. */
static void count_signal(uv_signal_t *handle) {
  unsigned before = atomic_load(caught(handle));
  while (before < UINT_MAX && !atomic_compare_exchange_weak(caught(handle), &before, before + 1))
    continue;
  if (before == 0)
    gy_inbox_post(handle->loop, &handle->note);
}

bool gy_signal_caught(int signum) {
  struct watchers *watchers = &registry[signum];
  atomic_fetch_add(&watchers->walkers, 1);
  uv_signal_t *handle = atomic_load(shared(&watchers->first));
  bool watched = handle != NULL;
  for (; handle; handle = atomic_load(shared(&handle->newer)))
    count_signal(handle);
  atomic_fetch_sub(&watchers->walkers, 1);
  return watched;
}

static void join(struct watchers *watchers, uv_signal_t *handle) {
  handle->older = watchers->last;
  handle->newer = NULL;
  atomic_store(shared(handle->older ? &handle->older->newer : &watchers->first), handle);
  watchers->last = handle;
}

static void leave(struct watchers *watchers, uv_signal_t *handle) {
  atomic_store(shared(handle->older ? &handle->older->newer : &watchers->first), handle->newer);
  *(handle->newer ? &handle->newer->older : &watchers->last) = handle->older;
  while (atomic_load(&watchers->walkers))
    gy_os_yield();
}

/* With the lock held. The disposition goes first, so that no signal is caught for nobody. */
static void unwatch(uv_signal_t *handle) {
  struct watchers *watchers = &registry[handle->signum];
  bool was_last_lasting = !(handle->flags & ONE_SHOT) && --watchers->lasting == 0;
  if (watchers->first == watchers->last)
    gy_os_signal_release(handle->signum);
  else if (was_last_lasting)
    (void)gy_os_signal_catch(handle->signum, true);
  leave(watchers, handle);
  if (atomic_exchange(caught(handle), 0))
    gy_inbox_withdraw(handle->loop, &handle->note);
  handle->signum = 0;
  gy_flags_set(handle, ONE_SHOT | DELIVERING, false);
}

/* With the lock held. */
static int watch(uv_signal_t *handle, int signum, bool one_shot) {
  struct watchers *watchers = &registry[signum];
  bool same = handle->signum == signum;
  size_t lasting = watchers->lasting + !one_shot - (same && !(handle->flags & ONE_SHOT));
  int error = gy_os_signal_catch(signum, lasting == 0);
  if (error)
    return error;
  if (!same) {
    if (handle->signum)
      unwatch(handle);
    handle->signum = signum;
    join(watchers, handle);
  }
  watchers->lasting = lasting;
  if (one_shot || handle->flags & ONE_SHOT)
    gy_flags_set(handle, DELIVERING, false);
  gy_flags_set(handle, ONE_SHOT, one_shot);
  return 0;
}

static GY_ALWAYS_INLINE int start(uv_signal_t *handle, uv_signal_cb signal_cb, int signum,
                                  bool one_shot) {
  if (gy_closing(handle) || signum <= 0 || signum >= GY_SIGNAL_LIMIT)
    return UV_EINVAL;
  gy_signals_lock();
  int error = watch(handle, signum, one_shot);
  gy_signals_unlock();
  if (error)
    return error;
  handle->signal_cb = signal_cb;
  GY_NOTE_HANDLE_ORIGIN(handle);
  gy_handle_start(GY_HANDLE(handle));
  return 0;
}

int uv_signal_start(uv_signal_t *handle, uv_signal_cb signal_cb, int signum) {
  return start(handle, signal_cb, signum, false);
}

int uv_signal_start_oneshot(uv_signal_t *handle, uv_signal_cb signal_cb, int signum) {
  return start(handle, signal_cb, signum, true);
}

int uv_signal_stop(uv_signal_t *handle) {
  if (!handle->signum)
    return 0;
  gy_signals_lock();
  unwatch(handle);
  gy_signals_unlock();
  gy_handle_stop(GY_HANDLE(handle));
  return 0;
}

static void deliver(uv_loop_t *loop, struct gy_note *note) {
  uv_signal_t *handle = GY_CONTAINER(note, uv_signal_t, note);
  unsigned count = atomic_exchange(caught(handle), 0);
  gy_flags_set(handle, DELIVERING, true);
  for (; count > 0 && handle->flags & DELIVERING; count--) {
    GY_CALL(loop, "signal", handle->signal_cb, handle, handle->signum);
    if (handle->flags & DELIVERING && handle->flags & ONE_SHOT)
      uv_signal_stop(handle);
  }
  gy_flags_set(handle, DELIVERING, false);
}

static int close_signal(uv_handle_t *handle) {
  return uv_signal_stop((uv_signal_t *)handle);
}

/* Signals caught before the fork were the parent's. This takes no lock, as it may run in another
 * library's fork handler, before ours has released it. */
static void fork_signal(uv_handle_t *base) {
  uv_signal_t *handle = (uv_signal_t *)base;
  gy_flags_set(handle, DELIVERING, false);
  if (!atomic_load(caught(handle)))
    return;
  /* A thread that had counted a signal, but not yet posted the note, does not exist here. */
  gy_inbox_collect(gy_loop(handle->loop));
  if (handle->note.link.prev)
    gy_inbox_withdraw(handle->loop, &handle->note);
  atomic_store(caught(handle), 0);
}

static const struct gy_handle_kind signal_kind = {
    .type = UV_SIGNAL,
    .close = close_signal,
    .fork = fork_signal,
};

int uv_signal_init(uv_loop_t *loop, uv_signal_t *handle) {
  uv_once(&setup_once, set_up);
  if (setup_error)
    return setup_error;
  gy_handle_init(loop, GY_HANDLE(handle), &signal_kind);
  handle->signal_cb = NULL;
  handle->signum = 0;
  handle->caught = 0;
  gy_note_init(&handle->note, deliver);
  return 0;
}
