/* The fixture's dealings with Windows. */
#include "support.h"
#include "support/system.h"

#include <stdio.h>
#include <wchar.h>

enum { PATH_UNITS = 4096 };

static WCHAR program[PATH_UNITS];
static WCHAR scratch[PATH_UNITS];
static HANDLE watchdog;

bool under_wine(void) {
  return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != NULL;
}

void set_environment(const char *name, const char *value) {
  /* The C runtime has a copy, in which an empty value removes the variable. */
  assert_ok(_putenv_s(name, value ? value : ""));
  assert_ok(value ? uv_os_setenv(name, value) : uv_os_unsetenv(name));
}

/* Files, pipes and sockets. The system makes events and threads as it pleases. */
int count_descriptors(void) {
  int count = 0;
  for (UINT_PTR handle = 4; handle <= 1024; handle += 4) {
    DWORD type = GetFileType((HANDLE)handle);
    count += type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
  }
  return count;
}

static void CALLBACK report_hang(UNUSED void *unused, UNUSED BOOLEAN expired) {
  (void)fprintf(stderr, "[  FAILED  ] %s hung\n", running_test);
  (void)fflush(stderr);
  TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

void set_watchdog(unsigned timeout_s) {
  if (watchdog)
    assert_true(DeleteTimerQueueTimer(NULL, watchdog, INVALID_HANDLE_VALUE));
  watchdog = NULL;
  if (timeout_s)
    assert_true(CreateTimerQueueTimer(&watchdog, NULL, report_hang, NULL, timeout_s * 1000, 0,
                                      WT_EXECUTEINTIMERTHREAD));
}

void locate_program(UNUSED const char *argv0) {
  assert_in_range(GetModuleFileNameW(NULL, program, PATH_UNITS), 1, PATH_UNITS - 1);
}

int run_program(const char *first, const char *second) {
  WCHAR line[PATH_UNITS];
  STARTUPINFOW startup = {.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION child;
  DWORD status;
  assert_true(swprintf(line, PATH_UNITS, L"test %hs %hs", first, second) > 0);
  (void)fflush(NULL);
  assert_true(CreateProcessW(program, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child));
  /* The child has a watchdog of its own. */
  set_watchdog(0);
  WaitForSingleObject(child.hProcess, INFINITE);
  assert_true(GetExitCodeProcess(child.hProcess, &status));
  CloseHandle(child.hProcess);
  CloseHandle(child.hThread);
  return (int)status;
}

void enter_scratch_directory(void) {
  DWORD length = GetTempPathW(PATH_UNITS, scratch);
  assert_true(swprintf(scratch + length, PATH_UNITS - length, L"gyre-test-%lu-%lu",
                       GetCurrentProcessId(), (unsigned long)uv_hrtime()) > 0);
  assert_true(CreateDirectoryW(scratch, NULL));
  assert_true(SetCurrentDirectoryW(scratch));
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as a test's own tree */
static void remove_tree(WCHAR path[PATH_UNITS]) {
  DWORD attributes = GetFileAttributesW(path);
  size_t length = wcslen(path);
  WIN32_FIND_DATAW entry;
  SetFileAttributesW(path, FILE_ATTRIBUTE_NORMAL);
  if (!(attributes & FILE_ATTRIBUTE_DIRECTORY)) {
    assert_true(DeleteFileW(path));
    return;
  }
  (void)swprintf(path + length, PATH_UNITS - length, L"\\*");
  HANDLE search = attributes & FILE_ATTRIBUTE_REPARSE_POINT ? NULL : FindFirstFileW(path, &entry);
  for (bool more = search && search != INVALID_HANDLE_VALUE; more;
       more = FindNextFileW(search, &entry)) {
    (void)swprintf(path + length, PATH_UNITS - length, L"\\%ls", entry.cFileName);
    if (wcscmp(entry.cFileName, L".") && wcscmp(entry.cFileName, L".."))
      remove_tree(path);
  }
  if (search)
    FindClose(search);
  path[length] = 0;
  assert_true(RemoveDirectoryW(path));
}

void remove_scratch_directory(void) {
  static WCHAR path[PATH_UNITS];
  assert_true(SetCurrentDirectoryW(L"\\"));
  (void)swprintf(path, PATH_UNITS, L"\\\\?\\%ls", scratch);
  remove_tree(path);
}

const char *new_pipe_name(void) {
  enum { SIZE = 64 };
  static unsigned serial;
  char *name = fixture_alloc(SIZE);
  (void)snprintf(name, SIZE, "\\\\.\\pipe\\gyre-test-%lu-%u", GetCurrentProcessId(), serial++);
  return name;
}

void pipe_pair(uv_loop_t *loop, bool ipc, uv_stream_t *ends[2]) {
  const char *name = new_pipe_name();
  HANDLE handles[2];
  handles[0] = CreateNamedPipeA(name, PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED, 0, 1, 1 << 16,
                                1 << 16, 0, NULL);
  handles[1] = CreateFileA(name, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING,
                           FILE_FLAG_OVERLAPPED, NULL);
  for (int i = 0; i < 2; i++) {
    uv_pipe_t *end = NEW(uv_pipe_t);
    assert_ok(uv_pipe_init(loop, end, ipc));
    assert_ok(uv_pipe_open(end, uv_open_osfhandle(handles[i])));
    ends[i] = STREAM(end);
  }
}
