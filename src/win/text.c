/* WTF-8 for the program, UTF-16 for the system. */
#include "core/memory.h"
#include "win/win.h"

#include <string.h>

int gy_to_wide(const char *text, WCHAR **wide) {
  ssize_t units = uv_wtf8_length_as_utf16(text);
  if (units < 0)
    return UV_EINVAL;
  *wide = gy_malloc((size_t)units * sizeof(WCHAR));
  if (!*wide)
    return UV_ENOMEM;
  uv_wtf8_to_utf16(text, *wide, (size_t)units);
  return 0;
}

int gy_from_wide(const WCHAR *wide, ssize_t count, char **text) {
  *text = NULL;
  return uv_utf16_to_wtf8(wide, count, text, NULL);
}

int gy_copy_out_wide(const WCHAR *wide, ssize_t count, char *buffer, size_t *size) {
  char *text = NULL;
  size_t length = 0;
  int error = uv_utf16_to_wtf8(wide, count, &text, &length);
  if (!error)
    error = gy_copy_out(text, length, buffer, size);
  gy_free(text);
  return error;
}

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
