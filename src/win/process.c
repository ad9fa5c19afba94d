/* Following children to their end, and the calls on processes that need no handle. */
#include "win/process.h"

#include "core/io.h"
#include "core/memory.h"
#include "core/os_system.h"
#include "win/channel.h"

#include <string.h>
#include <tlhelp32.h>

struct child {
  struct gy_child base;
  uv_loop_t *loop;
  struct gy_io exit; /* its descriptor is the process, whose pid is not reused while that is open */
  int sent_signal;
};

static struct child *child_of(struct gy_child *base) {
  return GY_CONTAINER(base, struct child, base);
}

int gy_os_file_fd(uv_file file, gy_fd_t *fd) {
  *fd = gy_win_file_fd(file);
  /* A program with windows has no standard streams, and its child then gets none either. */
  return *fd == GY_NO_FD && (file < 0 || file > 2) ? UV_EBADF : 0;
}

int gy_os_stdio_pipe(uv_stdio_flags flags, gy_fd_t *ours, unsigned *traits, gy_fd_t *theirs) {
  HANDLE ends[2] = {INVALID_HANDLE_VALUE, INVALID_HANDLE_VALUE};
  int error = gy_pipe_pair((unsigned)flags, &ends[0], &ends[1]);
  *ours = (gy_fd_t)ends[0];
  *theirs = (gy_fd_t)ends[1];
  *traits = 0;
  return error;
}

static bool has_ended(HANDLE process) {
  return WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
}

/* If the wait can't be had, the process is looked at again and again. */
static unsigned arm(struct gy_channel *channel, unsigned wanted) {
  if (wanted && channel->in.state == GY_OP_IDLE)
    gy_op_wait(&channel->in, gy_fd_handle(channel->fd), INFINITE);
  return channel->in.state == GY_OP_DONE ? wanted : 0;
}

static const struct gy_channel_kind process_kind = {.size = sizeof(struct gy_channel), .arm = arm};

static void on_exit_event(uv_loop_t *loop, struct gy_io *io, unsigned events) {
  (void)events;
  struct child *child = GY_CONTAINER(io, struct child, exit);
  HANDLE process = gy_fd_handle(io->fd);
  DWORD status = 0;
  if (!has_ended(process)) {
    (void)gy_op_take(&io->channel->in);
    gy_io_rest(loop, io);
  } else if (GetExitCodeProcess(process, &status)) {
    gy_child_ended(&child->base, status, child->sent_signal);
  } else {
    gy_child_ended(&child->base, gy_last_error(), 0);
  }
}

int gy_os_child_new(uv_loop_t *loop, struct gy_child **child) {
  struct child *made = gy_calloc(1, sizeof *made);
  if (!made)
    return UV_ENOMEM;
  made->loop = loop;
  gy_io_init(&made->exit, on_exit_event);
  *child = &made->base;
  return 0;
}

/* Only this process has the job open, so its members end when this process does. Their own children
 * are not members. */
static int join_job(HANDLE process) {
  static SRWLOCK lock = SRWLOCK_INIT;
  static HANDLE job;
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                     JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                     JOB_OBJECT_LIMIT_BREAKAWAY_OK |
                                                     JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
  int error = 0;
  AcquireSRWLockExclusive(&lock);
  if (!job) {
    HANDLE made = CreateJobObjectW(NULL, NULL);
    error = gy_check(made && SetInformationJobObject(made, JobObjectExtendedLimitInformation,
                                                     &limits, sizeof limits));
    if (!error)
      job = made;
    else if (made)
      CloseHandle(made);
  }
  /* A packaged app, or one in a job that can't nest, stays where it is. */
  if (!error)
    (void)AssignProcessToJobObject(job, process);
  ReleaseSRWLockExclusive(&lock);
  return error;
}

static void introduce_to_pipes(const uv_process_options_t *options, DWORD pid) {
  for (int i = 0; i < options->stdio_count; i++)
    if (options->stdio[i].flags & UV_CREATE_PIPE)
      gy_pipe_set_peer(options->stdio[i].data.stream, pid);
}

/* The child runs no instruction until all that can fail has been done. */
int gy_os_child_start(struct gy_child *child, const struct gy_launch *launch, int *pid) {
  PROCESS_INFORMATION made = {0};
  int error = gy_create_process(launch, &made);
  if (error)
    return error;
  if (!(launch->options->flags & UV_PROCESS_DETACHED))
    error = join_job(made.hProcess);
  if (!error && launch->terminal != GY_NO_FD)
    error = gy_pty_serve(launch->terminal, made.hProcess);
  if (!error)
    error = gy_channel_attach(child_of(child)->loop, &child_of(child)->exit, made.hProcess,
                              &process_kind);
  if (error) {
    TerminateProcess(made.hProcess, 1);
    CloseHandle(made.hProcess);
  } else {
    introduce_to_pipes(launch->options, made.dwProcessId);
    ResumeThread(made.hThread);
    *pid = (int)made.dwProcessId;
  }
  CloseHandle(made.hThread);
  return error;
}

void gy_os_child_follow(struct gy_child *child) {
  gy_io_watch(child_of(child)->loop, &child_of(child)->exit, GY_READABLE);
}

void gy_os_child_forget(struct gy_child *child) {
  gy_io_close(child_of(child)->loop, &child_of(child)->exit);
}

void gy_os_child_free(struct gy_child *child) {
  gy_free(child_of(child));
}

static int check_signal(int signum) {
  if (signum < 0 || signum >= NSIG)
    return UV_EINVAL;
  bool ends = signum == SIGINT || signum == SIGQUIT || signum == SIGKILL || signum == SIGTERM;
  return ends || signum == 0 ? 0 : UV_ENOSYS;
}

/* A process that has begun to end has its status before it is signalled. */
static int send_signal(HANDLE process, int signum) {
  if (has_ended(process))
    return UV_ESRCH;
  if (signum == 0 || TerminateProcess(process, 1))
    return 0;
  int error = gy_last_error();
  DWORD status = 0;
  return GetExitCodeProcess(process, &status) && status != STILL_ACTIVE ? UV_ESRCH : error;
}

/* Until its callback a child takes signals, as on Unix, though it may have ended. */
int gy_os_child_kill(struct gy_child *child, int signum) {
  int error = check_signal(signum);
  if (!error)
    error = send_signal(gy_fd_handle(child_of(child)->exit.fd), signum);
  if (!error && !child_of(child)->sent_signal)
    child_of(child)->sent_signal = signum;
  return error == UV_ESRCH ? 0 : error;
}

static int open_process(int pid, DWORD access, HANDLE *process) {
  *process = OpenProcess(access, FALSE, pid ? (DWORD)pid : GetCurrentProcessId());
  int error = gy_check(*process != NULL);
  return error == UV_EINVAL ? UV_ESRCH : error;
}

int uv_kill(int pid, int signum) {
  HANDLE process = NULL;
  DWORD access = SYNCHRONIZE | PROCESS_QUERY_LIMITED_INFORMATION | (signum ? PROCESS_TERMINATE : 0);
  int error = check_signal(signum);
  if (!error)
    error = open_process(pid, access, &process);
  if (error)
    return error;
  error = send_signal(process, signum);
  CloseHandle(process);
  return error;
}

/* Each class takes the priorities from its own up to the next one's. */
static const struct {
  int priority;
  DWORD class;
} classes[] = {
    {UV_PRIORITY_LOW, IDLE_PRIORITY_CLASS},
    {UV_PRIORITY_BELOW_NORMAL, BELOW_NORMAL_PRIORITY_CLASS},
    {UV_PRIORITY_NORMAL, NORMAL_PRIORITY_CLASS},
    {UV_PRIORITY_ABOVE_NORMAL, ABOVE_NORMAL_PRIORITY_CLASS},
    {UV_PRIORITY_HIGH, HIGH_PRIORITY_CLASS},
    {UV_PRIORITY_HIGHEST, REALTIME_PRIORITY_CLASS},
};

int gy_os_get_priority(uv_pid_t pid, int *priority) {
  HANDLE process = NULL;
  int error = open_process(pid, PROCESS_QUERY_LIMITED_INFORMATION, &process);
  if (error)
    return error;
  DWORD class = GetPriorityClass(process);
  error = gy_check(class != 0);
  for (size_t i = 0; i < GY_COUNT(classes); i++)
    if (classes[i].class == class)
      *priority = classes[i].priority;
  CloseHandle(process);
  return error;
}

int gy_os_set_priority(uv_pid_t pid, int priority) {
  HANDLE process = NULL;
  int error = open_process(pid, PROCESS_SET_INFORMATION, &process);
  if (error)
    return error;
  size_t i = 0;
  while (priority < classes[i].priority)
    i++;
  error = gy_check(SetPriorityClass(process, classes[i].class));
  CloseHandle(process);
  return error;
}

uv_pid_t uv_os_getpid(void) {
  return (uv_pid_t)GetCurrentProcessId();
}

uv_pid_t uv_os_getppid(void) {
  HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
  if (snapshot == INVALID_HANDLE_VALUE)
    return -1;
  PROCESSENTRY32W entry = {.dwSize = sizeof entry};
  BOOL found = Process32FirstW(snapshot, &entry);
  while (found && entry.th32ProcessID != GetCurrentProcessId())
    found = Process32NextW(snapshot, &entry);
  CloseHandle(snapshot);
  return found ? (uv_pid_t)entry.th32ParentProcessID : -1;
}

static void keep_from_children(HANDLE handle) {
  if (handle && handle != INVALID_HANDLE_VALUE)
    (void)SetHandleInformation(handle, HANDLE_FLAG_INHERIT, 0);
}

/* The table that the C runtime was started with begins with the count of its descriptors. */
void uv_disable_stdio_inheritance(void) {
  keep_from_children(GetStdHandle(STD_INPUT_HANDLE));
  keep_from_children(GetStdHandle(STD_OUTPUT_HANDLE));
  keep_from_children(GetStdHandle(STD_ERROR_HANDLE));
  STARTUPINFOW startup;
  int count = 0;
  GetStartupInfoW(&startup);
  if (startup.lpReserved2 && startup.cbReserved2 >= sizeof count)
    memcpy(&count, startup.lpReserved2, sizeof count);
  for (int file = 0; file < GY_MIN(count, startup.cbReserved2); file++)
    keep_from_children(gy_file_handle(file));
}
