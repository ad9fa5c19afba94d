#include "win/path.h"

#include "core/memory.h"

#include <string.h>

/* CreateDirectoryW's limit without the prefix, which is the lowest. */
#define PLAIN_LIMIT (MAX_PATH - 12)

char *gy_concat(const char *first, const char *second, const char *third) {
  size_t sizes[] = {strlen(first), strlen(second), strlen(third) + 1};
  char *text = gy_malloc(sizes[0] + sizes[1] + sizes[2]);
  if (text) {
    memcpy(text, first, sizes[0]);
    memcpy(text + sizes[0], second, sizes[1]);
    memcpy(text + sizes[0] + sizes[1], third, sizes[2]);
  }
  return text;
}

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

int gy_ask_for_text(gy_text_call call, const void *subject, char **text) {
  WCHAR usual[MAX_PATH];
  WCHAR *buffer = usual;
  WCHAR *large = NULL;
  int error = 0;
  *text = NULL;
  for (DWORD room = MAX_PATH; !error && !*text;) {
    SetLastError(ERROR_SUCCESS);
    DWORD length = call(subject, buffer, room);
    if (length == 0 && GetLastError() != ERROR_SUCCESS) {
      error = gy_last_error();
    } else if (length < room) {
      error = gy_from_wide(buffer, length, text);
    } else {
      room = length + 1;
      gy_free(large);
      buffer = large = gy_malloc(room * sizeof(WCHAR));
      error = large ? 0 : UV_ENOMEM;
    }
  }
  gy_free(large);
  return error;
}

int gy_hand_out(int error, char *text, char *buffer, size_t *size) {
  if (!error)
    error = gy_copy_out(text, strlen(text), buffer, size);
  gy_free(text);
  return error;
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
