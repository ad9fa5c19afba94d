/* The names and messages of error codes. */
#include "core/memory.h"

#include <stdatomic.h>
#include <uv.h>

#define UNKNOWN_TEXT "Unknown system error"

/* The text for a code that is not in the table. Callers may keep it for ever, so it is made once
 * for each code and never freed. */
struct unknown_code {
  struct unknown_code *next;
  int code;
  char text[sizeof(UNKNOWN_TEXT " -2147483648")];
};

enum { UNKNOWN_BUCKETS = 64 };
static _Atomic(struct unknown_code *) unknown_codes[UNKNOWN_BUCKETS];

static const char *known_name(int code) {
#define NAME_CASE(name, message) \
  case UV_##name: return #name;
  switch (code) {
    UV_ERRNO_MAP(NAME_CASE)
  default: return NULL;
  }
}

static const char *known_message(int code) {
#define MESSAGE_CASE(name, message) \
  case UV_##name: return message;
  switch (code) {
    UV_ERRNO_MAP(MESSAGE_CASE) /* NOLINT(bugprone-branch-clone): some codes share a message */
  default: return NULL;
  }
}

static char *write_text(const char *known, int code, char *buffer, size_t size) {
  if (known)
    (void)snprintf(buffer, size, "%s", known);
  else
    (void)snprintf(buffer, size, UNKNOWN_TEXT " %d", code);
  return buffer;
}

static const char *lasting_text(const char *known, int code) {
  if (known)
    return known;
  _Atomic(struct unknown_code *) *bucket = &unknown_codes[(unsigned)code % UNKNOWN_BUCKETS];
  struct unknown_code *first = atomic_load(bucket);
  for (struct unknown_code *seen = first; seen; seen = seen->next)
    if (seen->code == code)
      return seen->text;

  struct unknown_code *made = gy_malloc(sizeof(*made));
  if (!made)
    return UNKNOWN_TEXT;
  made->code = code;
  write_text(NULL, code, made->text, sizeof(made->text));
  do
    made->next = first;
  while (!atomic_compare_exchange_weak(bucket, &first, made));
  return made->text;
}

const char *uv_err_name(int err) {
  return lasting_text(known_name(err), err);
}

char *uv_err_name_r(int err, char *buf, size_t buflen) {
  return write_text(known_name(err), err, buf, buflen);
}

const char *uv_strerror(int err) {
  return lasting_text(known_message(err), err);
}

char *uv_strerror_r(int err, char *buf, size_t buflen) {
  return write_text(known_message(err), err, buf, buflen);
}
