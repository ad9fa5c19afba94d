/* uv_fs_poll_t: a timer and a stat, by turns. */
#include "core/handle.h"
#include "core/memory.h"
#include "core/watcher.h"

#include <string.h>

/* One start of a handle. It outlasts the stop while its stat is in flight. */
struct poll {
  uv_fs_poll_t *handle;
  uv_fs_poll_cb cb;
  uv_timer_t timer;
  uv_fs_t req;
  uint64_t asked_ms;
  unsigned interval_ms;
  bool asking; /* from the stat until the end of its callback */
  bool answered;
  int status;     /* the last answer */
  uv_stat_t last; /* the last good one */
  char path[];
};

/* How many of the handle's polls are asking. */
static uint32_t *stats_in_flight(uv_fs_poll_t *handle) {
  return &handle->words[0];
}

static bool same_time(uv_timespec_t a, uv_timespec_t b) {
  return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

/* Reading a file is no change, so the time of access doesn't count. */
static bool same_file(const uv_stat_t *a, const uv_stat_t *b) {
  return same_time(a->st_ctim, b->st_ctim) && same_time(a->st_mtim, b->st_mtim) &&
         same_time(a->st_birthtim, b->st_birthtim) && a->st_dev == b->st_dev &&
         a->st_ino == b->st_ino && a->st_gen == b->st_gen && a->st_size == b->st_size &&
         a->st_mode == b->st_mode && a->st_uid == b->st_uid && a->st_gid == b->st_gid &&
         a->st_flags == b->st_flags;
}

static void take_answer(struct poll *poll, int status) {
  static const uv_stat_t nothing;
  const uv_stat_t *current = status ? &nothing : &poll->req.statbuf;
  if (status != poll->status || (!status && poll->answered && !same_file(&poll->last, current)))
    GY_CALL(poll->handle->loop, "fs_poll", poll->cb, poll->handle, status, &poll->last, current);
  poll->answered = true;
  poll->status = status;
  if (!status)
    poll->last = *current;
}

static void on_timer(uv_timer_t *timer);

/* Keeps to the beat, however long the stat took. */
static void wait_for_next(struct poll *poll) {
  uint64_t spent_ms = uv_now(poll->handle->loop) - poll->asked_ms;
  uv_timer_start(&poll->timer, on_timer, poll->interval_ms - spent_ms % poll->interval_ms, 0);
}

static void on_stat(uv_fs_t *req) {
  struct poll *poll = GY_CONTAINER(req, struct poll, req);
  uv_fs_poll_t *handle = poll->handle;
  if (handle->poll_ctx == poll && req->result != UV_ECANCELED)
    take_answer(poll, (int)req->result);
  uv_fs_req_cleanup(req);
  poll->asking = false;
  if (handle->poll_ctx == poll)
    wait_for_next(poll);
  else
    gy_free(poll);
  if (--*stats_in_flight(handle) == 0 && gy_closing(handle))
    gy_handle_release(GY_HANDLE(handle));
}

static int ask(struct poll *poll) {
  poll->asked_ms = uv_now(poll->handle->loop);
  int error = uv_fs_stat(poll->handle->loop, &poll->req, poll->path, on_stat);
  if (error) {
    uv_fs_req_cleanup(&poll->req);
    return error;
  }
  poll->asking = true;
  ++*stats_in_flight(poll->handle);
  return 0;
}

/* A shortage only delays the news: the next stat is compared with the same answer. */
static void on_timer(uv_timer_t *timer) {
  struct poll *poll = GY_CONTAINER(timer, struct poll, timer);
  if (ask(poll) != 0)
    wait_for_next(poll);
}

static int close_fs_poll(uv_handle_t *base) {
  uv_fs_poll_t *handle = (uv_fs_poll_t *)base;
  uv_fs_poll_stop(handle);
  return *stats_in_flight(handle) > 0 ? UV_EBUSY : 0;
}

int uv_fs_poll_init(uv_loop_t *loop, uv_fs_poll_t *handle) {
  static const struct gy_handle_kind kind = {.type = UV_FS_POLL, .close = close_fs_poll};
  gy_handle_init(loop, GY_HANDLE(handle), &kind);
  handle->poll_ctx = NULL;
  *stats_in_flight(handle) = 0;
  return 0;
}

int uv_fs_poll_start(uv_fs_poll_t *handle, uv_fs_poll_cb poll_cb, const char *path,
                     unsigned int interval) {
  if (gy_closing(handle) || !path)
    return UV_EINVAL;
  if (handle->poll_ctx)
    return 0;
  size_t size = strlen(path) + 1;
  struct poll *poll = gy_calloc(1, sizeof *poll + size);
  if (!poll)
    return UV_ENOMEM;
  poll->handle = handle;
  poll->cb = poll_cb;
  poll->interval_ms = GY_MAX(interval, 1U);
  memcpy(poll->path, path, size);

  int error = uv_timer_init(handle->loop, &poll->timer);
  if (!error) {
    gy_handle_hide(GY_HANDLE(&poll->timer));
    error = ask(poll);
    if (error)
      gy_handle_discard(GY_HANDLE(&poll->timer));
  }
  if (error) {
    gy_free(poll);
    return error;
  }
  handle->poll_ctx = poll;
  GY_NOTE_HANDLE_ORIGIN(handle);
  gy_handle_start(GY_HANDLE(handle));
  return 0;
}

int uv_fs_poll_stop(uv_fs_poll_t *handle) {
  struct poll *poll = handle->poll_ctx;
  if (!poll)
    return 0;
  handle->poll_ctx = NULL;
  gy_handle_stop(GY_HANDLE(handle));
  uv_timer_stop(&poll->timer);
  gy_handle_discard(GY_HANDLE(&poll->timer));
  if (poll->asking)
    uv_cancel((uv_req_t *)&poll->req);
  else
    gy_free(poll);
  return 0;
}

int uv_fs_poll_getpath(uv_fs_poll_t *handle, char *buffer, size_t *size) {
  const struct poll *poll = handle->poll_ctx;
  return gy_copy_out_watched(poll ? poll->path : NULL, buffer, size);
}

uv_fs_poll_cb gy_fs_poll_callback(const uv_fs_poll_t *handle) {
  return ((const struct poll *)handle->poll_ctx)->cb;
}
