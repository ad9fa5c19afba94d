#include "fuzz.h"

#include <stdio.h>

static struct target *targets;
static const struct target *chosen;

void register_target(struct target *target) {
  target->next = targets;
  targets = target;
}

void refute(const char *claim, const char *file, int line) {
  (void)fprintf(stderr, "%s:%d: false: %s\n", file, line, claim);
  abort();
}

void *allocate(size_t size) {
  void *memory = malloc(size); /* NOLINT(clang-analyzer-optin.portability.UnixAPI) */
  require(memory);
  return memory;
}

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
  (void)argc, (void)argv;
  const char *name = getenv("GYRE_FUZZ_TARGET");
  for (chosen = targets; chosen; chosen = chosen->next)
    if (name && strcmp(name, chosen->name) == 0)
      return 0;
  (void)fprintf(stderr, "GYRE_FUZZ_TARGET must name a target\n");
  exit(EXIT_FAILURE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *input = memcpy(allocate(size + 1), data, size);
  input[size] = '\0';
  chosen->check(input, size);
  free(input);
  return 0;
}
