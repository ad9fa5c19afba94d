/* The life of a file request: what it keeps of its arguments, where it runs, and its cleanup. */
#include "core/fs_pace.h"
#include "core/handle.h"
#include "core/memory.h"
#include "core/os_fs.h"
#include "core/pool.h"

#include <string.h>

/* The work that one iteration does on the spot. A request is one unit, and so are this many bytes:
 * either takes a microsecond or two. */
#define MOST_INLINE_UNITS 128U
#define BYTES_PER_UNIT 32768

/* A try that fails isn't repeated for a while, if this many requests keep the pool awake, or if
 * this many tries in a row have failed. */
#define POOL_AWAKE_REQUESTS 4U
#define HOPELESS_MISSES 16U
#define SKIPS_AFTER_MISS 16U

/* A loop's file requests that have not had their callbacks. */
struct load {
  struct gy_part part;
  struct gy_fs_pace pace;
  unsigned inline_units;
  unsigned skips;
  unsigned misses;
  unsigned pooled;
  unsigned pooled_changes;
  unsigned pooled_by_file[256]; /* by the descriptor's low bits */
};

static void free_load(uv_loop_t *loop, struct gy_part *part) {
  (void)loop;
  gy_free(part);
}

static struct load *load_of(uv_loop_t *loop) {
  static const struct gy_part_kind kind = {.close = free_load};
  struct load *load = (struct load *)gy_part_find(loop, &kind);
  if (load)
    return load;
  load = gy_calloc(1, sizeof(*load));
  if (load)
    gy_part_add(loop, &load->part, &kind);
  return load;
}

static ssize_t result_of(uv_fs_t *req) {
  switch (req->fs_type) {
  case UV_FS_OPEN: return gy_os_fs_open(req, req->flags);
  case UV_FS_CLOSE: return gy_os_fs_close(req->file);
  case UV_FS_FSTAT: return gy_os_fs_fstat(req->file, &req->statbuf);
  case UV_FS_READ: return gy_fs_read(req);
  case UV_FS_WRITE: return gy_fs_write(req);
  case UV_FS_CUSTOM: return gy_fs_read_whole(req);
  case UV_FS_SCANDIR: return gy_fs_scandir(req);
  case UV_FS_OPENDIR: return gy_fs_opendir(req);
  case UV_FS_READDIR: return gy_fs_readdir(req);
  case UV_FS_CLOSEDIR: return gy_fs_closedir(req);
  default: return gy_os_fs_run(req);
  }
}

static void perform(uv_fs_t *req) {
  req->result = result_of(req);
  if (req->result < 0)
    gy_os_fs_failed(req);
}

static void conclude(uv_fs_t *req) {
  switch (req->fs_type) {
  case UV_FS_STAT:
  case UV_FS_LSTAT:
  case UV_FS_FSTAT: req->ptr = req->result == 0 ? &req->statbuf : NULL; break;
  case UV_FS_MKSTEMP:
    if (req->result < 0)
      *(char *)req->copied = '\0';
    break;
  case UV_FS_READ:
  case UV_FS_WRITE:
    gy_free(req->copied);
    req->copied = NULL;
    req->bufs = NULL;
    break;
  default: break;
  }
}

static unsigned *pooled_on_file(struct load *load, const uv_fs_t *req) {
  return &load->pooled_by_file[(unsigned)req->file % GY_COUNT(load->pooled_by_file)];
}

static unsigned units_of(const uv_fs_t *req) {
  bool has_bytes = req->fs_type != UV_FS_OPEN && req->result > 0;
  return 1 + (has_bytes ? (unsigned)(req->result / BYTES_PER_UNIT) : 0);
}

/* Adds a request to the load with a step of 1, and takes it off with -1. */
static void count(struct load *load, const uv_fs_t *req, int step) {
  if (!(req->traits & GY_FS_POOLED)) {
    load->inline_units += (unsigned)step * units_of(req);
    return;
  }
  load->pooled += (unsigned)step;
  if (req->traits & GY_FS_CHANGES)
    load->pooled_changes += (unsigned)step;
  if (req->traits & GY_FS_FILE)
    *pooled_on_file(load, req) += (unsigned)step;
}

static void run(uv_req_t *base) {
  uv_fs_t *req = (uv_fs_t *)base;
  if (req->traits & GY_FS_STUDY)
    gy_os_fs_study(req);
  perform(req);
}

static void disown(uv_req_t *base) {
  uv_fs_t *req = (uv_fs_t *)base;
  count(load_of(req->loop), req, -1);
}

static void settle(uv_req_t *base, int status) {
  uv_fs_t *req = (uv_fs_t *)base;
  if (status < 0)
    req->result = status;
  conclude(req);
}

static void done(uv_req_t *base, int status) {
  uv_fs_t *req = (uv_fs_t *)base;
  disown(base);
  settle(base, status);
  GY_CALL(req->loop, "fs", req->cb, req);
}

static const struct gy_job_kind plain_job = {
    .lane = GY_LANE_FILE, .run = run, .done = done, .disown = disown, .discard = settle};
static const struct gy_job_kind durable_job = {.lane = GY_LANE_FILE,
                                               .outlasts_exit = true,
                                               .run = run,
                                               .done = done,
                                               .disown = disown,
                                               .discard = settle};

/* A request done on the spot would overtake those in the pool, so none of them may be changing
 * anything, or be using the same descriptor. */
static bool must_queue(struct load *load, const uv_fs_t *req) {
  return load->pooled_changes > 0 || ((req->traits & GY_FS_FILE) && *pooled_on_file(load, req)) ||
         !gy_pool_allows_inline();
}

/* An fstat is its own proof that it can't block, so it costs no more on the spot. */
static bool is_quicker_in_pool(struct load *load, const uv_fs_t *req) {
  return gy_fs_pace_prefers_pool(&load->pace, load->inline_units + load->pooled) &&
         req->fs_type != UV_FS_FSTAT;
}

static bool try_inline(struct load *load, uv_fs_t *req) {
  if (!(req->traits & GY_FS_QUICK) || is_quicker_in_pool(load, req) ||
      load->inline_units >= MOST_INLINE_UNITS)
    return false;
  if (load->skips > 0 && (load->pooled >= POOL_AWAKE_REQUESTS || load->misses >= HOPELESS_MISSES)) {
    load->skips--;
    return false;
  }
  if (must_queue(load, req))
    return false;
  bool succeeded = gy_os_fs_try(req);
  load->skips = succeeded ? 0 : SKIPS_AFTER_MISS;
  load->misses = succeeded ? 0 : load->misses + 1;
  return succeeded;
}

static int start(uv_fs_t *req) {
  struct load *load = load_of(req->loop);
  if (!load)
    return gy_fs_refuse(req, UV_ENOMEM);
  if (try_inline(load, req)) {
    gy_fs_pace_done_inline(&load->pace);
    count(load, req, 1);
    gy_job_complete(req->loop, (uv_req_t *)req, &plain_job);
    return 0;
  }
  req->traits |= GY_FS_POOLED;
  count(load, req, 1);
  int error = gy_job_submit(req->loop, (uv_req_t *)req,
                            req->traits & GY_FS_DURABLE ? &durable_job : &plain_job);
  if (!error)
    return 0;
  count(load, req, -1);
  return gy_fs_refuse(req, error);
}

static int keep_paths(uv_fs_t *req) {
  size_t size = strlen(req->path) + 1;
  size_t new_size = req->new_path ? strlen(req->new_path) + 1 : 0;
  char *copy = gy_malloc(size + new_size);
  if (!copy)
    return UV_ENOMEM;
  req->copied = copy;
  req->path = memcpy(copy, req->path, size);
  if (req->new_path)
    req->new_path = memcpy(copy + size, req->new_path, new_size);
  return 0;
}

static int keep_bufs(uv_fs_t *req) {
  uv_buf_t *copy = req->few_bufs;
  if (req->nbufs > GY_COUNT(req->few_bufs)) {
    copy = gy_malloc(req->nbufs * sizeof(*copy));
    if (!copy)
      return UV_ENOMEM;
    req->copied = copy;
  }
  for (unsigned i = 0; i < req->nbufs; i++)
    copy[i] = req->bufs[i];
  req->bufs = copy;
  return 0;
}

static int keep_arguments(uv_fs_t *req) {
  if (req->bufs)
    return req->cb ? keep_bufs(req) : 0;
  if (!(req->traits & GY_FS_PATH))
    return 0;
  if (!req->path || ((req->traits & GY_FS_NEW_PATH) && !req->new_path))
    return UV_EINVAL;
  return req->cb || (req->traits & GY_FS_TEMPLATE) ? keep_paths(req) : 0;
}

int gy_fs_submit(uv_fs_t *req) {
  int error = req->cb && !req->loop ? UV_EINVAL : keep_arguments(req);
  if (error)
    return gy_fs_refuse(req, error);
  if (req->cb)
    return start(req);
  perform(req);
  conclude(req);
  return (int)req->result;
}

int gy_fs_refuse(uv_fs_t *req, int error) {
  req->result = error;
  req->bufs = NULL;
  return error;
}

int gy_fs_answer_with_copy(uv_fs_t *req, const void *data, size_t size) {
  void *copy = gy_malloc(size);
  if (!copy)
    return UV_ENOMEM;
  gy_fs_answer(req, memcpy(copy, data, size));
  return 0;
}

void uv_fs_req_cleanup(uv_fs_t *req) {
  if (!req)
    return;
  gy_free(req->copied);
  gy_free(req->answer);
  req->copied = NULL;
  req->answer = NULL;
  req->path = NULL;
  req->new_path = NULL;
  req->bufs = NULL;
  req->ptr = NULL;
}

uv_fs_type uv_fs_get_type(const uv_fs_t *req) {
  return req->fs_type;
}

ssize_t uv_fs_get_result(const uv_fs_t *req) {
  return req->result;
}

void *uv_fs_get_ptr(const uv_fs_t *req) {
  return req->ptr;
}

const char *uv_fs_get_path(const uv_fs_t *req) {
  return req->path;
}

uv_stat_t *uv_fs_get_statbuf(uv_fs_t *req) {
  return &req->statbuf;
}
