/* Facts about this process. */
#include "core/basics.h"
#include "core/memory.h"
#include "core/os_system.h"
#include "win/path.h"

#include <psapi.h>
#include <string.h>

static DWORD ask_directory(const void *unused, WCHAR *buffer, DWORD room) {
  (void)unused;
  return GetCurrentDirectoryW(room, buffer);
}

static int get_directory(char **path) {
  int error = gy_ask_for_text(ask_directory, NULL, path);
  if (!error) {
    gy_strip_prefix(*path);
    gy_trim_slash(*path);
  }
  return error;
}

int gy_os_cwd(char *buffer, size_t *size) {
  char *path = NULL;
  int error = get_directory(&path);
  return gy_hand_out(error, path, buffer, size);
}

/* A path such as "D:file" starts from the directory in the variable "=D:". */
static void note_drive_directory(void) {
  char *path = NULL;
  if (get_directory(&path) == 0 && path[1] == ':')
    (void)uv_os_setenv((char[]){'=', (char)(path[0] & ~0x20), ':', '\0'}, path);
  gy_free(path);
}

/* The directory is kept in its ordinary form, which only a program that is marked longPathAware may
 * make longer than MAX_PATH. */
int gy_os_chdir(const char *path) {
  char *full = NULL;
  WCHAR *wide = NULL;
  int error = gy_full_path(path, &full);
  if (!error)
    error = gy_to_wide(full, &wide);
  if (!error && !SetCurrentDirectoryW(wide))
    error = GetLastError() == ERROR_DIRECTORY ? UV_ENOTDIR : gy_last_error();
  if (!error)
    note_drive_directory();
  gy_free(wide);
  gy_free(full);
  return error;
}

int gy_os_exepath(char *buffer, size_t *size) {
  char *path = NULL;
  int error = gy_program_path(&path);
  if (error)
    return error;
  path[GY_MIN(strlen(path), *size - 1)] = '\0';
  return gy_hand_out(0, path, buffer, size);
}

static uv_timeval_t convert_duration(FILETIME time) {
  uint64_t ticks = gy_ticks(time);
  return (uv_timeval_t){(long)(ticks / GY_TICKS_PER_S), (long)(ticks % GY_TICKS_PER_S / 10)};
}

static int get_times(BOOL(WINAPI *call)(HANDLE, FILETIME *, FILETIME *, FILETIME *, FILETIME *),
                     HANDLE subject, uv_rusage_t *usage) {
  FILETIME life[2];
  FILETIME kernel;
  FILETIME user;
  if (!call(subject, &life[0], &life[1], &kernel, &user))
    return gy_last_error();
  *usage = (uv_rusage_t){.ru_utime = convert_duration(user), .ru_stime = convert_duration(kernel)};
  return 0;
}

int gy_os_rusage(bool thread_only, uv_rusage_t *usage) {
  if (thread_only)
    return get_times(GetThreadTimes, GetCurrentThread(), usage);
  HANDLE self = GetCurrentProcess();
  PROCESS_MEMORY_COUNTERS memory;
  IO_COUNTERS io;
  int error = get_times(GetProcessTimes, self, usage);
  if (error)
    return error;
  if (!GetProcessMemoryInfo(self, &memory, sizeof memory) || !GetProcessIoCounters(self, &io))
    return gy_last_error();
  usage->ru_maxrss = memory.PeakWorkingSetSize / 1024;
  usage->ru_majflt = memory.PageFaultCount;
  usage->ru_inblock = io.ReadOperationCount;
  usage->ru_oublock = io.WriteOperationCount;
  return 0;
}

int gy_os_resident_bytes(size_t *bytes) {
  PROCESS_MEMORY_COUNTERS memory;
  if (!GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory))
    return gy_last_error();
  *bytes = memory.WorkingSetSize;
  return 0;
}
