/* What the loop and the pool need of the process that they run in. */
#include "core/os_thread.h"
#include "win/win.h"

#include <io.h>
#include <stdlib.h>

void gy_os_yield(void) {
  SwitchToThread();
}

int gy_os_at_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void)) {
  (void)before;
  (void)in_parent;
  (void)in_child;
  return 0;
}

int gy_os_check_fork(void) {
  return UV_ENOSYS;
}

int gy_os_check_profiler_signal(int signum) {
  (void)signum;
  return UV_ENOSYS;
}

bool gy_os_block_profiler(bool block) {
  (void)block;
  return false;
}

/* The C runtime's copy of the environment misses what uv_os_setenv sets. */
const char *gy_os_setting(const char *name) {
  static _Thread_local char value[4 * MAX_PATH];
  size_t size = sizeof value;
  return uv_os_getenv(name, value, &size) == 0 && size ? value : NULL;
}

static void start_winsock(void) {
  WSADATA facts;
  /* After a failure every socket call says WSANOTINITIALISED. */
  (void)WSAStartup(MAKEWORD(2, 2), &facts);
}

void gy_start_winsock(void) {
  static uv_once_t once = UV_ONCE_INIT;
  uv_once(&once, start_winsock);
}

void gy_stay_loaded(void) {
  static char inside;
  HMODULE module;
  (void)GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                           (const void *)&inside, &module);
}

gy_any_function gy_find_function(const WCHAR *library, const char *name) {
  return (gy_any_function)GetProcAddress(GetModuleHandleW(library), name);
}

#ifdef _UCRT
static void ignore_invalid_parameter(const wchar_t *expression, const wchar_t *function,
                                     const wchar_t *file, unsigned line, uintptr_t reserved) {
  (void)expression;
  (void)function;
  (void)file;
  (void)line;
  (void)reserved;
}

/* The Universal C Runtime would end the process for a descriptor that is not open. */
static intptr_t look_up_file(uv_file file) {
  _invalid_parameter_handler usual =
      _set_thread_local_invalid_parameter_handler(ignore_invalid_parameter);
  intptr_t handle = _get_osfhandle(file);
  _set_thread_local_invalid_parameter_handler(usual);
  return handle;
}
#else
#define look_up_file _get_osfhandle
#endif

/* A standard stream that the process was started without has the handle -2. */
gy_fd_t gy_win_file_fd(uv_file file) {
  intptr_t handle = file < 0 ? -1 : look_up_file(file);
  return handle > 0 ? (gy_fd_t)handle : GY_NO_FD;
}
