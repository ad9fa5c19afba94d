/* Random bytes. */
#include "support/record.h"

TEST(random_fills_exactly_the_buffer) {
  static const size_t sizes[] = {16, 1024, 1040, 1 << 18};
  static const char zeros[16];
  for (size_t i = 0; i < COUNT_OF(sizes); i++) {
    char *later = NEW_ARRAY(char, sizes[i] + 16);
    char *now = NEW_ARRAY(char, sizes[i]);
    uv_random_t *request = new_request(UV_RANDOM);
    assert_ok(uv_random(loop, request, later, sizes[i], 0, record_random));
    assert_false(OUTCOME(request)->done);
    assert_ok(await(loop, request));
    assert_ok(uv_random(NULL, NULL, now, sizes[i], 0, NULL));
    size_t last = sizes[i] - 16;
    assert_true(memcmp(later + last, zeros, 16) && memcmp(now + last, zeros, 16));
    assert_true(memcmp(later + last, now + last, 16));
    assert_memory_equal(later + sizes[i], zeros, 16);
  }
}

TEST(random_refuses_flags_and_a_size_past_its_limit) {
  char byte;
  assert_status(uv_random(NULL, NULL, &byte, 1, 1, NULL), UV_EINVAL);
  assert_status(uv_random(NULL, NULL, &byte, SIZE_MAX, 0, NULL), UV_E2BIG);
}
