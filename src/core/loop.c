/* Making, configuring and closing a loop. run.c runs it. */
#include "core/handle.h"
#include "core/inbox.h"
#include "core/io.h"
#include "core/memory.h"
#include "core/metrics.h"
#include "core/observe.h"
#include "core/os_thread.h"
#include "core/phases.h"
#include "core/tasks.h"

#include <gyre.h>
#include <stdarg.h>
#include <string.h>

static uv_loop_t default_loop;
static bool default_loop_open;

static int open_poller(const struct gy_backend *backend, struct gy_poller *poller) {
  *poller = (struct gy_poller){.fd = -1, .wake_fd = -1};
  return backend->init(poller);
}

int uv_loop_init(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  struct gy_poller poller;
  const struct gy_backend *backend = gy_backend_choose();
  int error = backend ? open_poller(backend, &poller) : UV_EINVAL;
  if (error)
    return error;

  *loop = (uv_loop_t){.data = loop->data};
  core->backend = backend;
  core->poller = poller;
  struct gy_link *lists[] = {&loop->handle_queue, &core->idle,    &core->prepare, &core->check,
                             &core->changes,      &core->resting, &core->ready,   &core->deferred,
                             &core->guesses,      &core->notes,   &core->parts};
  for (size_t i = 0; i < GY_COUNT(lists); i++)
    gy_list_init(lists[i]);
  gy_clock_update(core);
  gy_inbox_leave(core);
  if (GY_OBSERVABLE)
    gy_observe_new_loop(loop);
  return 0;
}

static bool is_in_use(const uv_loop_t *loop) {
  GY_LIST_EACH (link, &loop->handle_queue)
    if (!(GY_CONTAINER(link, uv_handle_t, handle_queue)->flags & GY_INTERNAL))
      return true;
  const struct gy_loop *core = gy_loop(loop);
  return loop->active_reqs.count || atomic_load(&core->visitors) || gy_tasks_await_drain(core) ||
         (core->tasks && core->tasks->draining);
}

int uv_loop_close(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  if (!core->backend)
    return 0;
  if (is_in_use(loop))
    return UV_EBUSY;
  for (struct gy_link *link; (link = gy_list_pop(&core->parts));) {
    struct gy_part *part = GY_CONTAINER(link, struct gy_part, link);
    part->kind->close(loop, part);
  }
  gy_inbox_close(core);
  core->backend->destroy(&core->poller, false);
  core->backend = NULL;
  core->poller.fd = -1;
  gy_idle_clock_close(core);
  gy_free(core->wheel);
  gy_free(core->fine_wheel);
  core->wheel = core->fine_wheel = NULL;
  gy_free(core->by_fd);
  if (loop == &default_loop)
    default_loop_open = false;
  return 0;
}

uv_loop_t *uv_default_loop(void) {
  if (!default_loop_open && uv_loop_init(&default_loop) != 0)
    return NULL;
  default_loop_open = true;
  return &default_loop;
}

uv_loop_t *uv_loop_new(void) {
  uv_loop_t *loop = gy_calloc(1, sizeof *loop);
  if (loop && uv_loop_init(loop) != 0) {
    gy_free(loop);
    return NULL;
  }
  return loop;
}

/* A loop that is still in use is left alone, since its handles point into it. */
void uv_loop_delete(uv_loop_t *loop) {
  if (uv_loop_close(loop) == 0 && loop != &default_loop)
    gy_free(loop);
}

int uv_loop_configure(uv_loop_t *loop, uv_loop_option option, ...) {
  struct gy_loop *core = gy_loop(loop);
  if (option == UV_METRICS_IDLE_TIME)
    return gy_idle_clock_open(core);
  /* A request for speed with no effect on behaviour, and programs assert that it succeeds. */
  if (option == UV_LOOP_USE_IO_URING_SQPOLL)
    return 0;
  if (option != UV_LOOP_BLOCK_SIGNAL)
    return UV_ENOSYS;

  va_list arguments;
  va_start(arguments, option);
  int error = gy_os_check_profiler_signal(va_arg(arguments, int));
  va_end(arguments);
  core->block_profiler |= !error;
  return error;
}

int uv_loop_fork(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  struct gy_poller poller;
  int error = gy_os_check_fork();
  if (!error)
    error = open_poller(core->backend, &poller);
  if (error)
    return error;

  core->backend->destroy(&core->poller, true);
  core->poller = poller;
  gy_inbox_expect(core);
  gy_inbox_fork(core);
  gy_io_rearm_all(loop);
  GY_LIST_EACH (link, &loop->handle_queue) {
    uv_handle_t *handle = GY_CONTAINER(link, uv_handle_t, handle_queue);
    if (handle->kind->fork)
      handle->kind->fork(handle);
  }
  GY_LIST_EACH (link, &core->parts) {
    struct gy_part *part = GY_CONTAINER(link, struct gy_part, link);
    int part_error = part->kind->fork ? part->kind->fork(loop, part) : 0;
    error = error ? error : part_error;
  }
  if (!core->depth)
    gy_inbox_leave(core);
  return error;
}

struct gy_part *gy_part_find(uv_loop_t *loop, const struct gy_part_kind *kind) {
  GY_LIST_EACH (link, &gy_loop(loop)->parts) {
    struct gy_part *part = GY_CONTAINER(link, struct gy_part, link);
    if (part->kind == kind)
      return part;
  }
  return NULL;
}

void gy_part_add(uv_loop_t *loop, struct gy_part *part, const struct gy_part_kind *kind) {
  part->kind = kind;
  gy_list_append(&gy_loop(loop)->parts, &part->link);
}

uint64_t uv_now(const uv_loop_t *loop) {
  return gy_loop(loop)->now_ms;
}

void uv_update_time(uv_loop_t *loop) {
  gy_clock_update(gy_loop(loop));
}

void gyre_loop_use_virtual_clock(uv_loop_t *loop) {
  struct gy_loop *core = gy_loop(loop);
  core->virtual_clock = true;
  /* From a whole millisecond, uv_now moves in the same steps in every run. */
  if (core->now_fraction_ns)
    core->now_ns += GY_NS_PER_MS - core->now_fraction_ns;
  gy_clock_update(core);
}

size_t uv_loop_size(void) {
  return sizeof(uv_loop_t);
}

void *uv_loop_get_data(const uv_loop_t *loop) {
  return loop->data;
}

void uv_loop_set_data(uv_loop_t *loop, void *data) {
  loop->data = data;
}

const char *gyre_backend_name(const uv_loop_t *loop) {
  return gy_loop(loop)->backend->name;
}
