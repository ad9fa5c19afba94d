/* The example server's parser keeps its header's promises, however the bytes are cut up. */
#include "../../examples/http-server/request.h"
#include "fuzz.h"

static enum http_status parse_start(const char *input, size_t size, struct http_request *request) {
  char *copy = memcpy(allocate(size), input, size);
  enum http_status status = http_parse_request(copy, size, request);
  free(copy);
  return status;
}

static void check_path(const char *path) {
  require(path[0] == '/' && memchr(path, 0, HTTP_MAX_PATH));
  for (const char *at = path; *at; at++) {
    require((unsigned char)*at >= ' ' && *at != 0x7f && *at != '\\');
    size_t dots = *at == '/' ? strspn(at + 1, ".") : 0;
    require(dots == 0 || dots > 2 || (at[dots + 1] && at[dots + 1] != '/'));
  }
}

FUZZ_TARGET(http) {
  struct http_request request;
  struct http_request again;
  enum http_status status = parse_start(input, size, &request);
  require(status != HTTP_INCOMPLETE || size < HTTP_MAX_HEAD);
  enum http_status earlier = parse_start(input, size * 2 / 3, &again);
  require(earlier == HTTP_INCOMPLETE || earlier == status);
  if (status != HTTP_OK) {
    require(!request.keep_alive);
    return;
  }
  check_path(request.path);
  require(request.length <= size && request.length <= HTTP_MAX_HEAD);
  require(parse_start(input, request.length - 1, &again) == HTTP_INCOMPLETE);
  require(parse_start(input, request.length, &again) == HTTP_OK);
  require(again.length == request.length && strcmp(again.path, request.path) == 0);
  /* A body would be taken for the next request. */
  const char *encoding = strcasestr(input, "\ntransfer-encoding:");
  require(!encoding || encoding + 1 >= input + request.length);
}
