#include "win/path.h"

#include "core/memory.h"

#include <string.h>

/* CreateDirectoryW's limit without the prefix, which is the lowest. */
#define PLAIN_LIMIT (MAX_PATH - 12)

static bool has_drive(const char *path) {
  int letter = path[0] | 0x20;
  return letter >= 'a' && letter <= 'z' && path[1] == ':';
}

const char *gy_last_part(const char *path) {
  const char *part = has_drive(path) ? path + 2 : path;
  for (const char *at = part; *at; at++)
    if (gy_is_slash(*at))
      part = at + 1;
  return part;
}

/* The length of "C:" or of "\\server\share". */
static size_t root_length(const char *path) {
  if (has_drive(path))
    return 2;
  size_t length = 0;
  for (int slashes = 0; path[length]; length++)
    if (gy_is_slash(path[length]) && ++slashes == 4)
      break;
  return length;
}

char *gy_path_join(const char *base, const char *path) {
  if (has_drive(path)) {
    if (gy_is_slash(path[2]) || !has_drive(base) || (base[0] | 0x20) != (path[0] | 0x20))
      return gy_strdup(path);
    path += 2;
  }
  if (!gy_is_slash(path[0]))
    return gy_concat(base, gy_is_slash(base[strlen(base) - 1]) ? "" : "\\", path);
  if (gy_is_slash(path[1]))
    return gy_strdup(path);
  char *root = gy_strndup(base, root_length(base));
  char *joined = root ? gy_concat(root, path, "") : NULL;
  gy_free(root);
  return joined;
}

static DWORD ask_full_path(const void *path, WCHAR *buffer, DWORD room) {
  return GetFullPathNameW(path, room, buffer, NULL);
}

static bool is_verbatim(const char *path) {
  return strncmp(path, "\\\\?\\", 4) == 0;
}

static int normalize(const char *path, char **full) {
  *full = NULL;
  if (!*path) {
    SetLastError(ERROR_PATH_NOT_FOUND);
    return UV_ENOENT;
  }
  WCHAR *given = NULL;
  int error = gy_to_wide(path, &given);
  if (!error)
    error = gy_ask_for_text(ask_full_path, given, full);
  gy_free(given);
  return error;
}

int gy_full_path(const char *path, char **full) {
  int error = normalize(path, full);
  if (!error)
    gy_strip_prefix(*full);
  return error;
}

static char *make_verbatim(const char *full) {
  if (has_drive(full))
    return gy_concat("\\\\?\\", full, "");
  bool is_device = (full[2] == '.' || full[2] == '?') && full[3] == '\\';
  return is_device ? gy_concat("\\\\?", full + 3, "") : gy_concat("\\\\?\\UNC", full + 1, "");
}

int gy_to_path(const char *path, WCHAR **wide) {
  *wide = NULL;
  if (is_verbatim(path))
    return gy_to_wide(path, wide);
  char *full = NULL;
  int error = normalize(path, &full);
  if (error)
    return error;
  if (strlen(full) >= PLAIN_LIMIT) {
    char *plain = full;
    full = make_verbatim(plain);
    gy_free(plain);
  }
  error = full ? gy_to_wide(full, wide) : UV_ENOMEM;
  gy_free(full);
  return error;
}

bool gy_strip_prefix(char *path) {
  if (!is_verbatim(path) && strncmp(path, "\\??\\", 4) != 0)
    return false;
  if (has_drive(path + 4))
    memmove(path, path + 4, strlen(path + 4) + 1);
  else if (_strnicmp(path + 4, "UNC\\", 4) == 0)
    memmove(path + 1, path + 7, strlen(path + 7) + 1);
  else
    return false;
  return true;
}

void gy_trim_slash(char *path) {
  size_t length = strlen(path);
  if (length > (has_drive(path) ? 3U : 1U) && gy_is_slash(path[length - 1]))
    path[length - 1] = '\0';
}

static DWORD ask_final_path(const void *file, WCHAR *buffer, DWORD room) {
  return GetFinalPathNameByHandleW(*(const HANDLE *)file, buffer, room, VOLUME_NAME_DOS);
}

int gy_final_path(HANDLE file, char **path) {
  int error = gy_ask_for_text(ask_final_path, &file, path);
  if (!error)
    gy_strip_prefix(*path);
  return error;
}

/* This call says that the path was cut, but not how long it is. */
static DWORD ask_program(const void *unused, WCHAR *buffer, DWORD room) {
  (void)unused;
  DWORD length = GetModuleFileNameW(NULL, buffer, room);
  return length < room ? length : 2 * room;
}

int gy_program_path(char **path) {
  int error = gy_ask_for_text(ask_program, NULL, path);
  if (!error)
    gy_strip_prefix(*path);
  return error;
}
