/* libFuzzer targets. They share one program, and GYRE_FUZZ_TARGET says which one it runs. */
#ifndef TEST_FUZZ_H
#define TEST_FUZZ_H

#include <uv.h>

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

struct target {
  const char *name;
  /* A terminator follows the input, and then the end of its block. */
  void (*check)(const char *input, size_t size);
  struct target *next;
};

void register_target(struct target *target);

#define FUZZ_TARGET(name)                                          \
  static void check_##name(const char *input, size_t size);        \
  __attribute__((constructor)) static void register_##name(void) { \
    static struct target target = {#name, check_##name, NULL};     \
    register_target(&target);                                      \
  }                                                                \
  static void check_##name(const char *input, __attribute__((unused)) size_t size)

#define require(condition) ((condition) ? (void)0 : refute(#condition, __FILE__, __LINE__))
_Noreturn void refute(const char *claim, const char *file, int line);

/* Of just this size, so that the sanitizer sees one byte too many. */
void *allocate(size_t size);

#endif
