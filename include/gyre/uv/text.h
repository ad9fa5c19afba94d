/* Between UTF-16 and WTF-8, which is UTF-8 that may hold lone surrogates. */
#ifndef GYRE_UV_TEXT_H
#define GYRE_UV_TEXT_H

#include "base.h"

GY_BEGIN_DECLS

/* A negative utf16_len means that the text ends with a zero. */
UV_EXTERN size_t uv_utf16_length_as_wtf8(const uint16_t *utf16, ssize_t utf16_len);
/* Allocates the result when *wtf8_ptr is NULL. */
UV_EXTERN int uv_utf16_to_wtf8(const uint16_t *utf16, ssize_t utf16_len, char **wtf8_ptr,
                               size_t *wtf8_len_ptr);
/* Counts the terminator. Negative if the text is not WTF-8. */
UV_EXTERN ssize_t uv_wtf8_length_as_utf16(const char *wtf8);
UV_EXTERN void uv_wtf8_to_utf16(const char *wtf8, uint16_t *utf16, size_t utf16_len);

GY_END_DECLS

#endif
