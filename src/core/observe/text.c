/* The words of reports: names that are safe to show, times, and lines. */
#include "core/text.h"
#include "core/handle.h"
#include "core/memory.h"
#include "core/observe/outputs.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#define LINE_SIZE 4096

void gy_make_printable(char *text) {
  while (*text) {
    const char *next = text;
    int32_t code_point = gy_wtf8_next(&next);
    bool control = code_point < ' ' || (code_point >= 0x7F && code_point <= 0x9F);
    if (control || gy_is_surrogate(code_point))
      memset(text, '?', (size_t)(next - text));
    text += next - text;
  }
}

void gy_report_append(struct gy_report *report, const char *lines, size_t length) {
  char *text = length ? gy_realloc(report->text, report->length + length) : NULL;
  if (!text)
    return;
  memcpy(text + report->length, lines, length);
  report->text = text;
  report->length += length;
}

void gy_report_line(struct gy_report *report, const char *format, ...) {
  char line[LINE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  gy_make_printable(line);
  size_t length = strlen(line);
  line[length++] = '\n';
  gy_report_append(report, line, length);
}

struct delivery {
  const struct gy_report *report;
  FILE *stream;
};

static void deliver(void *arg) {
  const struct delivery *delivery = arg;
  if (delivery->stream) {
    fwrite(delivery->report->text, 1, delivery->report->length, delivery->stream);
    fflush(delivery->stream);
  } else {
    gy_os_write_error(delivery->report->text, delivery->report->length);
  }
}

void gy_report_send(struct gy_report *report, FILE *stream) {
  if (report->text)
    gy_os_without_write_signals(deliver, &(struct delivery){report, stream});
  gy_free(report->text);
  *report = (struct gy_report){0};
}

void gy_say(FILE *stream, const char *format, ...) {
  char line[LINE_SIZE];
  struct gy_report report = {0};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  gy_report_line(&report, "gyre[%d]: %s", (int)uv_os_getpid(), line);
  gy_report_send(&report, stream);
}

/* A C++ name is shorter and as telling without its lists of parameters, and without these. */
static size_t length_of_clutter(const char *text) {
  static const char *const clutter[] = {"(anonymous namespace)::", "::_FUN", "::__invoke"};
  for (size_t i = 0; i < GY_COUNT(clutter); i++)
    if (strncmp(text, clutter[i], strlen(clutter[i])) == 0)
      return strlen(clutter[i]);
  return 0;
}

static void shorten(char *name) {
  unsigned depth = 0;
  char *kept = name;
  for (const char *at = name; *at; at++) {
    if (length_of_clutter(at))
      at += length_of_clutter(at) - 1;
    else if (*at == '(')
      depth++;
    else if (*at == ')' && depth)
      depth--;
    else if (!depth)
      *kept++ = *at;
  }
  *kept = '\0';
}

static void name_code(const void *address, bool with_place, char name[GY_NAME_SIZE]) {
  struct gy_symbol symbol = {.offset = 0};
  gy_os_find_symbol(address, &symbol);
  shorten(symbol.function);
  if (*symbol.function && with_place)
    snprintf(name, GY_NAME_SIZE, "%.270s (%.100s+0x%" PRIxPTR ")", symbol.function, symbol.module,
             symbol.offset);
  else if (*symbol.function)
    snprintf(name, GY_NAME_SIZE, "%s", symbol.function);
  else if (*symbol.module)
    snprintf(name, GY_NAME_SIZE, "%.300s+0x%" PRIxPTR, symbol.module, symbol.offset);
  else
    snprintf(name, GY_NAME_SIZE, "0x%" PRIxPTR, (uintptr_t)address);
  gy_make_printable(name);
}

void gy_name_function(gy_function function, char name[GY_NAME_SIZE]) {
  name_code((const void *)(uintptr_t)function, false, name);
}

/* The byte before a return address is in the call, and so in the caller and on its line. */
void gy_name_origin(const void *origin, char name[GY_NAME_SIZE]) {
  name_code((const char *)origin - 1, true, name);
}

/* In whole numbers, so that the program's locale changes nothing. */
struct gy_short_text gy_duration_text(uint64_t ns) {
  static const char *const units[] = {"us", "ms", "s"};
  struct gy_short_text result;
  size_t unit = 0;
  uint64_t tenth_ns = 100;
  for (; unit + 1 < GY_COUNT(units) && ns >= 10000 * tenth_ns; unit++)
    tenth_ns *= 1000;
  uint64_t tenths = (ns + tenth_ns / 2) / tenth_ns;
  snprintf(result.text, sizeof result.text, "%" PRIu64 ".%u %s", tenths / 10,
           (unsigned)(tenths % 10), units[unit]);
  return result;
}

struct gy_short_text gy_handle_text(uv_handle_type type, uint64_t address, int64_t fd) {
  struct gy_short_text result;
  const char *name = type == UV_UNKNOWN_HANDLE ? "request" : uv_handle_type_name(type);
  if (fd < 0)
    snprintf(result.text, sizeof result.text, "%s 0x%" PRIx64, name, address);
  else
    snprintf(result.text, sizeof result.text, "%s 0x%" PRIx64 ", fd %" PRId64, name, address, fd);
  return result;
}

int64_t gy_descriptor_of(const uv_handle_t *handle) {
  gy_fd_t fd;
  return gy_handle_fd(handle, &fd) == 0 ? (int64_t)fd : -1;
}
