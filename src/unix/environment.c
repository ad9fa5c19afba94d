/* Environment variables, and the temporary directory that they name. */
#include "core/basics.h"
#include "core/facts.h"
#include "core/memory.h"
#include "core/os_system.h"
#include "unix/descriptor.h"

#include <stdlib.h>
#include <string.h>

int gy_os_environ(uv_env_item_t **envitems, int *count) {
  return gy_pack_environment(environ, envitems, count);
}

int gy_os_getenv(const char *name, char *buffer, size_t *size) {
  const char *value = getenv(name);
  return value ? gy_copy_out(value, strlen(value), buffer, size) : UV_ENOENT;
}

int gy_os_setenv(const char *name, const char *value) {
  return gy_result(value ? setenv(name, value, 1) : unsetenv(name));
}

int uv_os_tmpdir(char *buffer, size_t *size) {
  static const char *const names[] = {"TMPDIR", "TMP", "TEMP", "TEMPDIR"};
  const char *path = NULL;
  for (size_t i = 0; !path && i < GY_COUNT(names); i++)
    path = getenv(names[i]);
  if (!path)
    path = "/tmp";
  size_t length = strlen(path);
  if (length > 1 && path[length - 1] == '/')
    length--;
  return gy_copy_out(path, length, buffer, size);
}
