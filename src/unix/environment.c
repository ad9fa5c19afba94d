/* Environment variables, and the directories that they name. */
#include "core/facts.h"
#include "core/memory.h"
#include "unix/descriptor.h"

#include <stdlib.h>
#include <string.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): no header need have it */

int uv_os_environ(uv_env_item_t **envitems, int *count) {
  if (!envitems || !count)
    return UV_EINVAL;
  *count = 0;
  size_t entries = 0;
  size_t text_size = 0;
  for (; environ && environ[entries]; entries++)
    text_size += strlen(environ[entries]) + 1;
  uv_env_item_t *items = gy_malloc(entries * sizeof(*items) + text_size);
  *envitems = items;
  if (!items)
    return UV_ENOMEM;

  char *space = (char *)(items + entries);
  for (size_t i = 0; i < entries; i++) {
    char *name = gy_pack_string(&space, environ[i]);
    char *equals = strchr(name, '=');
    if (equals) {
      *equals = '\0';
      items[(*count)++] = (uv_env_item_t){name, equals + 1};
    }
  }
  return 0;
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
  int error = uv_os_getenv("HOME", buffer, size);
  if (error != UV_ENOENT)
    return error;
  uv_passwd_t user;
  error = uv_os_get_passwd(&user);
  if (error)
    return error;
  error = gy_copy_out(user.homedir, strlen(user.homedir), buffer, size);
  uv_os_free_passwd(&user);
  return error;
}

int uv_os_tmpdir(char *buffer, size_t *size) {
  static const char *const names[] = {"TMPDIR", "TMP", "TEMP", "TEMPDIR"};
  const char *path = NULL;
  for (size_t i = 0; !path && i < sizeof(names) / sizeof(*names); i++)
    path = getenv(names[i]);
  if (!path)
    path = "/tmp";
  size_t length = strlen(path);
  if (length > 1 && path[length - 1] == '/')
    length--;
  return gy_copy_out(path, length, buffer, size);
}
