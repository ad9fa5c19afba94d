/* Following jobs through the pool. A job of an observed loop gets a stand-in for its kind, so the
 * pool's threads spend nothing on asking whether anybody looks. */
#include "core/handle.h"
#include "core/memory.h"
#include "core/observe/track.h"

static uv_once_t key_once = UV_ONCE_INIT;
static atomic_bool has_key;
static uv_key_t own_track;

const char *gy_request_name(const uv_req_t *req) {
  /* In the order of uv_fs_type. The custom one is gyre_fs_read_file. */
  static const char *const operations[] = {
      "fs_read_file", "fs_open",     "fs_close",   "fs_read",      "fs_write",     "fs_sendfile",
      "fs_stat",      "fs_lstat",    "fs_fstat",   "fs_ftruncate", "fs_utime",     "fs_futime",
      "fs_access",    "fs_chmod",    "fs_fchmod",  "fs_fsync",     "fs_fdatasync", "fs_unlink",
      "fs_rmdir",     "fs_mkdir",    "fs_mkdtemp", "fs_rename",    "fs_scandir",   "fs_link",
      "fs_symlink",   "fs_readlink", "fs_chown",   "fs_fchown",    "fs_realpath",  "fs_copyfile",
      "fs_lchown",    "fs_opendir",  "fs_readdir", "fs_closedir",  "fs_statfs",    "fs_mkstemp",
      "fs_lutime"};
  _Static_assert(GY_COUNT(operations) == UV_FS_LUTIME + 1, "one for each");
  return req->type == UV_FS ? operations[((const uv_fs_t *)req)->fs_type]
                            : uv_req_type_name(req->type);
}

static void make_key(void) {
  atomic_store(&has_key, uv_key_create(&own_track) == 0);
}

/* NULL if it can't have one. */
static struct gy_track *track_of_this_thread(void) {
  uv_once(&key_once, make_key);
  if (!atomic_load(&has_key))
    return NULL;
  struct gy_track *track = uv_key_get(&own_track);
  if (!track) {
    track = gy_track_new(NULL);
    uv_key_set(&own_track, track);
  }
  return track;
}

void gy_observe_worker_end(void) {
  struct gy_track *track = atomic_load(&has_key) ? uv_key_get(&own_track) : NULL;
  if (track)
    gy_track_retire(track);
}

static struct gy_observed_job *job_of(const uv_req_t *req) {
  return GY_CONTAINER(req->job.kind, struct gy_observed_job, stand_in);
}

static struct gy_record record_of(const struct gy_observed_job *job, enum gy_slice_kind kind) {
  const uv_req_t *req = job->req;
  bool is_work = req->type == UV_WORK && !gy_is_scan(job);
  return (struct gy_record){.kind = (uint8_t)kind,
                            .what = gy_job_name(job),
                            .function =
                                is_work ? (gy_function)((const uv_work_t *)req)->work_cb : NULL,
                            .subject = job->number,
                            .detail = (int64_t)job->queued_ns};
}

static void run(uv_req_t *req) {
  const struct gy_observed_job *job = job_of(req);
  struct gy_track *track = track_of_this_thread();
  if (track)
    gy_track_write(track, record_of(job, GY_SLICE_JOB));
  job->kind->run(req);
  if (track)
    gy_track_end(track, GY_SLICE_JOB);
}

static void remove_stand_in(uv_req_t *req) {
  struct gy_observed_job *job = job_of(req);
  req->job.kind = job->kind;
  gy_list_remove(&job->link);
  gy_free(job);
}

static void deliver(uv_loop_t *loop, struct gy_note *note) {
  uv_req_t *req = GY_CONTAINER(note, uv_req_t, job.note);
  struct gy_track *track = gy_loop(loop)->track;
  note->deliver = job_of(req)->deliver;
  gy_track_write(track,
                 (struct gy_record){.op = GY_RECORD_JOB_ARRIVES, .subject = job_of(req)->number});
  remove_stand_in(req);
  note->deliver(loop, note);
  gy_track_write(track, (struct gy_record){.op = GY_RECORD_JOB_IS_DONE});
}

static void disown(uv_req_t *req) {
  struct gy_observed_job *job = job_of(req);
  gy_list_remove(&job->link);
  if (job->kind->disown)
    job->kind->disown(req);
}

static void discard(uv_req_t *req, int status) {
  remove_stand_in(req);
  if (req->job.kind->discard)
    req->job.kind->discard(req, status);
}

/* Short of memory, the job runs unobserved. */
int gy_observe_submit(uv_loop_t *loop, uv_req_t *req, const struct gy_job_kind *kind) {
  static atomic_size_t jobs_seen;
  struct gy_track *track = gy_loop(loop)->track;
  struct gy_observed_job *job = gy_malloc(sizeof *job);
  if (!job)
    return gy_job_enqueue(loop, req, kind);
  *job = (struct gy_observed_job){.stand_in = *kind,
                                  .kind = kind,
                                  .req = req,
                                  .origin = gy_request_origin(req),
                                  .number = atomic_fetch_add(&jobs_seen, 1) + 1};
  job->stand_in.run = run;
  job->stand_in.disown = disown;
  job->stand_in.discard = discard;

  gy_track_write(track, record_of(job, GY_SLICE_SUBMIT));
  job->queued_ns = uv_hrtime();
  int error = gy_job_enqueue(loop, req, &job->stand_in);
  gy_track_end(track, GY_SLICE_SUBMIT);
  if (error) {
    gy_free(job);
    return error;
  }
  gy_list_append(&track->jobs, &job->link);
  job->deliver = req->job.note.deliver;
  req->job.note.deliver = deliver;
  return 0;
}
