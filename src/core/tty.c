/* Terminal handles, their modes, and the record that lets a dying program undo them. */
#include "core/tty.h"

#include "core/memory.h"
#include "core/os_process.h"
#include "core/os_socket.h"
#include "core/os_thread.h"
#include "core/os_tty.h"
#include "core/stream.h"

#include <gyre.h>

/* A terminal as it was before a handle first changed it. This is no part of the handle, because
 * uv_tty_reset_mode runs at exit, when a handle that was never closed may be gone. */
struct gy_tty_change {
  struct gy_link link;
  const uv_tty_t *owner;
  gy_fd_t fd;
  gy_tty_settings_t found;
};

enum { HAS_CHANGE = GY_OWN_FLAG };

static struct gy_link changes = {&changes, &changes}; /* newest first */
static atomic_flag changes_busy = ATOMIC_FLAG_INIT;
static uv_once_t setup_once = UV_ONCE_INIT;
static int setup_error;

static void lock_changes(void) {
  while (atomic_flag_test_and_set(&changes_busy))
    gy_os_yield();
}

static void unlock_changes(void) {
  atomic_flag_clear(&changes_busy);
}

static void set_up(void) {
  setup_error = gy_os_at_fork(lock_changes, unlock_changes, unlock_changes);
}

static int record_change(uv_tty_t *tty) {
  uv_once(&setup_once, set_up);
  if (setup_error)
    return setup_error;
  struct gy_tty_change *change = gy_malloc(sizeof *change);
  if (!change)
    return UV_ENOMEM;
  change->owner = tty;
  change->fd = tty->io_watcher.fd;
  change->found = tty->original;
  lock_changes();
  gy_list_prepend(&changes, &change->link);
  unlock_changes();
  tty->flags |= HAS_CHANGE;
  return 0;
}

static void drop_change(uv_tty_t *tty) {
  if (!(tty->flags & HAS_CHANGE))
    return;
  lock_changes();
  struct gy_link *link = changes.next;
  while (GY_CONTAINER(link, struct gy_tty_change, link)->owner != tty)
    link = link->next;
  gy_list_remove(link);
  unlock_changes();
  gy_free(GY_CONTAINER(link, struct gy_tty_change, link));
  gy_flags_set(tty, HAS_CHANGE, false);
}

int uv_tty_reset_mode(void) {
  if (atomic_flag_test_and_set(&changes_busy))
    return UV_EBUSY;
  int first_error = 0;
  GY_LIST_EACH (link, &changes) {
    const struct gy_tty_change *change = GY_CONTAINER(link, struct gy_tty_change, link);
    int error = gy_os_tty_restore(change->fd, &change->found);
    if (!first_error)
      first_error = error;
  }
  unlock_changes();
  return first_error;
}

int uv_tty_set_mode(uv_tty_t *handle, uv_tty_mode_t mode) {
  if ((unsigned)mode > UV_TTY_MODE_RAW_VT)
    return UV_EINVAL;
  if (handle->mode == (int)mode)
    return 0;
  gy_fd_t fd = handle->io_watcher.fd;
  int error = handle->mode == UV_TTY_MODE_NORMAL ? gy_os_tty_get(fd, &handle->original) : 0;
  if (!error && !(handle->flags & HAS_CHANGE))
    error = record_change(handle);
  if (!error)
    error = gy_os_tty_set_mode(fd, &handle->original, mode);
  if (!error)
    handle->mode = (int)mode;
  return error;
}

/* If the terminal has been changed again since, by another handle perhaps, that change stands. */
static int close_tty(uv_handle_t *handle) {
  uv_tty_t *tty = (uv_tty_t *)handle;
  gy_fd_t fd = tty->io_watcher.fd;
  if (tty->mode != UV_TTY_MODE_NORMAL &&
      gy_os_tty_has_mode(fd, &tty->original, (uv_tty_mode_t)tty->mode))
    (void)gy_os_tty_restore(fd, &tty->original);
  drop_change(tty);
  return gy_stream_close(handle);
}

static const struct gy_handle_kind tty_kind = {
    .type = UV_TTY,
    .close = close_tty,
    .finish = gy_stream_finish,
    .io_offset = GY_STREAM_IO,
};

void gy_tty_init(uv_loop_t *loop, uv_tty_t *tty) {
  gy_stream_init(loop, GY_STREAM(tty), &tty_kind);
  tty->mode = UV_TTY_MODE_NORMAL;
}

int uv_tty_init(uv_loop_t *loop, uv_tty_t *handle, uv_file fd, int unused) {
  (void)unused;
  uv_handle_type type = uv_guess_handle(fd);
  gy_fd_t own = GY_NO_FD;
  if (type == UV_FILE || type == UV_UNKNOWN_HANDLE || gy_os_file_fd(fd, &own))
    return UV_EINVAL;
  bool reopened = gy_os_tty_reopen(&own);
  /* Making a shared terminal non-blocking would break the shell and whatever else is on it. */
  unsigned flags = type == UV_TTY && !reopened ? GY_BLOCKING_WRITES : 0;
  gy_tty_init(loop, handle);
  int error = gy_stream_adopt(GY_STREAM(handle), own, flags, reopened ? GY_IO_PRIVATE : 0);
  if (error) {
    gy_handle_discard(GY_HANDLE(handle));
    if (reopened)
      gy_os_close(own);
  }
  return error;
}

int uv_tty_get_winsize(uv_tty_t *handle, int *width, int *height) {
  if (!width || !height)
    return UV_EINVAL;
  return gy_os_tty_get_size(handle->io_watcher.fd, width, height);
}

static bool is_size(int width, int height) {
  return width >= 1 && width <= UINT16_MAX && height >= 1 && height <= UINT16_MAX;
}

int gyre_tty_set_winsize(uv_tty_t *handle, int width, int height) {
  if (!is_size(width, height))
    return UV_EINVAL;
  return gy_os_tty_set_size(handle->io_watcher.fd, (uint16_t)width, (uint16_t)height);
}

int gy_tty_open_pty(uv_tty_t *tty, int width, int height, gy_fd_t *theirs) {
  gy_fd_t ours = GY_NO_FD;
  if (!is_size(width, height))
    return UV_EINVAL;
  int error = gy_os_pty_open((uint16_t)width, (uint16_t)height, &ours, theirs);
  if (error)
    return error;
  error = gy_stream_adopt(GY_STREAM(tty), ours, 0, GY_IO_PRIVATE);
  if (error) {
    gy_os_close(ours);
    gy_os_close(*theirs);
  }
  return error;
}
