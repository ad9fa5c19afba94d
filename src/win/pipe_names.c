/* Pipes by name. Each connection takes an instance of the name for itself, so a bound handle has an
 * instance that nobody can connect to. That one holds the name, and says who may use it. */
#include "core/memory.h"
#include "core/stream.h"
#include "win/pipe.h"

#include <aclapi.h>
#include <string.h>

#define PREFIX "\\\\.\\pipe"
enum { NAME_UNITS = 256, MOST_INSTANCES = 1024 };
/* Instances are a pipe's backlog, but each takes a handle and a wait before any client has come. */
enum { LEAST_BACKLOG = 4, MOST_BACKLOG = 32 };
enum { LONGEST_PAUSE_MS = 32, PATIENCE_MS = 30000 };
/* In the handle's words. */
enum { INSTANCES };

int gy_os_pipe_check_name(const char *name, size_t length) {
  return !length || memchr(name, 0, length) ? UV_EINVAL : 0;
}

static int widen(const char *name, size_t length, WCHAR **wide) {
  char *text = gy_strndup(name, length);
  int error = text ? gy_to_wide(text, wide) : UV_ENOMEM;
  gy_free(text);
  return error;
}

static HANDLE make_instance(const WCHAR *name, DWORD mode) {
  return CreateNamedPipeW(name, PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | mode, 0,
                          PIPE_UNLIMITED_INSTANCES, GY_PIPE_SIZE, GY_PIPE_SIZE, 0, NULL);
}

/* The server may learn who its client is, but not act as that user. */
static int open_client(const WCHAR *name, HANDLE *client) {
  static const DWORD accesses[] = {GENERIC_READ | GENERIC_WRITE,
                                   GENERIC_READ | FILE_WRITE_ATTRIBUTES,
                                   GENERIC_WRITE | FILE_READ_ATTRIBUTES};
  const DWORD flags = FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION;
  int error = UV_EPERM;
  for (size_t i = 0; i < GY_COUNT(accesses) && error == UV_EPERM; i++) {
    *client = CreateFileW(name, accesses[i], 0, NULL, OPEN_EXISTING, flags, NULL);
    error = gy_check(*client != INVALID_HANDLE_VALUE);
  }
  if (error || GetFileType(*client) == FILE_TYPE_PIPE)
    return error;
  CloseHandle(*client);
  return UV_ENOTSOCK;
}

int gy_os_pipe_bind(const char *name, size_t length, gy_fd_t *fd) {
  WCHAR *wide;
  HANDLE client;
  int error = widen(name, length, &wide);
  if (error)
    return error;
  HANDLE holder = make_instance(wide, FILE_FLAG_FIRST_PIPE_INSTANCE | WRITE_DAC);
  error = gy_check(holder != INVALID_HANDLE_VALUE);
  /* An instance that has had a client takes no other until it is told to. */
  if (!error && open_client(wide, &client) == 0)
    CloseHandle(client);
  if (!error)
    DisconnectNamedPipe(holder);
  gy_free(wide);
  *fd = (gy_fd_t)holder;
  if (error == UV_EPERM || error == UV_EBUSY)
    return UV_EADDRINUSE;
  return error == UV_ENOENT ? UV_EACCES : error;
}

/* The name goes with its last instance. */
void gy_os_pipe_unbind(const char *name) {
  (void)name;
}

void uv_pipe_pending_instances(uv_pipe_t *handle, int count) {
  handle->words[INSTANCES] = (uint32_t)GY_MIN(GY_MAX(count, 0), MOST_INSTANCES);
}

/* The instance is left untied, for the loop that will use it. */
static void offer(struct gy_channel *channel, struct gy_slot *slot) {
  struct gy_op *op = &slot->op;
  HANDLE instance = make_instance(((struct gy_pipe *)channel)->name, 0);
  slot->fd = (gy_fd_t)instance;
  if (instance == INVALID_HANDLE_VALUE) {
    gy_op_end(op, GetLastError());
    return;
  }
  OVERLAPPED *overlapped = gy_op_begin_on(op, instance, GY_ROUTE_BY_EVENT);
  if (overlapped)
    gy_op_started(op, ConnectNamedPipe(instance, overlapped));
  /* A client was quicker, and may even have gone again. */
  if (op->state == GY_OP_DONE && (op->error == ERROR_PIPE_CONNECTED || op->error == ERROR_NO_DATA))
    op->error = 0;
}

int gy_pipe_listen(uv_pipe_t *server, int backlog) {
  static const struct gy_listener_kind kind = {offer, NULL};
  if (!server->pipe_fname)
    return UV_EINVAL;
  struct gy_pipe *pipe = gy_pipe_of(GY_STREAM(server));
  unsigned instances = server->words[INSTANCES]
                           ? server->words[INSTANCES]
                           : (unsigned)GY_MIN(GY_MAX(backlog, LEAST_BACKLOG), MOST_BACKLOG);
  int error = pipe->name ? 0 : gy_to_wide(server->pipe_fname, &pipe->name);
  if (!error)
    error = gy_listener_start(&pipe->channel, &kind, instances);
  if (!error)
    gy_listener_arm(&pipe->channel);
  return error;
}

/* While all instances are taken, a client tries again after growing pauses, since WaitNamedPipe
 * can't be cancelled. Its stream has an event for a descriptor meanwhile. */
struct waiting_client {
  struct gy_channel channel;
  WCHAR *name;
  DWORD waited_ms;
};

static unsigned arm_pause(struct gy_channel *channel, unsigned wanted) {
  struct waiting_client *client = (struct waiting_client *)channel;
  (void)wanted;
  if (channel->out.state == GY_OP_IDLE) {
    DWORD pause_ms = GY_MIN(client->waited_ms / 4 + 1, LONGEST_PAUSE_MS);
    client->waited_ms += pause_ms;
    gy_op_wait(&channel->out, gy_fd_handle(channel->fd), pause_ms);
  }
  return channel->out.state == GY_OP_DONE ? GY_WRITABLE : 0;
}

static void release_client(struct gy_channel *channel) {
  gy_free(((struct waiting_client *)channel)->name);
}

static const struct gy_channel_kind waiting_kind = {
    .size = sizeof(struct waiting_client), .arm = arm_pause, .release = release_client};

static int start_waiting(uv_stream_t *stream, WCHAR **name) {
  HANDLE event = gy_event_new();
  if (!event)
    return gy_last_error();
  int error = gy_channel_attach(stream->loop, &stream->io_watcher, event, &waiting_kind);
  if (error) {
    CloseHandle(event);
    return error;
  }
  ((struct waiting_client *)stream->io_watcher.channel)->name = *name;
  *name = NULL;
  return 0;
}

static int open_stream(uv_stream_t *stream, HANDLE client) {
  int error = gy_stream_open(stream, (gy_fd_t)client, GY_MERGES_WRITES, 0);
  if (error)
    CloseHandle(client);
  return error;
}

int gy_os_pipe_connect(uv_stream_t *stream, const char *name, size_t length) {
  WCHAR *wide;
  HANDLE client;
  int error = stream->io_watcher.fd == GY_NO_FD ? widen(name, length, &wide) : UV_EISCONN;
  if (error)
    return error;
  error = open_client(wide, &client);
  if (!error)
    error = open_stream(stream, client);
  else if (error == UV_EBUSY)
    error = start_waiting(stream, &wide);
  gy_free(wide);
  return error;
}

int gy_pipe_connected(uv_stream_t *stream) {
  struct gy_io *io = &stream->io_watcher;
  struct waiting_client *waiting = (struct waiting_client *)io->channel;
  HANDLE client;
  if (io->channel->kind != &waiting_kind)
    return 0;
  (void)gy_op_take(&io->channel->out);
  int error = open_client(waiting->name, &client);
  if (error == UV_EBUSY && waiting->waited_ms < PATIENCE_MS)
    return UV_EAGAIN;
  gy_io_close(stream->loop, io);
  if (!error)
    error = open_stream(stream, client);
  if (!error)
    gy_io_want(stream->loop, io, GY_READABLE, stream->flags & GY_READING);
  else
    uv_read_stop(stream);
  return error == UV_EBUSY ? UV_ETIMEDOUT : error;
}

/* A connection has no name of its own, and its peer's is that of the pipe. */
int gy_os_pipe_name(const uv_pipe_t *pipe, bool peer, char *buffer, size_t *size) {
  struct gy_channel *channel = pipe->io_watcher.channel;
  HANDLE handle = gy_fd_handle(channel->fd);
  const size_t prefix_units = sizeof PREFIX - 1;
  union {
    FILE_NAME_INFO facts;
    WCHAR units[sizeof PREFIX + NAME_UNITS];
  } answer;
  if (pipe->pipe_fname)
    return peer ? UV_ENOTCONN
                : gy_copy_out(pipe->pipe_fname, strlen(pipe->pipe_fname), buffer, size);
  if (channel->kind != &gy_pipe_channel)
    return channel->kind == &waiting_kind ? UV_ENOTCONN : UV_ENOTSOCK;
  channel->kind->rest(channel);
  if (!peer || !GetFileInformationByHandleEx(handle, FileNameInfo, &answer,
                                             (DWORD)(sizeof answer - prefix_units * sizeof(WCHAR))))
    return gy_copy_out("", 0, buffer, size);
  size_t name_size = answer.facts.FileNameLength;
  memmove(answer.units + prefix_units, (char *)&answer + offsetof(FILE_NAME_INFO, FileName),
          name_size);
  memcpy(answer.units, L"" PREFIX, prefix_units * sizeof(WCHAR));
  return gy_copy_out_wide(answer.units, (ssize_t)(prefix_units + name_size / sizeof(WCHAR)), buffer,
                          size);
}

int gy_os_pipe_chmod(uv_pipe_t *pipe, int flags) {
  HANDLE handle = gy_fd_handle(pipe->io_watcher.fd);
  SID everyone = {SID_REVISION, 1, {SECURITY_WORLD_SID_AUTHORITY}, {SECURITY_WORLD_RID}};
  EXPLICIT_ACCESS_W grant = {
      .grfAccessPermissions = (flags & UV_READABLE ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : 0U) |
                              (flags & UV_WRITABLE ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : 0U),
      .grfAccessMode = SET_ACCESS,
      .Trustee = {.TrusteeForm = TRUSTEE_IS_SID, .ptstrName = (WCHAR *)&everyone}};
  PSECURITY_DESCRIPTOR descriptor = NULL;
  ACL *before;
  ACL *after = NULL;
  DWORD error = GetSecurityInfo(handle, SE_KERNEL_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL,
                                &before, NULL, &descriptor);
  if (!error)
    error = SetEntriesInAclW(1, &grant, before, &after);
  if (!error)
    error = SetSecurityInfo(handle, SE_KERNEL_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL, after,
                            NULL);
  LocalFree(after);
  LocalFree(descriptor);
  return gy_win_error(error);
}
