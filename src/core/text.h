/* Decoding text, and the form of a host name that resolvers take. Pure functions. */
#ifndef GY_CORE_TEXT_H
#define GY_CORE_TEXT_H

#include <stdbool.h>
#include <stdint.h>

/* Takes one code point, which may be a surrogate, from a terminated string. Returns -1 if what
 * stands there is not the shortest encoding of one. It never reads past the terminator. */
int32_t gy_wtf8_next(const char **text);

static inline bool gy_is_surrogate(int32_t code_point) {
  return code_point >= 0xD800 && code_point <= 0xDFFF;
}

enum { GY_HOST_NAME_SIZE = 256 };

/* Writes a UTF-8 host name with each label that is not ASCII as "xn--" and its Punycode. Returns
 * the length, or UV_EINVAL if the name is empty, is not UTF-8, or doesn't fit. */
int gy_host_name_to_ascii(const char *name, char ascii[GY_HOST_NAME_SIZE]);

#endif
