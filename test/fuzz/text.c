/* Addresses against libc, and WTF-8 and host names against decoders written apart from ours. */
#include "core/text.h"
#include "core/address.h"
#include "core/os_lookup.h"
#include "fuzz.h"

#include <arpa/inet.h>

/* No interface has a name here, so a zone is a number or nothing. */
unsigned gy_os_interface_index(const char *name) {
  (void)name;
  return 0;
}

static void check_formatting(int family, const void *address, size_t room) {
  char theirs[INET6_ADDRSTRLEN];
  char *ours = allocate(room);
  require(inet_ntop(family, address, theirs, sizeof theirs));
  int status = uv_inet_ntop(family, address, ours, room);
  require(room > strlen(theirs) ? status == 0 && strcmp(ours, theirs) == 0 : status == UV_ENOSPC);
  free(ours);
}

static bool is_number(const char *text) {
  return *text && !text[strspn(text, "0123456789")];
}

FUZZ_TARGET(address) {
  struct sockaddr_in v4;
  struct sockaddr_in6 v6;
  struct in6_addr parsed;
  bool valid = inet_pton(AF_INET, input, &parsed) == 1;
  require(uv_ip4_addr(input, 80, &v4) == (valid ? 0 : UV_EINVAL));
  require(!valid || (memcmp(&v4.sin_addr, &parsed, 4) == 0 && v4.sin_port == htons(80)));

  size_t length = strcspn(input, "%");
  const char *zone = input + length + (input[length] == '%');
  char *bare = strndup(input, length);
  valid = inet_pton(AF_INET6, bare, &parsed) == 1;
  free(bare);
  require(uv_ip6_addr(input, 80, &v6) == (valid ? 0 : UV_EINVAL));
  require(!valid || memcmp(&v6.sin6_addr, &parsed, sizeof parsed) == 0);
  if (valid && is_number(zone)) {
    unsigned long long number = strtoull(zone, NULL, 10);
    require(v6.sin6_scope_id == (number > UINT32_MAX ? 0 : number));
  }
  require((gy_decimal(input) >= 0) == is_number(input));

  if (size > sizeof parsed) {
    check_formatting(AF_INET, input + 1, (unsigned char)input[0] % 20);
    check_formatting(AF_INET6, input + 1, (unsigned char)input[0] % 50);
  }
}

/* By Unicode's table of well-formed sequences, with surrogates allowed. Returns the count or -1. */
static ssize_t decode(const char *text, uint32_t *code_points) {
  ssize_t count = 0;
  for (const unsigned char *at = (const unsigned char *)text; *at; count++) {
    unsigned lead = *at++;
    unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned high = lead == 0xF4 ? 0x8F : 0xBF;
    int following = (lead >= 0x80) + (lead >= 0xE0) + (lead >= 0xF0);
    if (following && (lead < 0xC2 || lead > 0xF4))
      return -1;
    code_points[count] = following ? lead & (0x3FU >> following) : lead;
    for (; following--; low = 0x80, high = 0xBF) {
      if (*at < low || *at > high)
        return -1;
      code_points[count] = code_points[count] << 6 | (*at++ & 0x3F);
    }
  }
  return count;
}

static void check_units(const uint16_t *units, const uint32_t *code_points, ssize_t count,
                        ssize_t length) {
  const uint16_t *unit = units;
  for (ssize_t i = 0; i < count; i++) {
    if (code_points[i] > 0xFFFF)
      require(*unit++ == 0xD7C0 + (code_points[i] >> 10));
    require(*unit++ == (code_points[i] > 0xFFFF ? 0xDC00 + code_points[i] % 1024 : code_points[i]));
  }
  require(*unit == 0 && unit + 1 == units + length);
}

/* Any units at all survive the way there and back, and a short buffer gets a start of the text. */
static void check_round_trip(const uint16_t *units, size_t count, size_t room) {
  char *text = NULL;
  size_t length;
  require(uv_utf16_to_wtf8(units, (ssize_t)count, &text, &length) == 0);
  require(length == uv_utf16_length_as_wtf8(units, (ssize_t)count) && !text[length]);
  size_t before_zero = 0;
  while (before_zero < count && units[before_zero])
    before_zero++;
  require(uv_wtf8_length_as_utf16(text) == (ssize_t)before_zero + 1);
  uint16_t *again = allocate(2 * (before_zero + 1));
  uv_wtf8_to_utf16(text, again, before_zero + 1);
  require(memcmp(again, units, 2 * before_zero) == 0);

  char *start = allocate(room + 1);
  size_t told = room;
  require(uv_utf16_to_wtf8(units, (ssize_t)count, &start, &told) ==
          (length > room ? UV_ENOBUFS : 0));
  room = room < length ? room : length;
  require(told == length && memcmp(start, text, room) == 0 && !start[room]);
  free(start);
  free(again);
  free(text);
}

FUZZ_TARGET(wtf8) {
  uint32_t *code_points = allocate(4 * size);
  ssize_t count = decode(input, code_points);
  ssize_t length = uv_wtf8_length_as_utf16(input);
  require((length < 0) == (count < 0));
  size_t room = length < 0 ? 1 + size / 2 : (size_t)length;
  uint16_t *units = allocate(2 * room);
  uv_wtf8_to_utf16(input, units, room);
  require(memmem(units, 2 * room, "\0", 2));
  if (count >= 0)
    check_units(units, code_points, count, length);
  free(units);
  free(code_points);

  units = memcpy(allocate(size / 2 * 2), input, size / 2 * 2);
  check_round_trip(units, size / 2, (unsigned char)input[0]);
  free(units);
}

static uint32_t adapt(uint32_t delta, uint32_t count, bool first) {
  uint32_t bias = 0;
  delta = first ? delta / 700 : delta / 2;
  for (delta += delta / count; delta > 455; delta /= 35)
    bias += 36;
  return bias + 36 * delta / (delta + 38);
}

static uint32_t take_number(const char **at, const char *end, uint32_t bias) {
  static const char digits[] = "abcdefghijklmnopqrstuvwxyz0123456789";
  for (uint32_t value = 0, weight = 1, k = 36;; k += 36) {
    require(*at < end && strchr(digits, **at));
    uint32_t digit = (uint32_t)(strchr(digits, *(*at)++) - digits);
    uint32_t threshold = k <= bias ? 1 : k >= bias + 26 ? 26 : k - bias;
    value += digit * weight;
    if (digit < threshold)
      return value;
    weight *= 36 - threshold;
  }
}

/* RFC 3492's decoder. Returns the count. */
static size_t from_punycode(const char *at, const char *end, uint32_t *label) {
  const char *hyphen = memrchr(at, '-', (size_t)(end - at));
  uint32_t count = 0;
  for (; hyphen && at < hyphen; at++)
    label[count++] = (unsigned char)*at;
  at += hyphen != NULL;
  for (uint32_t code_point = 128, place = 0, bias = 72, basic = count; at < end; place++) {
    uint32_t delta = take_number(&at, end, bias);
    bias = adapt(delta, count + 1, count == basic);
    code_point += (place + delta) / (count + 1);
    place = (place + delta) % (count + 1);
    memmove(label + place + 1, label + place, 4 * (size_t)(count++ - place));
    label[place] = code_point;
  }
  return count;
}

static bool ends_label(uint32_t code_point) {
  return code_point == '.' || code_point == 0x3002 || code_point == 0xFF0E || code_point == 0xFF61;
}

static void check_labels(const char *ascii, const uint32_t *next, const uint32_t *last) {
  for (;; next++, ascii++) {
    uint32_t label[GY_HOST_NAME_SIZE];
    const char *end = ascii + strcspn(ascii, ".");
    size_t count = 0;
    bool plain = true;
    for (; next + count < last && !ends_label(next[count]); count++)
      plain &= next[count] < 128;
    for (const char *at = ascii; at < end; at++)
      require((label[at - ascii] = (unsigned char)*at) < 128);
    require(plain || strncmp(ascii, "xn--", 4) == 0);
    require(count == (plain ? (size_t)(end - ascii) : from_punycode(ascii + 4, end, label)));
    require(memcmp(label, next, 4 * count) == 0);
    next += count;
    ascii = end;
    require((next == last) == !*end);
    if (!*end)
      return;
  }
}

FUZZ_TARGET(host_name) {
  char *ascii = allocate(GY_HOST_NAME_SIZE);
  uint32_t *code_points = allocate(4 * size);
  ssize_t count = decode(input, code_points);
  bool valid = count > 0;
  for (ssize_t i = 0; i < count; i++)
    valid &= code_points[i] < 0xD800 || code_points[i] > 0xDFFF;
  int length = gy_host_name_to_ascii(input, ascii);
  /* So few code points always fit. */
  require(length >= 0 ? valid : length == UV_EINVAL && (!valid || count > 20));
  if (length >= 0) {
    require(strlen(ascii) == (size_t)length);
    check_labels(ascii, code_points, code_points + count);
  }
  free(code_points);
  free(ascii);
}
