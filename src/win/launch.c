/* Everything that CreateProcessW is told about a child. */
#include "core/memory.h"
#include "win/command_line.h"
#include "win/process.h"

#include <string.h>
#include <wchar.h>

enum {
  MOST_DESCRIPTORS = 2048, /* that every C runtime takes */
  MOST_LINE_UNITS = 32766,
  MOST_BATCH_LINE_UNITS = 8191,
};

/* PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE, which headers have only for Windows 10 version 1809. */
#define PSEUDOCONSOLE_ATTRIBUTE 0x20016

struct plan {
  WCHAR *program;
  WCHAR *line;
  WCHAR *directory;
  WCHAR *environment;
  DWORD flags;
  STARTUPINFOEXW startup;
};

static int plan_line(struct plan *plan, const struct gy_command *command) {
  size_t most_units = command->batch_file ? MOST_BATCH_LINE_UNITS : MOST_LINE_UNITS;
  size_t size = gy_command_line(command, NULL, 0);
  if (size == 0)
    return UV_EINVAL;
  if (size > (3 * most_units) + 1)
    return UV_E2BIG;
  char *line = gy_malloc(size);
  if (!line)
    return UV_ENOMEM;
  gy_command_line(command, line, size);
  int error = gy_to_wide(line, &plan->line);
  gy_free(line);
  return !error && wcslen(plan->line) > most_units ? UV_E2BIG : error;
}

static DWORD ask_system_directory(const void *unused, WCHAR *buffer, DWORD room) {
  (void)unused;
  return GetSystemDirectoryW(buffer, room);
}

/* The system's own, whatever ComSpec and PATH say: the quoting is right for no other. */
static int plan_interpreter(struct plan *plan) {
  char *directory = NULL;
  int error = gy_ask_for_text(ask_system_directory, NULL, &directory);
  if (error)
    return error;
  char *path = gy_path_join(directory, "cmd.exe");
  error = path ? gy_to_path(path, &plan->program) : UV_ENOMEM;
  gy_free(path);
  gy_free(directory);
  return error;
}

static int plan_program(struct plan *plan, const uv_process_options_t *options,
                        const char *directory) {
  char *program = NULL;
  int error = gy_find_program(options, directory, &program);
  if (error)
    return error;
  char *name_alone[] = {(char *)options->file, NULL};
  struct gy_command command = {
      .batch_file = gy_is_batch_file(program) ? program : NULL,
      .args = options->args && options->args[0] ? options->args : name_alone,
      .verbatim = options->flags & UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS,
  };
  error = command.batch_file ? plan_interpreter(plan) : gy_to_path(program, &plan->program);
  if (!error)
    error = plan_line(plan, &command);
  gy_free(program);
  return error;
}

static DWORD ask_short_path(const void *path, WCHAR *buffer, DWORD room) {
  return GetShortPathNameW(path, buffer, room);
}

/* A process can't start in a directory past MAX_PATH, but its 8.3 form may be short enough. */
static int plan_directory(struct plan *plan, const char *directory) {
  int error = gy_to_wide(directory, &plan->directory);
  if (error || wcslen(plan->directory) < MAX_PATH - 1)
    return error;
  gy_free(plan->directory);
  plan->directory = NULL;
  WCHAR *path = NULL;
  char *shorter = NULL;
  error = gy_to_path(directory, &path);
  if (!error)
    error = gy_ask_for_text(ask_short_path, path, &shorter);
  if (!error) {
    gy_strip_prefix(shorter);
    error = gy_to_wide(shorter, &plan->directory);
  }
  gy_free(shorter);
  gy_free(path);
  return !error && wcslen(plan->directory) >= MAX_PATH - 1 ? UV_ENAMETOOLONG : error;
}

static int plan_paths(struct plan *plan, const uv_process_options_t *options) {
  char *directory = NULL;
  int error = gy_full_path(options->cwd ? options->cwd : ".", &directory);
  if (!error)
    error = plan_program(plan, options, directory);
  if (!error && options->cwd)
    error = plan_directory(plan, directory);
  gy_free(directory);
  return error;
}

/* A child that is handed our descriptors may be handed our console, and needs to be on it. */
static bool may_share_console(const uv_process_options_t *options) {
  for (int i = 0; i < options->stdio_count; i++)
    if (options->stdio[i].flags & (UV_INHERIT_FD | UV_INHERIT_STREAM))
      return true;
  return false;
}

static void plan_windows(struct plan *plan, const uv_process_options_t *options, bool has_pty) {
  unsigned flags = options->flags;
  plan->flags = CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  if (!has_pty && flags & UV_PROCESS_DETACHED)
    plan->flags |= DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP;
  else if (!has_pty && flags & (UV_PROCESS_WINDOWS_HIDE | UV_PROCESS_WINDOWS_HIDE_CONSOLE) &&
           !may_share_console(options))
    plan->flags |= CREATE_NO_WINDOW;
  bool hidden = flags & (UV_PROCESS_WINDOWS_HIDE | UV_PROCESS_WINDOWS_HIDE_GUI);
  plan->startup.StartupInfo.cb = sizeof plan->startup;
  plan->startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES | (hidden ? STARTF_USESHOWWINDOW : 0);
  plan->startup.StartupInfo.wShowWindow = SW_HIDE;
}

static int plan_pseudoconsole(struct plan *plan, void *console) {
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(NULL, 1, 0, &size);
  LPPROC_THREAD_ATTRIBUTE_LIST list = gy_malloc(size);
  if (!list || !InitializeProcThreadAttributeList(list, 1, 0, &size)) {
    gy_free(list);
    return UV_ENOMEM;
  }
  plan->startup.lpAttributeList = list;
  return gy_check(UpdateProcThreadAttribute(list, 0, PSEUDOCONSOLE_ATTRIBUTE, console,
                                            sizeof console, NULL, NULL));
}

/* An inheritable handle for one descriptor. With NULL the child's console fills the place. */
static int lend(const struct gy_launch *launch, int index, HANDLE *lent) {
  gy_fd_t fd = launch->stdio[index];
  HANDLE self = GetCurrentProcess();
  if (fd != GY_NO_FD)
    return gy_check(fd == launch->terminal || DuplicateHandle(self, gy_fd_handle(fd), self, lent, 0,
                                                              TRUE, DUPLICATE_SAME_ACCESS));
  if (index >= GY_STANDARD_STREAMS)
    return 0;
  SECURITY_ATTRIBUTES inheritable = {sizeof inheritable, NULL, TRUE};
  HANDLE nothing = CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, GY_SHARE_ALL, &inheritable,
                               OPEN_EXISTING, 0, NULL);
  if (nothing == INVALID_HANDLE_VALUE)
    return gy_last_error();
  *lent = nothing;
  return 0;
}

/* The C runtime's table of descriptors: their count, a byte of flags each, then their handles. */
static void write_descriptors(BYTE *table, const HANDLE *lent, int count) {
  enum { IS_OPEN = 0x01, IS_PIPE = 0x08, IS_DEVICE = 0x40 };
  memcpy(table, &count, sizeof count);
  BYTE *flags = table + sizeof count;
  for (int i = 0; i < count; i++) {
    HANDLE handle = lent[i] ? lent[i] : INVALID_HANDLE_VALUE;
    DWORD type = lent[i] ? GetFileType(handle) : FILE_TYPE_UNKNOWN;
    flags[i] = (BYTE)((lent[i] ? IS_OPEN : 0) | (type == FILE_TYPE_PIPE ? IS_PIPE : 0) |
                      (type == FILE_TYPE_CHAR ? IS_DEVICE : 0));
    memcpy(flags + count + ((size_t)i * sizeof handle), &handle, sizeof handle);
  }
}

/* A child gets every inheritable handle, so spawns take turns, lest one get another's pipes. */
static int carry_out(struct plan *plan, const struct gy_launch *launch, HANDLE *lent,
                     PROCESS_INFORMATION *process) {
  static SRWLOCK lock = SRWLOCK_INIT;
  STARTUPINFOW *startup = &plan->startup.StartupInfo;
  int error = 0;
  AcquireSRWLockExclusive(&lock);
  for (int i = 0; i < launch->stdio_count && !error; i++)
    error = lend(launch, i, &lent[i]);
  if (!error) {
    write_descriptors(startup->lpReserved2, lent, launch->stdio_count);
    startup->hStdInput = lent[0];
    startup->hStdOutput = lent[1];
    startup->hStdError = lent[2];
    error = gy_check(CreateProcessW(plan->program, plan->line, NULL, NULL, TRUE, plan->flags,
                                    plan->environment, plan->directory, startup, process));
  }
  for (int i = 0; i < launch->stdio_count; i++)
    if (lent[i])
      CloseHandle(lent[i]);
  ReleaseSRWLockExclusive(&lock);
  return error;
}

static void free_plan(struct plan *plan) {
  if (plan->startup.lpAttributeList)
    DeleteProcThreadAttributeList(plan->startup.lpAttributeList);
  gy_free(plan->startup.lpAttributeList);
  gy_free(plan->startup.StartupInfo.lpReserved2);
  gy_free(plan->program);
  gy_free(plan->line);
  gy_free(plan->directory);
  gy_free(plan->environment);
}

int gy_create_process(const struct gy_launch *launch, PROCESS_INFORMATION *process) {
  const uv_process_options_t *options = launch->options;
  size_t count = (size_t)launch->stdio_count;
  if (options->flags & (UV_PROCESS_SETUID | UV_PROCESS_SETGID) || count > MOST_DESCRIPTORS)
    return UV_ENOTSUP;
  struct plan plan = {0};
  STARTUPINFOW *startup = &plan.startup.StartupInfo;
  startup->cbReserved2 = (WORD)(sizeof(int) + (count * (1 + sizeof(HANDLE))));
  startup->lpReserved2 = gy_malloc(startup->cbReserved2);
  HANDLE *lent = gy_calloc(count, sizeof(HANDLE));
  bool has_pty = launch->terminal != GY_NO_FD;
  plan_windows(&plan, options, has_pty);
  int error = lent && startup->lpReserved2 ? plan_paths(&plan, options) : UV_ENOMEM;
  if (!error && options->env)
    error = gy_environment_block(options->env, &plan.environment);
  if (!error && has_pty)
    error = plan_pseudoconsole(&plan, gy_pty_console(launch->terminal));
  if (!error)
    error = carry_out(&plan, launch, lent, process);
  gy_free(lent);
  free_plan(&plan);
  return error;
}
