/* WTF-8 for the program, UTF-16 for the system. */
#include "core/memory.h"
#include "win/win.h"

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
