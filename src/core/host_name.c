/* International host names: the labels of RFC 3490 in the Punycode of RFC 3492. Letters are not
 * folded or normalised. */
#include "core/text.h"

#include <uv.h>

/* RFC 3492, section 5. */
enum { BASE = 36, T_MIN = 1, T_MAX = 26, SKEW = 38, DAMP = 700, FIRST_BIAS = 72, FIRST_N = 0x80 };

/* Every code point makes at least one byte, so a label that fits has no more than this. With so
 * few, no delta comes near 2^31. */
struct label {
  int32_t code_points[GY_HOST_NAME_SIZE];
  int32_t count;
  int32_t basic_count;
};

/* `length` goes on counting when the bytes no longer fit. */
struct output {
  char *bytes;
  int length;
};

static void put(struct output *out, int32_t byte) {
  if (out->length < GY_HOST_NAME_SIZE)
    out->bytes[out->length] = (char)byte;
  out->length++;
}

static void put_digit(struct output *out, int32_t digit) {
  put(out, digit < 26 ? 'a' + digit : '0' + digit - 26);
}

/* A variable-length integer: a digit below its threshold is the last. */
static void put_delta(struct output *out, int32_t delta, int32_t bias) {
  for (int32_t k = BASE;; k += BASE) {
    int32_t threshold = k - bias < T_MIN ? T_MIN : k - bias > T_MAX ? T_MAX : k - bias;
    if (delta < threshold)
      break;
    put_digit(out, threshold + (delta - threshold) % (BASE - threshold));
    delta = (delta - threshold) / (BASE - threshold);
  }
  put_digit(out, delta);
}

static int32_t next_bias(int32_t delta, int32_t encoded_count, bool first) {
  delta /= first ? DAMP : 2;
  delta += delta / encoded_count;
  int32_t k = 0;
  for (; delta > (BASE - T_MIN) * T_MAX / 2; k += BASE)
    delta /= BASE - T_MIN;
  return k + (BASE - T_MIN + 1) * delta / (delta + SKEW);
}

static int32_t least_from(const struct label *label, int32_t floor) {
  int32_t least = INT32_MAX;
  for (int32_t i = 0; i < label->count; i++)
    if (label->code_points[i] >= floor && label->code_points[i] < least)
      least = label->code_points[i];
  return least;
}

/* Tells a decoder, in order of value, where to insert each code point that is not ASCII. */
static void put_insertions(struct output *out, const struct label *label) {
  int32_t bias = FIRST_BIAS;
  int32_t delta = 0;
  int32_t encoded = label->basic_count;
  for (int32_t n = FIRST_N; encoded < label->count; n++, delta++) {
    int32_t next = least_from(label, n);
    delta += (next - n) * (encoded + 1);
    n = next;
    for (int32_t i = 0; i < label->count; i++) {
      delta += label->code_points[i] < n;
      if (label->code_points[i] != n)
        continue;
      put_delta(out, delta, bias);
      bias = next_bias(delta, encoded + 1, encoded == label->basic_count);
      delta = 0;
      encoded++;
    }
  }
}

static void put_label(struct output *out, const struct label *label) {
  bool plain = label->basic_count == label->count;
  for (const char *prefix = plain ? "" : "xn--"; *prefix; prefix++)
    put(out, *prefix);
  for (int32_t i = 0; i < label->count; i++)
    if (label->code_points[i] < FIRST_N)
      put(out, label->code_points[i]);
  if (plain)
    return;
  if (label->basic_count > 0)
    put(out, '-');
  put_insertions(out, label);
}

/* The full stop, and its ideographic, full-width and half-width forms. */
static bool is_dot(int32_t code_point) {
  return code_point == '.' || code_point == 0x3002 || code_point == 0xFF0E || code_point == 0xFF61;
}

/* Returns what ended the label: '.', the terminator, or UV_EINVAL. */
static int read_label(const char **name, struct label *label) {
  label->count = label->basic_count = 0;
  for (;;) {
    int32_t code_point = gy_wtf8_next(name);
    if (code_point == 0)
      return '\0';
    if (is_dot(code_point))
      return '.';
    if (code_point < 0 || gy_is_surrogate(code_point) || label->count == GY_HOST_NAME_SIZE)
      return UV_EINVAL;
    label->code_points[label->count++] = code_point;
    label->basic_count += code_point < FIRST_N;
  }
}

int gy_host_name_to_ascii(const char *name, char ascii[GY_HOST_NAME_SIZE]) {
  if (!*name)
    return UV_EINVAL;
  struct output out = {ascii, 0};
  int end;
  do {
    struct label label;
    end = read_label(&name, &label);
    if (end < 0)
      return end;
    put_label(&out, &label);
    put(&out, end);
    if (out.length > GY_HOST_NAME_SIZE)
      return UV_EINVAL;
  } while (end);
  return out.length - 1;
}
