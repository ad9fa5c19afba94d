#include "request.h"

#include <string.h>

struct span {
  const char *at;
  size_t length;
};

/* What the head says, before it is judged as a whole. */
struct head {
  bool is_http_1_0;
  bool asks_close;
  bool asks_keep_alive;
  bool has_body;
  unsigned hosts;
};

static int lower(char c) {
  return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool http_is_word(const char *text, size_t length, const char *word) {
  if (length != strlen(word))
    return false;
  for (size_t i = 0; i < length; i++)
    if (lower(text[i]) != word[i])
      return false;
  return true;
}

static bool is_word(struct span text, const char *word) {
  return http_is_word(text.at, text.length, word);
}

static bool equals(struct span text, const char *other) {
  return text.length == strlen(other) && memcmp(text.at, other, text.length) == 0;
}

static bool is_control(char c) {
  return (unsigned char)c < ' ' || c == 0x7f;
}

static bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

static bool is_token(struct span text) {
  for (size_t i = 0; i < text.length; i++) {
    char c = text.at[i];
    if (is_control(c) || (unsigned char)c > '~' || strchr(" \"(),/:;<=>?@[\\]{}", c))
      return false;
  }
  return text.length > 0;
}

static struct span skip(struct span text, size_t count) {
  return (struct span){text.at + count, text.length - count};
}

/* Moves what stands before `separator` from `rest` to `piece`. Without one, it moves everything and
 * returns false. */
static bool cut(struct span *rest, char separator, struct span *piece) {
  const char *found = memchr(rest->at, separator, rest->length);
  *piece = (struct span){rest->at, found ? (size_t)(found - rest->at) : rest->length};
  *rest = skip(*rest, piece->length + (found ? 1 : 0));
  return found != NULL;
}

static bool cut_line(struct span *rest, struct span *line) {
  bool whole = cut(rest, '\n', line);
  if (line->length > 0 && line->at[line->length - 1] == '\r')
    line->length--;
  return whole;
}

static struct span trim(struct span text) {
  while (text.length > 0 && (text.at[0] == ' ' || text.at[0] == '\t'))
    text = skip(text, 1);
  while (text.length > 0 && (text.at[text.length - 1] == ' ' || text.at[text.length - 1] == '\t'))
    text.length--;
  return text;
}

static int hex_value(char c) {
  if (is_digit(c))
    return c - '0';
  return lower(c) >= 'a' && lower(c) <= 'f' ? lower(c) - 'a' + 10 : -1;
}

static enum http_status decode_path(struct span text, char path[HTTP_MAX_PATH]) {
  size_t length = 0;
  for (size_t i = 0; i < text.length; i++) {
    char c = text.at[i];
    if (c == '%') {
      if (text.length - i < 3 || hex_value(text.at[i + 1]) < 0 || hex_value(text.at[i + 2]) < 0)
        return HTTP_BAD_REQUEST;
      c = (char)(hex_value(text.at[i + 1]) * 16 + hex_value(text.at[i + 2]));
      i += 2;
      if (c == '/')
        return HTTP_BAD_REQUEST;
    }
    if (is_control(c) || c == '\\')
      return HTTP_BAD_REQUEST;
    if (length == HTTP_MAX_PATH - 1)
      return HTTP_PATH_TOO_LONG;
    path[length++] = c;
  }
  path[length] = '\0';

  struct span rest = {path, length};
  while (rest.length > 0) {
    struct span segment;
    cut(&rest, '/', &segment);
    if (equals(segment, ".") || equals(segment, ".."))
      return HTTP_BAD_REQUEST;
  }
  return HTTP_OK;
}

/* The target is "/path?query", or that after "http://host". */
static enum http_status parse_target(struct span target, char path[HTTP_MAX_PATH]) {
  static const char scheme[] = "http://";
  struct span text;
  cut(&target, '?', &text);
  if (text.length >= sizeof scheme && http_is_word(text.at, sizeof scheme - 1, scheme)) {
    text = skip(text, sizeof scheme - 1);
    const char *slash = memchr(text.at, '/', text.length);
    text = slash ? skip(text, (size_t)(slash - text.at)) : (struct span){"/", 1};
  }
  if (text.length == 0 || text.at[0] != '/')
    return HTTP_BAD_REQUEST;
  return decode_path(text, path);
}

static enum http_status parse_request_line(struct span line, struct head *head,
                                           struct http_request *request) {
  struct span method;
  struct span target;
  if (!cut(&line, ' ', &method) || !cut(&line, ' ', &target) || !is_token(method))
    return HTTP_BAD_REQUEST;
  request->head_only = equals(method, "HEAD");
  if (line.length != 8 || memcmp(line.at, "HTTP/", 5) != 0 || !is_digit(line.at[5]) ||
      line.at[6] != '.' || !is_digit(line.at[7]))
    return HTTP_BAD_REQUEST;
  if (line.at[5] != '1')
    return HTTP_BAD_VERSION;
  head->is_http_1_0 = line.at[7] == '0';
  if (!request->head_only && !equals(method, "GET"))
    return HTTP_BAD_METHOD;
  return parse_target(target, request->path);
}

static void parse_connection(struct span options, struct head *head) {
  while (options.length > 0) {
    struct span option;
    cut(&options, ',', &option);
    head->asks_close |= is_word(trim(option), "close");
    head->asks_keep_alive |= is_word(trim(option), "keep-alive");
  }
}

static bool parse_content_length(struct span digits, struct head *head) {
  for (size_t i = 0; i < digits.length; i++) {
    if (!is_digit(digits.at[i]))
      return false;
    head->has_body |= digits.at[i] != '0';
  }
  return digits.length > 0;
}

static bool parse_field(struct span line, struct head *head) {
  struct span name;
  if (!cut(&line, ':', &name) || !is_token(name))
    return false;
  for (size_t i = 0; i < line.length; i++)
    if (is_control(line.at[i]) && line.at[i] != '\t')
      return false;

  if (is_word(name, "content-length"))
    return parse_content_length(trim(line), head);
  if (is_word(name, "connection"))
    parse_connection(line, head);
  head->has_body |= is_word(name, "transfer-encoding");
  head->hosts += is_word(name, "host");
  return true;
}

enum http_status http_parse_request(const char *input, size_t size, struct http_request *request) {
  bool full = size >= HTTP_MAX_HEAD;
  struct span rest = {input, full ? HTTP_MAX_HEAD : size};
  struct span line;
  struct head head = {0};
  request->length = 0;
  request->head_only = false;
  request->keep_alive = false;

  do {
    if (!cut_line(&rest, &line))
      return full ? HTTP_PATH_TOO_LONG : HTTP_INCOMPLETE;
  } while (line.length == 0);
  enum http_status status = parse_request_line(line, &head, request);
  if (status != HTTP_OK)
    return status;

  for (;;) {
    if (!cut_line(&rest, &line))
      return full ? HTTP_HEAD_TOO_LONG : HTTP_INCOMPLETE;
    if (line.length == 0)
      break;
    if (!parse_field(line, &head))
      return HTTP_BAD_REQUEST;
  }
  if (head.hosts > 1 || (head.hosts == 0 && !head.is_http_1_0))
    return HTTP_BAD_REQUEST;
  /* A body that we ignored would be taken for the next request. */
  if (head.has_body)
    return HTTP_HAS_BODY;

  request->length = (size_t)(rest.at - input);
  request->keep_alive = !head.asks_close && (head.asks_keep_alive || !head.is_http_1_0);
  return HTTP_OK;
}
