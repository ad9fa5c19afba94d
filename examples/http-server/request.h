/* The parser of HTTP/1 requests: a pure function, with no I/O and no allocation. */
#ifndef HTTP_REQUEST_H
#define HTTP_REQUEST_H

#include <stdbool.h>
#include <stddef.h>

enum {
  HTTP_MAX_HEAD = 8192, /* the request line and the header fields together */
  HTTP_MAX_PATH = 1024, /* decoded, with its terminator */
};

enum http_status {
  HTTP_INCOMPLETE = 0,
  HTTP_OK = 200,
  HTTP_MOVED = 301,
  HTTP_BAD_REQUEST = 400,
  HTTP_FORBIDDEN = 403,
  HTTP_NOT_FOUND = 404,
  HTTP_BAD_METHOD = 405,
  HTTP_HAS_BODY = 413,
  HTTP_PATH_TOO_LONG = 414,
  HTTP_HEAD_TOO_LONG = 431,
  HTTP_SERVER_ERROR = 500,
  HTTP_UNAVAILABLE = 503,
  HTTP_BAD_VERSION = 505,
};

struct http_request {
  size_t length; /* how much of the input it took */
  bool head_only;
  bool keep_alive;
  /* Decoded. It starts with a slash, and has no "." or ".." segment, no backslash and no control
   * character. */
  char path[HTTP_MAX_PATH];
};

/* Parses the request at the start of `input`. Returns HTTP_OK, HTTP_INCOMPLETE (only for less than
 * HTTP_MAX_HEAD bytes), or the status to refuse it with; then `keep_alive` is false. */
enum http_status http_parse_request(const char *input, size_t size, struct http_request *request);

/* Whether `text` is `word`, which is in lower case, but for the case of ASCII letters. */
bool http_is_word(const char *text, size_t length, const char *word);

#endif
