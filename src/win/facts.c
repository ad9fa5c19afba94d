/* Facts about this process. */
#include "core/facts.h"

#include "core/list.h"
#include "core/memory.h"
#include "core/os_system.h"
#include "win/fs.h"

#include <lmcons.h>
#include <psapi.h>
#include <string.h>
#include <userenv.h>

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

/* This call says that the path was cut, but not how long it is. */
static DWORD ask_program(const void *unused, WCHAR *buffer, DWORD room) {
  (void)unused;
  DWORD length = GetModuleFileNameW(NULL, buffer, room);
  return length < room ? length : 2 * room;
}

int gy_os_exepath(char *buffer, size_t *size) {
  char *path = NULL;
  int error = gy_ask_for_text(ask_program, NULL, &path);
  if (error)
    return error;
  gy_strip_prefix(path);
  path[GY_MIN(strlen(path), *size - 1)] = '\0';
  return gy_hand_out(0, path, buffer, size);
}

static uv_timeval_t convert_duration(FILETIME time) {
  uint64_t ticks = (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
  return (uv_timeval_t){(long)(ticks / GY_FILE_TICKS_PER_S),
                        (long)(ticks % GY_FILE_TICKS_PER_S / 10)};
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

/* The title is the console's. It is kept here too, for a process that has no console. */
static SRWLOCK title_lock = SRWLOCK_INIT;
static char *own_title;

char **uv_setup_args(int argc, char **argv) {
  (void)argc;
  return argv;
}

static void keep_title(char *title) {
  AcquireSRWLockExclusive(&title_lock);
  gy_free(own_title);
  own_title = title;
  ReleaseSRWLockExclusive(&title_lock);
}

void gy_os_forget_args(void) {
  keep_title(NULL);
}

int gy_os_set_title(const char *title) {
  WCHAR *wide = NULL;
  int error = gy_to_wide(title, &wide);
  if (error)
    return error;
  char *copy = gy_strdup(title);
  if (copy) {
    (void)SetConsoleTitleW(wide);
    keep_title(copy);
  }
  gy_free(wide);
  return copy ? 0 : UV_ENOMEM;
}

static int get_first_title(char *buffer, size_t size) {
  WCHAR title[4096];
  char *path = NULL;
  if (GetConsoleTitleW(title, GY_COUNT(title)))
    return gy_copy_out_wide(title, -1, buffer, &size);
  int error = gy_ask_for_text(ask_program, NULL, &path);
  return gy_hand_out(error, path, buffer, &size);
}

int gy_os_get_title(char *buffer, size_t size) {
  AcquireSRWLockShared(&title_lock);
  int error = own_title ? gy_copy_out(own_title, strlen(own_title), buffer, &size)
                        : get_first_title(buffer, size);
  ReleaseSRWLockShared(&title_lock);
  return error;
}

static DWORD ask_profile(const void *token, WCHAR *buffer, DWORD room) {
  DWORD needed = room;
  if (GetUserProfileDirectoryW(*(const HANDLE *)token, buffer, &needed))
    return (DWORD)lstrlenW(buffer);
  return GetLastError() == ERROR_INSUFFICIENT_BUFFER ? needed : 0;
}

static int pack_user(const char *home, uv_passwd_t *pwd) {
  WCHAR wide[UNLEN + 1];
  char name[(3 * UNLEN) + 1];
  int error = gy_check(GetUserNameW(wide, &(DWORD){GY_COUNT(wide)}));
  if (!error)
    error = gy_copy_out_wide(wide, -1, name, &(size_t){sizeof name});
  if (error)
    return error;
  char *space = gy_malloc(strlen(name) + strlen(home) + 2);
  if (!space)
    return UV_ENOMEM;
  *pwd = (uv_passwd_t){.uid = (unsigned long)-1, .gid = (unsigned long)-1};
  pwd->username = gy_pack_string(&space, name);
  pwd->homedir = gy_pack_string(&space, home);
  return 0;
}

int uv_os_get_passwd(uv_passwd_t *pwd) {
  HANDLE token = NULL;
  int error = pwd ? gy_check(OpenProcessToken(GetCurrentProcess(), TOKEN_READ, &token)) : UV_EINVAL;
  if (error)
    return error;
  char *home = NULL;
  error = gy_ask_for_text(ask_profile, &token, &home);
  CloseHandle(token);
  if (!error)
    error = pack_user(home, pwd);
  gy_free(home);
  return error;
}

/* Users and groups have no numbers. */
int uv_os_get_passwd2(uv_passwd_t *pwd, uv_uid_t uid) {
  (void)pwd;
  (void)uid;
  return UV_ENOTSUP;
}

int uv_os_get_group(uv_group_t *grp, uv_uid_t gid) {
  (void)grp;
  (void)gid;
  return UV_ENOTSUP;
}

int uv_os_homedir(char *buffer, size_t *size) {
  int error = gy_home_directory("USERPROFILE", buffer, size);
  return error == 0 && *size == 0 ? UV_ENOENT : error;
}
