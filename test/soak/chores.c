/* A signal and a file's round trip, over and over. */
#include "soak.h"

#include <gyre.h>
#include <signal.h>

enum { PAUSE_MS = 20 };

static struct chores done;
static uv_timer_t pause_timer;
static uv_signal_t catcher;
static uv_fs_t request;
static bool stopping;
static uint64_t seed;
static const char *source;
static uv_buf_t contents;
static uv_file file;

static void on_signal(uv_signal_t *handle, int signum);

static void next_round(UNUSED uv_timer_t *timer) {
  assert_ok(uv_signal_start_oneshot(&catcher, on_signal, SIGUSR1));
  assert_ok(uv_kill(uv_os_getpid(), SIGUSR1));
}

static void on_file(uv_fs_t *req) {
  uv_loop_t *loop = req->loop;
  ssize_t result = req->result;
  assert_ok(result < 0 ? result : 0);
  if (req->fs_type == UV_FS_CUSTOM) {
    assert_int_equal(result, contents.len);
    assert_memory_equal(req->ptr, contents.base, contents.len);
  }
  uv_fs_req_cleanup(req);
  switch (req->fs_type) {
  case UV_FS_OPEN:
    file = (uv_file)result;
    assert_ok(uv_fs_write(loop, req, file, &contents, 1, 0, on_file));
    break;
  case UV_FS_WRITE: assert_ok(uv_fs_close(loop, req, file, on_file)); break;
  case UV_FS_CLOSE: assert_ok(uv_fs_copyfile(loop, req, "first", "copy", 0, on_file)); break;
  case UV_FS_COPYFILE: assert_ok(gyre_fs_read_file(loop, req, "copy", SIZE_MAX, on_file)); break;
  case UV_FS_CUSTOM: assert_ok(uv_fs_unlink(loop, req, "first", on_file)); break;
  default:
    done.files++;
    if (!stopping)
      assert_ok(uv_timer_start(&pause_timer, next_round, PAUSE_MS, 0));
  }
}

static void on_signal(uv_signal_t *handle, UNUSED int signum) {
  done.signals++;
  contents = uv_buf_init((char *)source + random_below(&seed, PATTERN_SIZE / 2),
                         1 + (unsigned)random_below(&seed, 1 << 16));
  assert_ok(
      uv_fs_open(handle->loop, &request, "first", UV_FS_O_CREAT | UV_FS_O_WRONLY, 0600, on_file));
}

const struct chores *start_chores(uv_loop_t *loop, const char *pattern) {
  source = pattern;
  assert_ok(uv_timer_init(loop, &pause_timer));
  assert_ok(uv_signal_init(loop, &catcher));
  next_round(&pause_timer);
  return &done;
}

void stop_chores(void) {
  stopping = true;
  assert_ok(uv_timer_stop(&pause_timer));
}
