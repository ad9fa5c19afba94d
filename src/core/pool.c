/* Which lane a job goes to, and its way back to the loop. */
#include "core/handle.h"
#include "core/inbox.h"
#include "core/lane.h"
#include "core/observe.h"
#include "core/os_thread.h"

#include <gyre.h>
#include <stdlib.h>

#define USER_THREADS 4U
#define FILE_THREADS_MAX 128U
/* A disk serves a deep queue faster than a shallow one. */
#define FILE_WIDTH 16U
#define LOOKUP_THREADS_MAX 64U

static struct {
  uv_once_t once;
  int error;
  atomic_uint lane_count; /* 0 until first use; 1 when UV_THREADPOOL_SIZE is set */
  uv_mutex_t lock;
  struct gy_link every_lane; /* these and the users' own, under the lock */
  const struct gy_lane *shutting_down;
} pool = {.once = UV_ONCE_INIT};

static struct gy_lane lanes[GY_LANE_COUNT];
static struct gy_worker workers[GY_LANE_THREADS_MAX];

static unsigned lane_count(void) {
  return atomic_load_explicit(&pool.lane_count, memory_order_acquire);
}

static struct gy_lane *lane_for(const uv_req_t *req) {
  const struct gy_job_kind *kind = req->job.kind;
  return kind->own_lane ? kind->own_lane(req) : &lanes[lane_count() == 1 ? 0 : kind->lane];
}

static struct gy_lane *lane_of(struct gy_link *link) {
  return GY_CONTAINER(link, struct gy_lane, link);
}

static void before_fork(void) {
  uv_mutex_lock(&pool.lock);
  GY_LIST_EACH (link, &pool.every_lane)
    uv_mutex_lock(&lane_of(link)->lock);
}

static void after_fork_in_parent(void) {
  GY_LIST_EACH (link, &pool.every_lane)
    uv_mutex_unlock(&lane_of(link)->lock);
  uv_mutex_unlock(&pool.lock);
}

static void after_fork_in_child(void) {
  GY_LIST_EACH (link, &pool.every_lane)
    gy_lane_reset(lane_of(link));
  uv_mutex_unlock(&pool.lock);
}

/* 0 if unset. luv sizes a table by the same reading: anything that is no count means one thread,
 * and a negative count the most. */
static unsigned requested_size(void) {
  const char *text = getenv("UV_THREADPOOL_SIZE");
  if (!text)
    return 0;
  long size = strtol(text, NULL, 10);
  return size < 0 || size > (long)GY_LANE_THREADS_MAX ? GY_LANE_THREADS_MAX
                                                      : GY_MAX((unsigned)size, 1U);
}

static int open_separate_lanes(void) {
  static const unsigned limits[GY_LANE_COUNT] = {USER_THREADS, FILE_THREADS_MAX,
                                                 LOOKUP_THREADS_MAX};
  struct gy_worker *slots = workers;
  int error = 0;
  for (unsigned id = 0; id < GY_LANE_COUNT && !error; slots += limits[id++]) {
    unsigned least = id == GY_LANE_FILE ? FILE_WIDTH : USER_THREADS;
    unsigned width = GY_MAX(least, GY_MIN(gy_cpu_count(), limits[id] / 2));
    error = gy_lane_init(&lanes[id], slots, limits[id], width, id == GY_LANE_USER);
  }
  return error;
}

static void open_pool(void) {
  unsigned size = requested_size();
  unsigned count = size ? 1 : GY_LANE_COUNT;
  gy_list_init(&pool.every_lane);
  pool.error = size ? gy_lane_init(lanes, workers, size, size, true) : open_separate_lanes();
  if (!pool.error)
    pool.error = uv_mutex_init(&pool.lock);
  for (unsigned i = 0; i < count; i++)
    gy_list_append(&pool.every_lane, &lanes[i].link);
  if (!pool.error)
    pool.error = gy_os_at_fork(before_fork, after_fork_in_parent, after_fork_in_child);
  if (!pool.error)
    atomic_store_explicit(&pool.lane_count, count, memory_order_release);
}

static int use_pool(void) {
  if (lane_count())
    return 0;
  uv_once(&pool.once, open_pool);
  return pool.error;
}

static void accept_job(uv_loop_t *loop) {
  gy_request_start(loop);
  gy_loop(loop)->jobs++;
}

static void end_job(uv_loop_t *loop) {
  gy_request_end(loop);
  gy_loop(loop)->jobs--;
}

static void deliver(uv_loop_t *loop, struct gy_note *note) {
  uv_req_t *req = GY_CONTAINER(note, uv_req_t, job.note);
  const struct gy_job_kind *kind = req->job.kind;
  gy_job_clear(req);
  end_job(loop);
  kind->done(req, req->job.status);
}

static void prepare(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind) {
  req->job = (struct gy_job){.note.deliver = deliver, .kind = kind, .loop = loop};
}

int gy_job_enqueue(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind) {
  prepare(loop, req, kind);
  int error = use_pool();
  if (!error)
    error = gy_lane_submit(lane_for(req), &req->job);
  if (error)
    gy_job_clear(req);
  else
    accept_job(loop);
  return error;
}

int gy_job_submit(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind) {
  return gy_is_observed(loop) ? gy_observe_submit(loop, req, kind)
                              : gy_job_enqueue(loop, req, kind);
}

bool gy_pool_allows_inline(void) {
  return use_pool() == 0 && (lane_count() > 1 || gy_lane_has_room(lanes));
}

void gy_job_complete(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind) {
  prepare(loop, req, kind);
  accept_job(loop);
  gy_inbox_post(loop, &req->job.note);
}

static bool is_for_pool(const uv_req_t *req) {
  return req->type == UV_FS || req->type == UV_WORK || req->type == UV_GETADDRINFO ||
         req->type == UV_GETNAMEINFO || req->type == UV_RANDOM;
}

int uv_cancel(uv_req_t *req) {
  struct gy_job *job = &req->job;
  if (!is_for_pool(req))
    return UV_EINVAL;
  if (!job->kind || !gy_lane_withdraw(lane_for(req), job))
    return UV_EBUSY;
  job->status = UV_ECANCELED;
  gy_inbox_post(job->loop, &job->note);
  return 0;
}

/* An abandoned job is never delivered, so its note holds the release callback. */
void gy_job_release(uv_req_t *req) {
  const struct gy_job_kind *kind = req->job.kind;
  gyre_release_cb release = (gyre_release_cb)(gy_function)req->job.note.deliver;
  if (kind->discard)
    kind->discard(req, req->job.status);
  gy_job_clear(req);
  release(req);
}

int gyre_abandon(uv_req_t *req, gyre_release_cb release) {
  struct gy_job *job = &req->job;
  if (!release || !is_for_pool(req) || !job->kind || !job->loop)
    return UV_EINVAL;
  uv_loop_t *loop = job->loop;
  struct gy_lane *lane = lane_for(req);
  end_job(loop);
  if (job->kind->disown)
    job->kind->disown(req);
  job->note.deliver = (void (*)(uv_loop_t *, struct gy_note *))(gy_function)release;
  if (gy_lane_withdraw(lane, job))
    job->status = UV_ECANCELED;
  else if (gy_lane_abandon(lane, job))
    return 0;
  else
    gy_inbox_withdraw(loop, &job->note);
  gy_job_release(req);
  return 0;
}

int gy_pool_add_lane(struct gy_lane *lane) {
  int error = use_pool();
  if (error)
    return error;
  uv_mutex_lock(&pool.lock);
  gy_list_append(&pool.every_lane, &lane->link);
  uv_mutex_unlock(&pool.lock);
  return 0;
}

int gy_pool_remove_lane(struct gy_lane *lane) {
  uv_mutex_lock(&pool.lock);
  bool busy = pool.shutting_down == lane;
  if (!busy)
    gy_list_remove(&lane->link);
  uv_mutex_unlock(&pool.lock);
  return busy ? UV_EBUSY : 0;
}

/* The lock is let go meanwhile, because a job that is waited for may fork. */
void gy_pool_shutdown(void) {
  if (!lane_count())
    return;
  uv_mutex_lock(&pool.lock);
  GY_LIST_EACH (link, &pool.every_lane) {
    pool.shutting_down = lane_of(link);
    uv_mutex_unlock(&pool.lock);
    gy_lane_shutdown(lane_of(link));
    uv_mutex_lock(&pool.lock);
  }
  pool.shutting_down = NULL;
  uv_mutex_unlock(&pool.lock);
}
