/* gyre's own version. */
#include "support.h"

#include <gyre.h>

TEST(gyre_version_agrees_with_its_text) {
  unsigned version = gyre_version();
  char text[16];
  snprintf(text, sizeof(text), "%u.%u.%u", version >> 16, version >> 8 & 0xFF, version & 0xFF);
  assert_string_equal(gyre_version_string(), text);
  assert_int_equal(version >> 8 & 0xFF, GYRE_VERSION_MINOR);
}
