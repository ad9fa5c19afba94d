/* Which lane a job goes to, and its way back to the loop. */
#include "core/handle.h"
#include "core/inbox.h"
#include "core/lane.h"
#include "core/os_thread.h"

#include <stdlib.h>

#define USER_THREADS 4U
#define FILE_THREADS_MAX 128U
#define LOOKUP_THREADS_MAX 64U
#define THREADPOOL_SIZE_MAX 1024U

static struct {
  uv_once_t once;
  int error;
  atomic_uint lane_count; /* 0 until first use; 1 when UV_THREADPOOL_SIZE is set */
} pool = {.once = UV_ONCE_INIT};

static struct gy_lane lanes[GY_LANE_COUNT];
static struct gy_worker workers[THREADPOOL_SIZE_MAX];

static unsigned lane_count(void) {
  return atomic_load_explicit(&pool.lane_count, memory_order_acquire);
}

static struct gy_lane *lane_for(const struct gy_job_kind *kind) {
  return &lanes[lane_count() == 1 ? 0 : kind->lane];
}

/* How many lanes the thread that forks has locked. */
static _Thread_local unsigned locked_for_fork;

static void before_fork(void) {
  locked_for_fork = lane_count();
  for (unsigned i = 0; i < locked_for_fork; i++)
    uv_mutex_lock(&lanes[i].lock);
}

static void after_fork_in_parent(void) {
  for (unsigned i = 0; i < locked_for_fork; i++)
    uv_mutex_unlock(&lanes[i].lock);
}

static void after_fork_in_child(void) {
  for (unsigned i = 0; i < locked_for_fork; i++)
    gy_lane_reset(&lanes[i]);
}

/* 0 if unset. luv sizes a table by the same reading: anything that is no count means one thread,
 * and a negative count the most. */
static unsigned requested_size(void) {
  const char *text = getenv("UV_THREADPOOL_SIZE");
  if (!text)
    return 0;
  long size = strtol(text, NULL, 10);
  return size < 0 || size > (long)THREADPOOL_SIZE_MAX ? THREADPOOL_SIZE_MAX
                                                      : GY_MAX((unsigned)size, 1U);
}

static int open_separate_lanes(void) {
  static const unsigned limits[GY_LANE_COUNT] = {USER_THREADS, FILE_THREADS_MAX,
                                                 LOOKUP_THREADS_MAX};
  struct gy_worker *slots = workers;
  int error = 0;
  for (unsigned id = 0; id < GY_LANE_COUNT && !error; slots += limits[id++]) {
    unsigned width = GY_MAX(USER_THREADS, GY_MIN(gy_cpu_count(), limits[id] / 2));
    error = gy_lane_init(&lanes[id], slots, limits[id], width, id == GY_LANE_USER);
  }
  return error;
}

static void open_pool(void) {
  unsigned size = requested_size();
  pool.error = size ? gy_lane_init(lanes, workers, size, size, true) : open_separate_lanes();
  if (!pool.error)
    pool.error = gy_os_at_fork(before_fork, after_fork_in_parent, after_fork_in_child);
  if (!pool.error)
    atomic_store_explicit(&pool.lane_count, size ? 1 : GY_LANE_COUNT, memory_order_release);
}

static int use_pool(void) {
  if (lane_count())
    return 0;
  uv_once(&pool.once, open_pool);
  return pool.error;
}

static void deliver(uv_loop_t *loop, struct gy_note *note) {
  uv_req_t *req = GY_CONTAINER(note, uv_req_t, job.note);
  gy_request_end(loop);
  gy_loop(loop)->note_sources--;
  req->job.kind->done(req, req->job.status);
}

static void prepare(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind) {
  req->job = (struct gy_job){.note.deliver = deliver, .kind = kind, .loop = loop};
}

static void accept_job(uv_loop_t *loop) {
  gy_request_start(loop);
  gy_loop(loop)->note_sources++;
}

int gy_job_submit(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind) {
  prepare(loop, req, kind);
  int error = use_pool();
  if (!error)
    error = gy_lane_submit(lane_for(kind), &req->job);
  if (error)
    gy_job_clear(req);
  else
    accept_job(loop);
  return error;
}

bool gy_pool_allows_inline(void) {
  return use_pool() == 0 && (lane_count() > 1 || gy_lane_has_room(lanes));
}

bool gy_pool_needs_every_cpu(void) {
  for (unsigned i = 0; i < lane_count(); i++)
    if (atomic_load_explicit(&lanes[i].crowded, memory_order_relaxed))
      return true;
  return false;
}

void gy_job_complete(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind) {
  prepare(loop, req, kind);
  accept_job(loop);
  gy_inbox_post(loop, &req->job.note);
}

int uv_cancel(uv_req_t *req) {
  if (req->type != UV_FS && req->type != UV_WORK && req->type != UV_GETADDRINFO &&
      req->type != UV_GETNAMEINFO && req->type != UV_RANDOM)
    return UV_EINVAL;
  struct gy_job *job = &req->job;
  if (!job->kind || !lane_count() || !gy_lane_withdraw(lane_for(job->kind), job))
    return UV_EBUSY;
  job->status = UV_ECANCELED;
  gy_inbox_post(job->loop, &job->note);
  return 0;
}

void gy_pool_shutdown(void) {
  for (unsigned i = 0; i < lane_count(); i++)
    gy_lane_shutdown(&lanes[i]);
}
