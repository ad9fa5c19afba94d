/* Process handles: checking a spawn, its standard streams, and reporting a child's end. */
#include "core/inbox.h"
#include "core/memory.h"
#include "core/os_process.h"
#include "core/os_socket.h"
#include "core/os_tty.h"
#include "core/stream.h"
#include "core/tty.h"

#include <gyre.h>

#define STDIO_KINDS (UV_CREATE_PIPE | UV_INHERIT_FD | UV_INHERIT_STREAM)
#define DIRECTIONS (GY_CAN_READ | GY_CAN_WRITE)
#define KNOWN_FLAGS                                                                  \
  (UV_PROCESS_SETUID | UV_PROCESS_SETGID | UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS |   \
   UV_PROCESS_DETACHED | UV_PROCESS_WINDOWS_HIDE | UV_PROCESS_WINDOWS_HIDE_CONSOLE | \
   UV_PROCESS_WINDOWS_HIDE_GUI | UV_PROCESS_WINDOWS_FILE_PATH_EXACT_NAME | GYRE_PROCESS_FORK)

/* The pid may be another process's by now. */
enum { GONE = GY_OWN_FLAG };

/* A descriptor opened for the child, and the stream that got its other end, if it is a pipe's. */
struct opened {
  uv_stream_t *stream;
  gy_fd_t theirs;
  unsigned flags_before;
};

struct spawn {
  struct gy_launch launch;
  struct opened *opened;
  int opened_count;
};

static void drop_child(uv_process_t *process) {
  gy_os_child_forget(process->child);
  gy_os_child_free(process->child);
  process->child = NULL;
  gy_handle_stop(GY_HANDLE(process));
}

static void report_exit(uv_loop_t *loop, struct gy_note *note) {
  const struct gy_child *child = GY_CONTAINER(note, struct gy_child, note);
  uv_process_t *process = child->process;
  int64_t exit_status = child->exit_status;
  int term_signal = child->term_signal;
  drop_child(process);
  GY_CALL(loop, "exit", process->exit_cb, process, exit_status, term_signal);
}

/* A note comes after the descriptors' events, so a child's last output is read before its exit is
 * reported. */
void gy_child_ended(struct gy_child *child, int64_t exit_status, int term_signal) {
  uv_loop_t *loop = child->process->loop;
  gy_os_child_forget(child);
  child->exit_status = exit_status;
  child->term_signal = term_signal;
  if (child->process->flags & GONE)
    return;
  child->process->flags |= GONE;
  if (gy_loop(loop)->depth)
    gy_list_append(&gy_loop(loop)->notes, &child->note.link);
  else
    gy_inbox_post(loop, &child->note);
}

static int close_process(uv_handle_t *handle) {
  uv_process_t *process = (uv_process_t *)handle;
  if (!process->child)
    return 0;
  if (process->flags & GONE)
    gy_inbox_withdraw(process->loop, &process->child->note);
  drop_child(process);
  return 0;
}

/* The parent's children are not ours to wait for. */
static void fork_process(uv_handle_t *handle) {
  uv_process_t *process = (uv_process_t *)handle;
  if (process->child)
    gy_child_ended(process->child, UV_ECANCELED, 0);
}

static const struct gy_handle_kind process_kind = {
    .type = UV_PROCESS,
    .close = close_process,
    .fork = fork_process,
};

static void init_process(uv_loop_t *loop, uv_process_t *process) {
  gy_handle_init(loop, GY_HANDLE(process), &process_kind);
  process->flags |= GONE;
  process->exit_cb = NULL;
  process->pid = 0;
  process->child = NULL;
}

/* A stream that a failed spawn left at its end may be given to another spawn. */
static bool is_vacant(const uv_stream_t *stream) {
  if (stream->io_watcher.fd == GY_NO_FD)
    return true;
  return stream->flags & GY_STILLBORN && !uv_is_active((const uv_handle_t *)stream) &&
         !stream->shutdown_req && gy_list_empty(&stream->writes) &&
         gy_list_empty(&stream->writes_done);
}

/* Checks an entry, and finds the descriptor that it passes on, if any. */
static int resolve_entry(const uv_stdio_container_t *entry, gy_fd_t *fd) {
  unsigned kind = entry->flags & STDIO_KINDS;
  if (kind == UV_IGNORE)
    return 0;
  if (kind == UV_INHERIT_FD)
    return entry->data.fd == -1 ? UV_EINVAL : gy_os_file_fd(entry->data.fd, fd);
  const uv_stream_t *stream = entry->data.stream;
  if ((kind != UV_CREATE_PIPE && kind != UV_INHERIT_STREAM) || !stream || gy_closing(stream))
    return UV_EINVAL;
  if (kind == UV_CREATE_PIPE)
    return stream->type != UV_NAMED_PIPE ? UV_EINVAL : is_vacant(stream) ? 0 : UV_EBUSY;
  /* Programs pass datagram handles here too. */
  return gy_handle_share_fd((const uv_handle_t *)stream, fd) ? UV_EINVAL : 0;
}

static int create_pipe(struct spawn *spawn, int index) {
  const uv_stdio_container_t *entry = &spawn->launch.options->stdio[index];
  uv_stream_t *stream = entry->data.stream;
  struct opened *pipe = &spawn->opened[spawn->opened_count];
  gy_fd_t ours = GY_NO_FD;
  unsigned traits = 0;
  int error = gy_os_stdio_pipe(entry->flags, &ours, &traits, &pipe->theirs);
  if (error)
    return error;
  if (stream->flags & GY_STILLBORN) {
    gy_io_close(stream->loop, &stream->io_watcher);
    gy_flags_set(stream, GY_STILLBORN | DIRECTIONS, false);
  }
  pipe->stream = stream;
  pipe->flags_before = stream->flags;
  unsigned flags = GY_MERGES_WRITES | (entry->flags & UV_WRITABLE_PIPE ? GY_CAN_READ : 0) |
                   (entry->flags & UV_READABLE_PIPE ? GY_CAN_WRITE : 0);
  error = gy_stream_open(stream, ours, flags, traits);
  if (error) {
    gy_os_close(ours);
    gy_os_close(pipe->theirs);
    return error;
  }
  spawn->launch.stdio[index] = pipe->theirs;
  spawn->opened_count++;
  return 0;
}

/* The child will clear O_NONBLOCK, and a terminal has no other way to be written without waiting.
 */
static void unshare_terminal(struct spawn *spawn, int index) {
  gy_fd_t *fd = &spawn->launch.stdio[index];
  if (gy_os_tty_reopen(fd))
    spawn->opened[spawn->opened_count++] = (struct opened){.theirs = *fd};
}

static int prepare_stdio(struct spawn *spawn) {
  const uv_process_options_t *options = spawn->launch.options;
  int error = 0;
  for (int i = 0; i < spawn->launch.stdio_count; i++)
    spawn->launch.stdio[i] = i < GY_STANDARD_STREAMS ? spawn->launch.terminal : GY_NO_FD;
  for (int i = 0; i < options->stdio_count && !error; i++)
    error = resolve_entry(&options->stdio[i], &spawn->launch.stdio[i]);
  for (int i = 0; i < options->stdio_count && !error; i++) {
    const uv_stdio_container_t *entry = &options->stdio[i];
    if (entry->flags & UV_CREATE_PIPE)
      error = create_pipe(spawn, i);
    else if (entry->flags & UV_INHERIT_STREAM && i < GY_STANDARD_STREAMS &&
             (entry->data.stream->type == UV_TTY || entry->data.stream->type == UV_NAMED_PIPE))
      unshare_terminal(spawn, i);
  }
  return error;
}

/* Once a start has been tried the pipes stay open even if it failed, and read as ended: Node reads
 * them after UV_ENOENT, and takes any other answer for a fault. */
static void settle_stdio(const struct spawn *spawn, bool tried, bool started) {
  for (int i = 0; i < spawn->opened_count; i++) {
    const struct opened *pipe = &spawn->opened[i];
    gy_os_close(pipe->theirs);
    if (!pipe->stream)
      continue;
    if (!tried) {
      gy_io_close(pipe->stream->loop, &pipe->stream->io_watcher);
      pipe->stream->flags = pipe->flags_before;
    } else if (!started) {
      pipe->stream->flags |= GY_STILLBORN;
    }
  }
}

static int start_child(uv_process_t *process, struct spawn *spawn) {
  struct gy_child *child = NULL;
  int error = prepare_stdio(spawn);
  if (!error)
    error = gy_os_child_new(process->loop, &child);
  bool has_child = !error;
  if (has_child)
    error = gy_os_child_start(child, &spawn->launch, &process->pid);
  settle_stdio(spawn, has_child, !error);
  if (error) {
    if (has_child)
      gy_os_child_free(child);
    return error;
  }
  gy_note_init(&child->note, report_exit);
  child->process = process;
  process->child = child;
  process->exit_cb = spawn->launch.options->exit_cb;
  gy_flags_set(process, GONE, false);
  gy_handle_start(GY_HANDLE(process));
  gy_os_child_follow(child);
  return 0;
}

static int spawn_on(uv_process_t *process, const uv_process_options_t *options, gy_fd_t terminal) {
  if (!options || !options->file || options->flags & ~(unsigned)KNOWN_FLAGS ||
      (options->stdio_count > 0 && !options->stdio))
    return UV_EINVAL;
  int count = GY_MAX(options->stdio_count, GY_STANDARD_STREAMS);
  struct spawn spawn = {
      .launch = {options, gy_calloc((size_t)count, sizeof(gy_fd_t)), count, terminal},
      .opened = gy_calloc((size_t)count, sizeof(struct opened)),
  };
  int error = spawn.launch.stdio && spawn.opened ? start_child(process, &spawn) : UV_ENOMEM;
  gy_free(spawn.launch.stdio);
  gy_free(spawn.opened);
  return error;
}

int uv_spawn(uv_loop_t *loop, uv_process_t *handle, const uv_process_options_t *options) {
  init_process(loop, handle);
  GY_NOTE_HANDLE_ORIGIN(handle);
  return spawn_on(handle, options, GY_NO_FD);
}

int gyre_spawn_pty(uv_loop_t *loop, uv_process_t *handle, const uv_process_options_t *options,
                   uv_tty_t *terminal, int width, int height) {
  gy_fd_t theirs = GY_NO_FD;
  init_process(loop, handle);
  GY_NOTE_HANDLE_ORIGIN(handle);
  gy_tty_init(loop, terminal);
  int error = gy_tty_open_pty(terminal, width, height, &theirs);
  if (error)
    return error;
  error = spawn_on(handle, options, theirs);
  gy_os_close(theirs);
  return error;
}

int uv_process_kill(uv_process_t *handle, int signum) {
  /* A handle that was closed early has let go of its child, which nobody has reaped. */
  if (!(handle->flags & GONE))
    return handle->child ? gy_os_child_kill(handle->child, signum) : uv_kill(handle->pid, signum);
  /* Until its callback, a child that has ended takes signals as any zombie does. */
  return handle->child ? 0 : UV_ESRCH;
}

uv_pid_t uv_process_get_pid(const uv_process_t *handle) {
  return handle->pid;
}
