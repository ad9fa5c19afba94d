#include "core/io.h"

#include "core/compiler.h"
#include "core/memory.h"
#include "core/os_socket.h"

#include <string.h>

void gy_io_init(struct gy_io *io, gy_io_dispatch dispatch) {
  *io = (struct gy_io){.dispatch = dispatch, .fd = GY_NO_FD};
  gy_list_init(&io->ready_link);
  gy_list_init(&io->change_link);
}

/* Events name a descriptor and not its owner, so one that outlives its owner finds nobody. */
static struct gy_io *owner_of(const struct gy_loop *core, gy_fd_t fd) {
  size_t index = GY_FD_INDEX(fd);
  return index < core->fd_capacity ? core->by_fd[index] : NULL;
}

static int reserve(struct gy_loop *core, size_t index) {
  if (index < core->fd_capacity)
    return 0;
  size_t capacity = GY_MAX(index + index / 2, 32);
  struct gy_io **by_fd = gy_realloc(core->by_fd, capacity * sizeof(struct gy_io *));
  if (!by_fd)
    return UV_ENOMEM;
  memset(by_fd + core->fd_capacity, 0, (capacity - core->fd_capacity) * sizeof(struct gy_io *));
  core->by_fd = by_fd;
  core->fd_capacity = capacity;
  return 0;
}

bool gy_io_is_watched(uv_loop_t *loop, gy_fd_t fd) {
  const struct gy_io *owner = owner_of(gy_loop(loop), fd);
  return owner && owner->wanted;
}

int gy_io_adopt(uv_loop_t *loop, struct gy_io *io) {
  struct gy_loop *core = gy_loop(loop);
  return core->backend->attach ? core->backend->attach(&core->poller, io) : 0;
}

int gy_io_attach(uv_loop_t *loop, struct gy_io *io, gy_fd_t fd, unsigned traits) {
  struct gy_loop *core = gy_loop(loop);
  if (gy_io_is_watched(loop, fd))
    return UV_EEXIST;
  int error = reserve(core, GY_FD_INDEX(fd));
  if (error)
    return error;
  io->fd = fd;
  io->traits = (uint8_t)traits;
  error = gy_io_adopt(loop, io);
  if (error)
    io->fd = GY_NO_FD;
  return error;
}

static void set_armed(struct gy_loop *core, struct gy_io *io, unsigned events) {
  core->watched = core->watched - (io->armed != 0) + (events != 0);
  io->armed = (uint8_t)events;
}

static void release(struct gy_loop *core, struct gy_io *io) {
  gy_list_remove(&io->change_link);
  if (io->armed)
    core->backend->detach(&core->poller, io);
  set_armed(core, io, 0);
  if (owner_of(core, io->fd) == io)
    core->by_fd[GY_FD_INDEX(io->fd)] = NULL;
}

/* Two handles may have one descriptor, but the kernel watches it for only one at a time. */
static bool claim(struct gy_loop *core, struct gy_io *io) {
  struct gy_io *owner = owner_of(core, io->fd);
  if (!owner && reserve(core, GY_FD_INDEX(io->fd)) != 0)
    return false;
  if (owner && owner != io) {
    if (owner->wanted)
      return false;
    release(core, owner);
  }
  core->by_fd[GY_FD_INDEX(io->fd)] = io;
  return true;
}

void gy_io_watch(uv_loop_t *loop, struct gy_io *io, unsigned events) {
  struct gy_loop *core = gy_loop(loop);
  io->wanted = (uint8_t)events;
  if (events)
    claim(core, io);
  if (events == io->armed)
    gy_list_remove(&io->change_link);
  else
    gy_list_move(&core->changes, &io->change_link);
  if (!events && !io->armed)
    release(core, io);
}

void gy_io_stop(uv_loop_t *loop, struct gy_io *io) {
  io->wanted = 0;
  io->ready = 0;
  gy_list_remove(&io->ready_link);
  release(gy_loop(loop), io);
}

void gy_io_close(uv_loop_t *loop, struct gy_io *io) {
  const struct gy_backend *backend = gy_loop(loop)->backend;
  gy_io_stop(loop, io);
  if (io->fd == GY_NO_FD)
    return;
  if (backend->close)
    backend->close(io);
  else if (!gy_os_is_stdio(io->fd))
    gy_os_close(io->fd);
  io->fd = GY_NO_FD;
}

static void report(struct gy_loop *core, struct gy_io *io, unsigned events) {
  io->ready |= (uint8_t)events;
  gy_list_move(&core->ready, &io->ready_link);
}

void gy_io_guess(uv_loop_t *loop, struct gy_io *io, unsigned events) {
  gy_io_watch(loop, io, io->wanted | events);
  if (io->armed)
    return;
  gy_list_remove(&io->change_link);
  io->ready |= (uint8_t)(events | GY_GUESSED);
  gy_list_move(&gy_loop(loop)->guesses, &io->ready_link);
}

void gy_io_report_guesses(struct gy_loop *core) {
  GY_LIST_EACH (link, &core->guesses)
    gy_list_move(&core->changes, &GY_CONTAINER(link, struct gy_io, ready_link)->change_link);
  gy_list_splice(&core->ready, &core->guesses);
}

static bool arm(struct gy_loop *core, struct gy_io *io, unsigned events) {
  if (events == io->armed)
    return true;
  if ((events && !claim(core, io)) || core->backend->watch(&core->poller, io, events) != 0)
    return false;
  set_armed(core, io, events);
  return true;
}

static void retry_later(struct gy_loop *core, struct gy_io *io) {
  if (gy_list_empty(&core->resting))
    core->retry_ns = core->now_ns + GY_REST_NS;
  gy_list_move(&core->resting, &io->change_link);
}

void gy_io_rest(uv_loop_t *loop, struct gy_io *io) {
  struct gy_loop *core = gy_loop(loop);
  arm(core, io, io->wanted & GY_WRITABLE);
  retry_later(core, io);
}

static void guess_until_retry(struct gy_loop *core, struct gy_io *io) {
  report(core, io, (io->wanted & (GY_READABLE | GY_WRITABLE)) | GY_GUESSED);
  retry_later(core, io);
}

void gy_io_flush_changes(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  if (core->now_ns >= core->retry_ns)
    gy_list_splice(&core->changes, &core->resting);
  for (struct gy_link *link; (link = gy_list_pop(&core->changes));) {
    struct gy_io *io = GY_CONTAINER(link, struct gy_io, change_link);
    bool armed = arm(core, io, io->wanted);
    if (!io->wanted)
      release(core, io);
    else if (!armed)
      guess_until_retry(core, io);
  }
}

static void take_refusal(struct gy_loop *core, struct gy_io *io) {
  release(core, io);
  if (io->wanted && claim(core, io))
    guess_until_retry(core, io);
}

void gy_io_take_events(struct gy_loop *core, const struct gy_event *events, unsigned count) {
  for (unsigned i = 0; i < count; i++) {
    struct gy_io *io = owner_of(core, events[i].fd);
    if (io && GY_UNLIKELY(events[i].events & GY_REFUSED))
      take_refusal(core, io);
    else if (io)
      report(core, io, events[i].events);
  }
}

size_t gy_io_run_deferred(uv_loop_t *loop) {
  struct gy_link batch;
  gy_list_take(&batch, &gy_loop(loop)->deferred);
  return gy_io_dispatch_all(loop, &batch);
}

void gy_io_rearm_all(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  for (size_t index = 0; index < core->fd_capacity; index++) {
    struct gy_io *io = core->by_fd[index];
    if (io) {
      set_armed(core, io, 0);
      gy_list_move(&core->changes, &io->change_link);
    }
  }
}
