/* Between UTF-16 and WTF-8. */
#include "support.h"

static const uint16_t sample_utf16[] = {'a', 0xE9, 0x20AC, 0xD83D, 0xDCA9, 0xDC00, 0xD800, 0};
static const char sample_wtf8[] = "a\xC3\xA9\xE2\x82\xAC\xF0\x9F\x92\xA9\xED\xB0\x80\xED\xA0\x80";

TEST(text_converts_both_ways) {
  char *wtf8 = NULL;
  size_t length;
  assert_ok(uv_utf16_to_wtf8(sample_utf16, -1, NULL, &length));
  assert_int_equal(length, strlen(sample_wtf8));
  assert_ok(uv_utf16_to_wtf8(sample_utf16, -1, &wtf8, &length));
  assert_string_equal(wtf8, sample_wtf8);
  free(wtf8);

  uint16_t utf16[COUNT_OF(sample_utf16)];
  assert_int_equal(uv_wtf8_length_as_utf16(sample_wtf8), COUNT_OF(utf16));
  uv_wtf8_to_utf16(sample_wtf8, utf16, COUNT_OF(utf16));
  assert_memory_equal(utf16, sample_utf16, sizeof(utf16));
}

TEST(text_with_a_length_keeps_zeros_and_stops_there) {
  assert_int_equal(uv_utf16_length_as_wtf8((uint16_t[]){'a', 0, 'b'}, 3), 3);
  assert_int_equal(uv_utf16_length_as_wtf8(sample_utf16, 4), 9);
  assert_int_equal(uv_utf16_length_as_wtf8(sample_utf16, 0), 0);
}

TEST(text_too_long_for_its_buffer_reports_its_length) {
  for (size_t room = 0; room <= strlen(sample_wtf8); room++) {
    char buffer[sizeof(sample_wtf8) + 1];
    memset(buffer, '#', sizeof(buffer));
    char *wtf8 = buffer;
    size_t length = room;
    assert_status(uv_utf16_to_wtf8(sample_utf16, 7, &wtf8, &length),
                  room < strlen(sample_wtf8) ? UV_ENOBUFS : 0);
    assert_int_equal(length, strlen(sample_wtf8));
    assert_int_equal(strlen(buffer), room);
    assert_int_equal(buffer[room + 1], '#');
  }
}

TEST(text_of_any_units_survives_a_round_trip) {
  static const uint16_t starts[] = {1, 0x7E, 0x7FE, 0xD7FE, 0xDBFE, 0xDFFE, 0xFFFC};
  uint64_t seed = 1;
  for (int round = 0; round < 2000; round++) {
    uint16_t units[9] = {0};
    for (size_t i = 0; i < 8; i++) {
      units[i] = starts[random_below(&seed, COUNT_OF(starts))];
      units[i] += (uint16_t)random_below(&seed, 4);
    }
    char buffer[32];
    char *wtf8 = buffer;
    assert_ok(uv_utf16_to_wtf8(units, 8, &wtf8, &(size_t){sizeof(buffer) - 1}));
    uint16_t back[9];
    assert_int_equal(uv_wtf8_length_as_utf16(wtf8), 9);
    uv_wtf8_to_utf16(wtf8, back, 9);
    assert_memory_equal(back, units, sizeof(units));
  }
}

TEST(text_that_is_malformed_has_no_length) {
  static const char *const bad[] = {"\x80",
                                    "\xC3",
                                    "\xC3(",
                                    "\xE2\x82",
                                    "\xC0\x80",
                                    "\xF0\x9F\x92",
                                    "\xF4\x90\x80\x80",
                                    "\xF8\x88\x80\x80\x80",
                                    "\xFF"};
  for (size_t i = 0; i < COUNT_OF(bad); i++)
    assert_true(uv_wtf8_length_as_utf16(bad[i]) < 0);
}

TEST(text_is_never_overlong_and_never_overruns) {
  DIFFERS_FROM_LIBUV("it accepts overlong forms, and trusts the length");
  assert_true(uv_wtf8_length_as_utf16("\xE0\x80\xAF") < 0);
  assert_true(uv_wtf8_length_as_utf16("\xF0\x80\x80\xAF") < 0);
  uint16_t units[4] = {1, 1, 1, 1};
  uv_wtf8_to_utf16("\xFF\xF0\x9F\x92\xA9", units, 3);
  assert_memory_equal(units, ((uint16_t[]){0xFFFD, 0, 1, 1}), sizeof(units));
}
