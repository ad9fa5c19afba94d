/* Observing as the environment asks. */
#include "core/memory.h"
#include "core/observe/outputs.h"
#include "core/os_thread.h"

#include <limits.h>

#define MS_PER_S 1000U

static bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

/* Reads a decimal number of units, the same in every locale. Parts of a millisecond are cut off. */
static bool parse_ms(const char *text, unsigned unit_ms, unsigned *result_ms) {
  uint64_t ms = 0;
  bool has_digits = is_digit(*text);
  for (; is_digit(*text) && ms <= UINT_MAX; text++)
    ms = ms * 10 + (uint64_t)(*text - '0') * unit_ms;
  if (*text == '.') {
    has_digits |= is_digit(*++text);
    for (unit_ms /= 10; is_digit(*text); text++, unit_ms /= 10)
      ms += (uint64_t)(*text - '0') * unit_ms;
  }
  *result_ms = (unsigned)ms;
  return has_digits && !*text && ms <= UINT_MAX;
}

const char *gy_check_stall(const char *value) {
  unsigned ms;
  return parse_ms(value, 1, &ms) && ms ? NULL : "a number of milliseconds from 1 to 4294967295";
}

const char *gy_check_why_alive(const char *value) {
  unsigned ms;
  return parse_ms(value, MS_PER_S, &ms) ? NULL : "a number of seconds from 0 to 4294967";
}

static bool is_one_of(const char *value, const char *const *words) {
  for (; *words; words++) {
    size_t i = 0;
    while (value[i] && (value[i] | (value[i] >= 'A' ? 'a' - 'A' : 0)) == (*words)[i])
      i++;
    if (!value[i] && !(*words)[i])
      return true;
  }
  return false;
}

bool gy_switch_is_on(const char *value) {
  static const char *const words[] = {"1", "yes", "true", "on", NULL};
  return value && is_one_of(value, words);
}

const char *gy_check_switch(const char *value) {
  static const char *const words[] = {"0", "no", "false", "off", NULL};
  return gy_switch_is_on(value) || is_one_of(value, words) ? NULL : "1 or 0";
}

/* NULL if it is unset or wrong. */
static const char *checked(const char *name, const char *(*check)(const char *)) {
  const char *value = gy_os_setting(name);
  const char *wanted = value ? check(value) : NULL;
  if (wanted)
    gy_say(NULL, "%s must be %s, not '%s'; it is ignored", name, wanted, value);
  return wanted ? NULL : value;
}

/* A setting's text may last only until the next is read. */
static char *copy_of(const char *name) {
  const char *value = gy_os_setting(name);
  return value ? gy_strdup(value) : NULL;
}

static void start_from_environment(void) {
  struct gy_observe_settings settings = {.without_trace_if_need_be = true};
  gyre_observe_options_t *options = &settings.options;
  const char *value = checked("GYRE_STALL", gy_check_stall);
  if (value)
    parse_ms(value, 1, &options->stall_ms);
  value = checked("GYRE_WHY_ALIVE", gy_check_why_alive);
  if (value && parse_ms(value, MS_PER_S, &options->why_alive_ms))
    options->why_alive_ms = GY_MAX(options->why_alive_ms, 1U);
  options->summary = gy_switch_is_on(checked("GYRE_SUMMARY", gy_check_switch));
  settings.keep_traces = gy_switch_is_on(checked("GYRE_TRACE_KEEP", gy_check_switch));
  char *path = copy_of("GYRE_TRACE");
  char *directory = copy_of("GYRE_SUMMARY_DIR");
  options->trace_path = path;
  settings.summary_directory = directory;

  bool wanted = path || options->stall_ms || options->why_alive_ms || options->summary;
  int error = wanted ? gy_observer_start(&settings) : 0;
  if (error)
    gy_say(NULL, "can't observe this process: %s", uv_strerror(error));
  gy_free(path);
  gy_free(directory);
}

static atomic_bool has_read_environment;

static void read_environment_once(void) {
  static uv_once_t once = UV_ONCE_INIT;
  uv_once(&once, start_from_environment);
  atomic_store(&has_read_environment, true);
}

static GY_NEVER_INLINE void observe_if_wanted(uv_loop_t *loop) {
  read_environment_once();
  if (atomic_load(&gy_observer_state) != GY_OBSERVER_OFF && gyre_loop_observe(loop) != 0)
    gy_say(gy_observer_stream(), "a loop goes unobserved, for lack of memory");
}

void gy_observe_new_loop(uv_loop_t *loop) {
  if (!atomic_load(&has_read_environment) || atomic_load(&gy_observer_state) != GY_OBSERVER_OFF)
    observe_if_wanted(loop);
}

int gyre_observe_start(const gyre_observe_options_t *options) {
  if (!options || (options->trace_path && !*options->trace_path))
    return UV_EINVAL;
  read_environment_once();
  return gy_observer_start(&(struct gy_observe_settings){.options = *options});
}
