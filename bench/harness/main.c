/* Loads a module of workloads, runs one, and says which event libraries the process had mapped. */
#include "harness.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

constexpr int MAX_PARAMETERS = 32;
constexpr int LINE_SIZE = 8192;

static char **parameters;
static bool asked_for[MAX_PARAMETERS];

void fail(const char *file, int line, const char *what) {
  (void)fprintf(stderr, "%s:%d: %s\n", file, line, what);
  _exit(1);
}

size_t parameter(const char *name, size_t fallback) {
  size_t length = strlen(name);
  for (size_t i = 0; parameters[i]; i++) {
    if (strncmp(parameters[i], name, length) != 0 || parameters[i][length] != '=')
      continue;
    char *end;
    size_t value = strtoul(parameters[i] + length + 1, &end, 10);
    CHECK(*end == '\0');
    asked_for[i] = true;
    return value;
  }
  return fallback;
}

static void print_lines(const char *path, bool (*wanted)(const char *line)) {
  char line[LINE_SIZE];
  FILE *file = fopen(path, "re");
  CHECK(file);
  while (fgets(line, sizeof line, file))
    if (wanted(line))
      printf("%s", line);
  (void)fclose(file);
}

static bool is_library_code(const char *line) {
  return strstr(line, " r-xp ") != nullptr;
}

/* Unlike ru_maxrss, this leaves out what the process was before exec. */
static bool is_peak_memory(const char *line) {
  return strncmp(line, "VmHWM:", 6) == 0;
}

static void raise_descriptor_limit(void) {
  struct rlimit limit;
  OK(getrlimit(RLIMIT_NOFILE, &limit));
  limit.rlim_cur = limit.rlim_max;
  OK(setrlimit(RLIMIT_NOFILE, &limit));
}

int main(int argc, char **argv) {
  if (argc < 3 || argc > 3 + MAX_PARAMETERS) {
    (void)fprintf(stderr, "usage: [LD_PRELOAD=LIBUV] %s MODULE WORKLOAD [NAME=VALUE]...\n", *argv);
    return 2;
  }
  parameters = argv + 3;
  OK(unsetenv("LD_PRELOAD")); /* Children are the same program on either side. */
  raise_descriptor_limit();

  char symbol[256];
  (void)snprintf(symbol, sizeof symbol, "workload_%s", argv[2]);
  void *module = dlopen(argv[1], RTLD_LAZY);
  void (*workload)(void) = module ? (void (*)(void))dlsym(module, symbol) : nullptr;
  if (!workload) {
    (void)fprintf(stderr, "%s\n", dlerror());
    return 2;
  }
  workload();

  for (size_t i = 0; parameters[i]; i++)
    if (!asked_for[i]) {
      (void)fprintf(stderr, "%s has no parameter %s\n", argv[2], parameters[i]);
      _exit(2);
    }
  print_lines("/proc/self/status", is_peak_memory);
  print_lines("/proc/self/maps", is_library_code);
  _exit(fflush(stdout) != 0); /* Workloads leave their threads running. */
}
