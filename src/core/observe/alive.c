/* What keeps a loop alive. */
#include "core/handle.h"
#include "core/memory.h"
#include "core/observe/outputs.h"
#include "core/stream.h"
#include "core/tasks.h"
#include "core/watcher.h"

#include <inttypes.h>
#include <string.h>

#define SHOWN_OF_A_GROUP 3U
#define MOST_GROUPS 100U
#define DETAIL_SIZE 256

/* Things of one kind that one place started, with one callback. */
struct group {
  const char *what;
  const void *origin;
  gy_function callback;
  size_t count;
  char details[SHOWN_OF_A_GROUP][DETAIL_SIZE];
};

struct survey {
  size_t handles, requests, beyond_groups;
  size_t group_count;
  struct group groups[MOST_GROUPS];
};

/* Returns where to describe the thing, or NULL if it is only counted. */
static char *add(struct survey *survey, const char *what, const void *origin,
                 gy_function callback) {
  struct group *group = survey->groups;
  struct group *end = group + survey->group_count;
  while (group < end &&
         (group->what != what || group->origin != origin || group->callback != callback))
    group++;
  if (group == survey->groups + MOST_GROUPS) {
    survey->beyond_groups++;
    return NULL;
  }
  if (group == end) {
    *group = (struct group){.what = what, .origin = origin, .callback = callback};
    survey->group_count++;
  }
  return group->count++ < SHOWN_OF_A_GROUP ? group->details[group->count - 1] : NULL;
}

static bool is_stream(const uv_handle_t *handle) {
  return handle->type == UV_TCP || handle->type == UV_NAMED_PIPE || handle->type == UV_TTY;
}

static gy_function callback_of(const uv_handle_t *handle) {
  const uv_stream_t *stream = (const uv_stream_t *)handle;
  if (is_stream(handle))
    return handle->flags & GY_LISTENING ? (gy_function)stream->connection_cb
                                        : (gy_function)stream->read_cb;
  switch (handle->type) {
  case UV_ASYNC: return (gy_function)((const uv_async_t *)handle)->async_cb;
  case UV_CHECK:
  case UV_IDLE:
  case UV_PREPARE: return ((const uv_idle_t *)handle)->entry.cb;
  case UV_FS_EVENT: return (gy_function)((const uv_fs_event_t *)handle)->cb;
  case UV_FS_POLL: return (gy_function)gy_fs_poll_callback((const uv_fs_poll_t *)handle);
  case UV_POLL: return (gy_function)((const uv_poll_t *)handle)->poll_cb;
  case UV_PROCESS: return (gy_function)((const uv_process_t *)handle)->exit_cb;
  case UV_SIGNAL: return (gy_function)((const uv_signal_t *)handle)->signal_cb;
  case UV_TIMER: return (gy_function)((const uv_timer_t *)handle)->timer_cb;
  case UV_UDP: return (gy_function)((const uv_udp_t *)handle)->recv_cb;
  default: return NULL;
  }
}

static void describe_socket(const uv_handle_t *handle, char *text, size_t size) {
  struct sockaddr_storage storage;
  struct sockaddr *address = (struct sockaddr *)&storage;
  int length = sizeof storage;
  char name[64];
  bool connected = handle->type == UV_TCP && !(handle->flags & GY_LISTENING);
  int error = connected ? uv_tcp_getpeername((const uv_tcp_t *)handle, address, &length)
              : handle->type == UV_TCP
                  ? uv_tcp_getsockname((const uv_tcp_t *)handle, address, &length)
                  : uv_udp_getsockname((const uv_udp_t *)handle, address, &length);
  if (!error && uv_ip_name(address, name, sizeof name) == 0)
    snprintf(text, size, ", %s %s port %u", connected ? "connected to" : "listening on", name,
             (unsigned)ntohs(((struct sockaddr_in *)&storage)->sin_port));
}

static void describe_path(uv_handle_t *handle, char *text, size_t size) {
  char path[4096];
  size_t length = sizeof path;
  int error =
      handle->type == UV_FS_EVENT  ? uv_fs_event_getpath((uv_fs_event_t *)handle, path, &length)
      : handle->type == UV_FS_POLL ? uv_fs_poll_getpath((uv_fs_poll_t *)handle, path, &length)
                                   : uv_pipe_getsockname((uv_pipe_t *)handle, path, &length);
  if (!error && length)
    snprintf(text, size, ", on '%.*s'", (int)GY_MIN(length, 160U), path);
}

static void describe_delay(uint64_t due_in_ms, uint64_t repeat_ms, char *text, size_t size) {
  snprintf(text, size,
           repeat_ms ? ", due in %" PRIu64 " ms, then every %" PRIu64 " ms"
                     : ", due in %" PRIu64 " ms",
           due_in_ms, repeat_ms);
}

static void describe(uv_handle_t *handle, char detail[DETAIL_SIZE]) {
  int length =
      snprintf(detail, DETAIL_SIZE, "%s",
               gy_handle_text(handle->type, (uintptr_t)handle, gy_descriptor_of(handle)).text);
  char *rest = detail + length;
  size_t size = DETAIL_SIZE - (size_t)length;
  if (handle->type == UV_TIMER)
    describe_delay(uv_timer_get_due_in((uv_timer_t *)handle),
                   uv_timer_get_repeat((uv_timer_t *)handle), rest, size);
  else if (handle->type == UV_TCP || handle->type == UV_UDP)
    describe_socket(handle, rest, size);
  else if (handle->type == UV_FS_EVENT || handle->type == UV_FS_POLL ||
           handle->type == UV_NAMED_PIPE)
    describe_path(handle, rest, size);
  else if (handle->type == UV_PROCESS)
    snprintf(rest, size, ", pid %d", ((uv_process_t *)handle)->pid);
  else if (handle->type == UV_SIGNAL)
    snprintf(rest, size, ", number %d", ((uv_signal_t *)handle)->signum);
}

static const void *origin_of_request(const uv_req_t *req) {
  bool anonymous = req->type == UV_WRITE && req->job.queued == GY_WRITE_ANONYMOUS;
  return anonymous ? NULL : gy_request_origin(req);
}

static void add_handle_request(struct survey *survey, uv_handle_t *handle, const void *req,
                               gy_function callback) {
  char *detail = add(survey, gy_request_name(req), origin_of_request(req), callback);
  survey->requests++;
  if (detail)
    describe(handle, detail);
}

static void add_stream_requests(struct survey *survey, uv_stream_t *stream) {
  uv_handle_t *handle = GY_HANDLE(stream);
  if (stream->connect_req)
    add_handle_request(survey, handle, stream->connect_req, (gy_function)stream->connect_req->cb);
  if (stream->shutdown_req)
    add_handle_request(survey, handle, stream->shutdown_req, (gy_function)stream->shutdown_req->cb);
  GY_LIST_EACH (link, &stream->writes) {
    const uv_write_t *req = GY_CONTAINER(link, uv_write_t, link);
    add_handle_request(survey, handle, req, (gy_function)req->cb);
  }
}

static void add_handle(struct survey *survey, uv_handle_t *handle) {
  if ((handle->flags & (GY_ACTIVE | GY_REFERENCED)) == (GY_ACTIVE | GY_REFERENCED)) {
    char *detail =
        add(survey, uv_handle_type_name(handle->type), handle->origin, callback_of(handle));
    survey->handles++;
    if (detail)
      describe(handle, detail);
  }
  if (is_stream(handle))
    add_stream_requests(survey, (uv_stream_t *)handle);
  if (handle->type != UV_UDP)
    return;
  GY_LIST_EACH (link, &((uv_udp_t *)handle)->sends) {
    const uv_udp_send_t *req = GY_CONTAINER(link, uv_udp_send_t, link);
    add_handle_request(survey, handle, req, (gy_function)req->cb);
  }
}

static gy_function function_of_job(const uv_req_t *req) {
  switch (req->type) {
  case UV_FS: return (gy_function)((const uv_fs_t *)req)->cb;
  case UV_WORK: return (gy_function)((const uv_work_t *)req)->work_cb;
  case UV_GETADDRINFO: return (gy_function)((const uv_getaddrinfo_t *)req)->cb;
  case UV_GETNAMEINFO: return (gy_function)((const uv_getnameinfo_t *)req)->cb;
  case UV_RANDOM: return (gy_function)((const uv_random_t *)req)->cb;
  default: return NULL;
  }
}

/* The path of a request that makes a name is being rewritten by its job. */
static void add_job(struct survey *survey, const struct gy_observed_job *job) {
  const uv_req_t *req = job->req;
  char *detail = gy_is_scan(job) ? add(survey, gy_job_name(job), NULL, NULL)
                                 : add(survey, gy_job_name(job), job->origin, function_of_job(req));
  survey->requests++;
  if (!detail)
    return;
  const uv_fs_t *fs = req->type == UV_FS ? (const uv_fs_t *)req : NULL;
  char *rest =
      detail + snprintf(detail, DETAIL_SIZE, "request 0x%" PRIxPTR ", in the pool for %s",
                        (uintptr_t)req, gy_duration_text(uv_hrtime() - job->queued_ns).text);
  size_t size = DETAIL_SIZE - (size_t)(rest - detail);
  if (fs && !fs->path && fs->file >= 0)
    snprintf(rest, size, ", on fd %d", fs->file);
  else if (fs && fs->path && fs->fs_type != UV_FS_MKDTEMP && fs->fs_type != UV_FS_MKSTEMP)
    snprintf(rest, size, ", on '%.160s'", fs->path);
}

static void describe_task(const gyre_task_t *task, char detail[DETAIL_SIZE]) {
  int length = snprintf(detail, DETAIL_SIZE, "task 0x%" PRIxPTR, (uintptr_t)task);
  if (task->kind == GY_IMMEDIATE)
    return;
  uint64_t left_ns = task->deadline_ns - GY_MIN(gy_loop(task->loop)->now_ns, task->deadline_ns);
  describe_delay(left_ns / GY_NS_PER_MS, task->kind == GY_INTERVAL ? task->delay_ms : 0,
                 detail + length, DETAIL_SIZE - (size_t)length);
}

static const void *origin_of_task(const gyre_task_t *task) {
  return task->origin ? gy_loop(task->loop)->track->task_origins[task->origin] : NULL;
}

static void add_tasks(struct survey *survey, const struct gy_link *tasks) {
  GY_LIST_EACH (link, tasks) {
    const gyre_task_t *task = gy_task_of(link);
    if (!(task->flags & GY_TASK_REFERENCED))
      continue;
    const char *what = task->kind == GY_IMMEDIATE ? "immediate"
                       : task->kind == GY_TIMEOUT ? "timeout"
                                                  : "interval";
    char *detail = add(survey, what, origin_of_task(task), (gy_function)task->cb);
    survey->requests++;
    if (detail)
      describe_task(task, detail);
  }
}

/* In the heap, `before` is a list's elder sibling, or the parent of the eldest. */
static const struct gy_timeout_list *next_list(const struct gy_timeout_list *list,
                                               const struct gy_timeout_list *root) {
  if (list->child)
    return list->child;
  while (list != root && !list->sibling) {
    while (list->before->child != list)
      list = list->before;
    list = list->before;
  }
  return list == root ? NULL : list->sibling;
}

static void survey_loop(struct survey *survey, uv_loop_t *loop) {
  const struct gy_loop *core = gy_loop(loop);
  GY_LIST_EACH (link, &loop->handle_queue)
    add_handle(survey, GY_CONTAINER(link, uv_handle_t, handle_queue));
  if (core->track)
    GY_LIST_EACH (link, &core->track->jobs)
      add_job(survey, GY_CONTAINER(link, struct gy_observed_job, link));
  if (!core->tasks)
    return;
  add_tasks(survey, &core->tasks->immediates);
  const struct gy_timeout_list *root = core->tasks->timeouts.first;
  for (const struct gy_timeout_list *list = root; list; list = next_list(list, root))
    add_tasks(survey, &list->members);
}

static void report_group(struct gy_report *report, const struct group *group) {
  char origin[GY_NAME_SIZE] = "";
  char callback[GY_NAME_SIZE] = "";
  if (group->origin)
    gy_name_origin(group->origin, origin);
  if (group->callback)
    gy_name_function(group->callback, callback);
  gy_report_line(report, "  %zu %s%s%s%s%s", group->count, group->what,
                 *origin ? ", started by " : "", origin, *callback ? ", calls " : "", callback);
  for (size_t i = 0; i < GY_MIN(group->count, SHOWN_OF_A_GROUP); i++)
    gy_report_line(report, "      %s", group->details[i]);
  if (group->count > SHOWN_OF_A_GROUP)
    gy_report_line(report, "      and %zu more", group->count - SHOWN_OF_A_GROUP);
}

int gy_print_alive(uv_loop_t *loop, const char *heading, FILE *stream) {
  struct gy_report report = {0};
  struct survey *survey = gy_calloc(1, sizeof *survey);
  if (!survey)
    return UV_ENOMEM;
  survey_loop(survey, loop);
  size_t requests = loop->active_reqs.count + atomic_load(&gy_loop(loop)->visitors);
  gy_report_line(&report, "gyre[%d]: %s is kept alive by %zu handle%s and %zu request%s",
                 (int)uv_os_getpid(), heading, survey->handles, survey->handles == 1 ? "" : "s",
                 requests, requests == 1 ? "" : "s");
  for (size_t i = 0; i < survey->group_count; i++)
    report_group(&report, &survey->groups[i]);
  size_t others = survey->beyond_groups + requests - GY_MIN(survey->requests, requests);
  if (others)
    gy_report_line(&report, "  %zu more, not listed", others);
  gy_free(survey);
  gy_report_send(&report, stream);
  return 0;
}

int gyre_loop_print_alive(uv_loop_t *loop, FILE *stream) {
  return loop && gy_loop(loop)->backend ? gy_print_alive(loop, "the loop", stream) : UV_EINVAL;
}
