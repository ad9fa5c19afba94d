/* Prints which libuv it has. */
#include "other_libuv.h"

#include <stdio.h>

int main(void) {
  return puts(uv_version_string()) < 0;
}
