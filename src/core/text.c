/* Between UTF-16 and WTF-8. */
#include "core/text.h"
#include "core/memory.h"

#include <uv.h>

enum {
  HIGH_SURROGATE = 0xD800,
  LOW_SURROGATE = 0xDC00,
  SURROGATE_BITS = 0x3FF,
  FIRST_PAIRED = 0x10000,
  LAST_CODE_POINT = 0x10FFFF,
};

/* By the number of bytes that follow the first: that byte's mark, and the least code point. */
static const uint8_t lead_mark[] = {0x00, 0xC0, 0xE0, 0xF0};
static const int32_t least_code_point[] = {0, 0x80, 0x800, FIRST_PAIRED};

int32_t gy_wtf8_next(const char **text) {
  uint8_t lead = (uint8_t)*(*text)++;
  if (lead < 0x80)
    return lead;
  if (lead < 0xC0)
    return -1;
  int following = 1 + (lead >= 0xE0) + (lead >= 0xF0);
  int32_t code_point = lead - lead_mark[following];
  for (int i = 0; i < following; i++) {
    if ((**text & 0xC0) != 0x80)
      return -1;
    code_point = code_point << 6 | (*(*text)++ & 0x3F);
  }
  bool valid = code_point >= least_code_point[following] && code_point <= LAST_CODE_POINT;
  return valid ? code_point : -1;
}

ssize_t uv_wtf8_length_as_utf16(const char *wtf8) {
  ssize_t units = 1;
  while (*wtf8) {
    int32_t code_point = gy_wtf8_next(&wtf8);
    if (code_point < 0)
      return -1;
    units += code_point >= FIRST_PAIRED ? 2 : 1;
  }
  return units;
}

void uv_wtf8_to_utf16(const char *wtf8, uint16_t *utf16, size_t utf16_len) {
  if (utf16_len == 0)
    return;
  const uint16_t *last = utf16 + utf16_len - 1;
  while (*wtf8 && utf16 < last) {
    int32_t code_point = gy_wtf8_next(&wtf8);
    if (code_point < FIRST_PAIRED) {
      *utf16++ = code_point < 0 ? 0xFFFD : (uint16_t)code_point;
    } else if (last - utf16 >= 2) {
      *utf16++ = (uint16_t)(HIGH_SURROGATE + ((code_point - FIRST_PAIRED) >> 10));
      *utf16++ = (uint16_t)(LOW_SURROGATE + (code_point & SURROGATE_BITS));
    } else {
      break;
    }
  }
  *utf16 = 0;
}

static bool is_half(int32_t unit, int32_t half) {
  return (unit & ~SURROGATE_BITS) == half;
}

/* Writes the bytes that fit in `room`, and returns how many there are in all. */
static size_t encode(const uint16_t *utf16, ssize_t count, char *wtf8, size_t room) {
  size_t length = 0;
  for (ssize_t i = 0; count < 0 ? utf16[i] != 0 : i < count; i++) {
    int32_t code_point = utf16[i];
    if (is_half(code_point, HIGH_SURROGATE) && i + 1 != count &&
        is_half(utf16[i + 1], LOW_SURROGATE))
      code_point =
          FIRST_PAIRED + ((code_point & SURROGATE_BITS) << 10) + (utf16[++i] & SURROGATE_BITS);

    int following = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= FIRST_PAIRED);
    if (length < room)
      wtf8[length] = (char)(lead_mark[following] | code_point >> 6 * following);
    for (length++; following-- > 0; length++)
      if (length < room)
        wtf8[length] = (char)(0x80 | (code_point >> 6 * following & 0x3F));
  }
  return length;
}

size_t uv_utf16_length_as_wtf8(const uint16_t *utf16, ssize_t utf16_len) {
  return encode(utf16, utf16_len, NULL, 0);
}

int uv_utf16_to_wtf8(const uint16_t *utf16, ssize_t utf16_len, char **wtf8_ptr,
                     size_t *wtf8_len_ptr) {
  bool has_buffer = wtf8_ptr && *wtf8_ptr;
  if (has_buffer && !wtf8_len_ptr)
    return UV_EINVAL;
  size_t room = has_buffer ? *wtf8_len_ptr : uv_utf16_length_as_wtf8(utf16, utf16_len);
  size_t length = room;
  if (wtf8_ptr) {
    char *wtf8 = has_buffer ? *wtf8_ptr : gy_malloc(room + 1);
    if (!wtf8)
      return UV_ENOMEM;
    length = encode(utf16, utf16_len, wtf8, room);
    wtf8[length < room ? length : room] = '\0';
    *wtf8_ptr = wtf8;
  }
  if (wtf8_len_ptr)
    *wtf8_len_ptr = length;
  return length > room ? UV_ENOBUFS : 0;
}
