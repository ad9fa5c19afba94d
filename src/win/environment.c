/* Environment variables, and the temporary directory that they name. These are the process's own,
 * which children inherit, and not the C runtime's copy. */
#include "core/facts.h"
#include "core/memory.h"
#include "core/os_system.h"
#include "win/process.h"

#include <string.h>
#include <wchar.h>

static DWORD ask_variable(const void *name, WCHAR *buffer, DWORD room) {
  return GetEnvironmentVariableW(name, buffer, room);
}

int gy_get_variable(const char *name, char **value) {
  WCHAR *wide = NULL;
  *value = NULL;
  int error = gy_to_wide(name, &wide);
  if (!error)
    error = gy_ask_for_text(ask_variable, wide, value);
  gy_free(wide);
  return error;
}

int gy_os_getenv(const char *name, char *buffer, size_t *size) {
  char *value = NULL;
  int error = gy_get_variable(name, &value);
  return gy_hand_out(error, value, buffer, size);
}

int gy_os_setenv(const char *name, const char *value) {
  WCHAR *wide_name = NULL;
  WCHAR *wide_value = NULL;
  int error = *name && !strchr(name + 1, '=') ? gy_to_wide(name, &wide_name) : UV_EINVAL;
  if (!error && value)
    error = gy_to_wide(value, &wide_value);
  if (!error)
    error = gy_check(SetEnvironmentVariableW(wide_name, wide_value));
  gy_free(wide_name);
  gy_free(wide_value);
  return error == UV_ENOENT && !value ? 0 : error;
}

/* Names that begin with '=' hold each drive's directory, and are not the user's. */
static int pack_block(const WCHAR *block, uv_env_item_t **envitems, int *count) {
  size_t units = 0;
  size_t entries = 0;
  for (; block[units]; entries++)
    units += wcslen(block + units) + 1;
  char *text = NULL;
  char **variables = gy_calloc(entries + 1, sizeof(char *));
  int error = variables ? gy_from_wide(block, (ssize_t)units, &text) : UV_ENOMEM;
  if (!error) {
    size_t kept = 0;
    for (char *entry = text; *entry; entry += strlen(entry) + 1)
      if (*entry != '=')
        variables[kept++] = entry;
    error = gy_pack_environment(variables, envitems, count);
  }
  gy_free(text);
  gy_free(variables);
  return error;
}

int gy_os_environ(uv_env_item_t **envitems, int *count) {
  WCHAR *block = GetEnvironmentStringsW();
  if (!block)
    return UV_ENOMEM;
  int error = pack_block(block, envitems, count);
  FreeEnvironmentStringsW(block);
  return error;
}

static DWORD ask_temporary_directory(const void *unused, WCHAR *buffer, DWORD room) {
  (void)unused;
  return GetTempPathW(room, buffer);
}

int uv_os_tmpdir(char *buffer, size_t *size) {
  char *path = NULL;
  int error = gy_ask_for_text(ask_temporary_directory, NULL, &path);
  if (!error)
    gy_trim_slash(path);
  return gy_hand_out(error, path, buffer, size);
}
