/* What observing needs of Windows. */
#include "core/memory.h"
#include "core/os_observe.h"
#include "win/win.h"

#include <stdio.h>
#include <string.h>

/* A lock keeps readers out as well, so it is on a byte that no file will have. */
int gy_os_claim_file(uv_file file) {
  if (LockFile(gy_file_handle(file), 0, INT32_MAX, 1, 0))
    return 0;
  return GetLastError() == ERROR_LOCK_VIOLATION ? UV_EBUSY : gy_last_error();
}

/* A view of a file need not agree with what WriteFile has written. */
int gy_os_swap_words(uv_file file, uint64_t first, uint64_t second) {
  (void)file;
  (void)first;
  (void)second;
  return UV_ENOTSUP;
}

void gy_os_write_error(const char *text, size_t length) {
  fwrite(text, 1, length, stderr);
  fflush(stderr);
}

void gy_os_without_write_signals(void (*function)(void *), void *arg) {
  function(arg);
}

int gy_os_start_deaf_thread(uv_thread_cb entry, void *arg) {
  uv_thread_t thread;
  int error = uv_thread_create(&thread, entry, arg);
  return error ? error : uv_thread_detach(&thread);
}

/* An export has no size, so only its first byte is known to be its own. */
static void find_export(const char *base, struct gy_symbol *symbol) {
  const IMAGE_NT_HEADERS *headers =
      (const void *)(base + ((const IMAGE_DOS_HEADER *)base)->e_lfanew);
  DWORD place = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress;
  if (!place)
    return;
  const IMAGE_EXPORT_DIRECTORY *exports = (const void *)(base + place);
  const DWORD *functions = (const void *)(base + exports->AddressOfFunctions);
  const DWORD *names = (const void *)(base + exports->AddressOfNames);
  const WORD *ordinals = (const void *)(base + exports->AddressOfNameOrdinals);
  for (DWORD i = 0; i < exports->NumberOfNames; i++)
    if (functions[ordinals[i]] == symbol->offset)
      snprintf(symbol->function, sizeof symbol->function, "%s", base + names[i]);
}

void gy_os_find_symbol(const void *address, struct gy_symbol *symbol) {
  HMODULE module;
  WCHAR path[4 * MAX_PATH];
  char *name;
  if (!GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, address, &module))
    return;
  symbol->offset = (uintptr_t)address - (uintptr_t)module;
  DWORD length = GetModuleFileNameW(module, path, ARRAYSIZE(path));
  if (length && gy_from_wide(path, (ssize_t)length, &name) == 0) {
    const char *slash = strrchr(name, '\\');
    snprintf(symbol->module, sizeof symbol->module, "%s", slash ? slash + 1 : name);
    gy_free(name);
  }
  find_export((const char *)module, symbol);
  FreeLibrary(module);
}
