/* Environment variables, and the directories that they name. */
#include "core/basics.h"
#include "core/facts.h"
#include "core/memory.h"
#include "unix/descriptor.h"

#include <stdlib.h>
#include <string.h>

int uv_os_environ(uv_env_item_t **envitems, int *count) {
  return gy_pack_environment(environ, envitems, count);
}

int uv_os_getenv(const char *name, char *buffer, size_t *size) {
  if (!name || !buffer || !size || *size == 0)
    return UV_EINVAL;
  const char *value = getenv(name);
  return value ? gy_copy_out(value, strlen(value), buffer, size) : UV_ENOENT;
}

int uv_os_setenv(const char *name, const char *value) {
  return name && value ? gy_result(setenv(name, value, 1)) : UV_EINVAL;
}

int uv_os_unsetenv(const char *name) {
  return name ? gy_result(unsetenv(name)) : UV_EINVAL;
}

int uv_os_homedir(char *buffer, size_t *size) {
  return gy_home_directory("HOME", buffer, size);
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
