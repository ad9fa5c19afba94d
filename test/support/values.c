/* Numbers, bytes and text for tests to use. */
#include "support.h"

#include <stdio.h>

/* A linear congruential generator with Knuth's constants; only its high half is any good. */
static uint64_t random_half(uint64_t *seed) {
  *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
  return *seed >> 32;
}

uint64_t random_below(uint64_t *seed, uint64_t bound) {
  uint64_t high = random_half(seed);
  return (high << 32 | random_half(seed)) % bound;
}

uint64_t setting_or(const char *name, uint64_t otherwise) {
  const char *text = getenv(name);
  if (!text || !*text)
    return otherwise;
  char *end;
  uint64_t value = strtoull(text, &end, 10);
  if (*end || *text == '-')
    fail_msg("%s is \"%s\", which is no whole number", name, text);
  return value;
}

char *new_pattern(size_t size) {
  char *bytes = fixture_alloc(size);
  for (size_t i = 0; i < size; i++)
    bytes[i] = (char)(i + i / 251 + i / 65521);
  return bytes;
}

const char *formatted(const char *format, ...) {
  char buffer[8192];
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(buffer, sizeof buffer, format, arguments);
  va_end(arguments);
  assert_in_range(length, 0, sizeof buffer - 1);
  return memcpy(NEW_ARRAY(char, length + 1), buffer, (size_t)length);
}

void dawdle(uint64_t *seed) {
  uint64_t until_ns = uv_hrtime() + random_below(seed, UINT64_C(1) << random_below(seed, 17));
  while (uv_hrtime() < until_ns)
    continue;
}
