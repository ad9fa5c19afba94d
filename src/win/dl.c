/* Loading DLLs. */
#include "core/dl.h"

#include "core/basics.h"
#include "core/memory.h"
#include "win/path.h"

#include <stdio.h>
#include <string.h>

/* "subject: what the system says". Its words may hold a %1 that stands for the subject. */
static int fail(uv_lib_t *lib, const char *subject, DWORD error) {
  WCHAR words[512];
  DWORD flags =
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
  DWORD count = FormatMessageW(flags, NULL, error, 0, words, GY_COUNT(words), NULL);
  while (count > 0 && words[count - 1] == L' ')
    count--;
  char number[32];
  snprintf(number, sizeof number, "error %lu", error);
  char *reason = NULL;
  if (count > 0 && gy_from_wide(words, count, &reason) == 0)
    for (char *at = reason; (at = strstr(at, "%1"));)
      memcpy(at, "It", 2); /* NOLINT(bugprone-not-null-terminated-result): within a string */
  char *message = gy_concat(subject, ": ", reason ? reason : number);
  gy_dl_set_message(lib, message ? message : number);
  gy_free(message);
  gy_free(reason);
  return -1;
}

/* A bare name is searched for. With a path, the DLL's own imports are looked for beside it. */
int uv_dlopen(const char *filename, uv_lib_t *lib) {
  *lib = (uv_lib_t){0};
  if (!filename) {
    HMODULE program = NULL;
    GetModuleHandleExW(0, NULL, &program);
    lib->handle = program;
    return 0;
  }
  bool has_path = gy_last_part(filename) != filename;
  WCHAR *name = NULL;
  int error = has_path ? gy_to_path(filename, &name) : gy_to_wide(filename, &name);
  if (error)
    return fail(lib, filename, error == UV_ENOMEM ? ERROR_OUTOFMEMORY : ERROR_INVALID_NAME);
  DWORD usual = 0;
  SetThreadErrorMode(SEM_FAILCRITICALERRORS, &usual); /* no message box for a damaged file */
  lib->handle = LoadLibraryExW(name, NULL, has_path ? LOAD_WITH_ALTERED_SEARCH_PATH : 0);
  DWORD refusal = GetLastError();
  SetThreadErrorMode(usual, NULL);
  gy_free(name);
  return lib->handle ? 0 : fail(lib, filename, refusal);
}

int uv_dlsym(uv_lib_t *lib, const char *name, void **ptr) {
  *ptr = (void *)(uintptr_t)GetProcAddress(lib->handle, name);
  return *ptr ? 0 : fail(lib, name, GetLastError());
}

void uv_dlclose(uv_lib_t *lib) {
  gy_dl_set_message(lib, NULL);
  if (lib->handle)
    FreeLibrary(lib->handle);
  lib->handle = NULL;
}
