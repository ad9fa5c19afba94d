/* The machine's processors, and this process's share of them. */
#include "linux/cpu.h"
#include "core/basics.h"
#include "core/memory.h"
#include "linux/cgroup.h"
#include "linux/proc.h"
#include "unix/facts.h"

#include <inttypes.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The most CPUs that a kernel can be built for. */
enum { MAX_CPUS = 8192 };

unsigned int uv_available_parallelism(void) {
  cpu_set_t sets[MAX_CPUS / CPU_SETSIZE];
  long count = sched_getaffinity(0, sizeof(sets), sets) == 0 ? CPU_COUNT_S(sizeof(sets), sets)
                                                             : sysconf(_SC_NPROCESSORS_ONLN);
  if (count <= 1)
    return 1;
  uint64_t paid_for = gy_cgroup_cpus();
  return (unsigned)GY_MIN((uint64_t)count, GY_MAX(paid_for, 1));
}

/* Those of a line such as "cpu3 user nice system idle iowait irq ...". */
static bool parse_times(const char *line, uint64_t *id, struct uv_cpu_times_s *ticks) {
  if (strncmp(line, "cpu", 3) || line[3] == ' ')
    return false;
  line += 3;
  uint64_t iowait;
  return gy_take_number(&line, id) && gy_take_number(&line, &ticks->user) &&
         gy_take_number(&line, &ticks->nice) && gy_take_number(&line, &ticks->sys) &&
         gy_take_number(&line, &ticks->idle) && gy_take_number(&line, &iowait) &&
         gy_take_number(&line, &ticks->irq);
}

bool gy_take_cpu_times(const char **text, uint64_t *id, struct uv_cpu_times_s *ticks) {
  bool found = false;
  for (; **text && !found; *text = gy_next_line(*text))
    found = parse_times(*text, id, ticks);
  return found;
}

/* On 64-bit Arm the kernel gives only numbers. These are the cores that Arm itself designed. */
static const char *arm_core(unsigned long part) {
  static const struct {
    unsigned short part;
    char name[12];
  } cores[] = {
      {0xd03, "Cortex-A53"},  {0xd04, "Cortex-A35"},  {0xd05, "Cortex-A55"},
      {0xd07, "Cortex-A57"},  {0xd08, "Cortex-A72"},  {0xd09, "Cortex-A73"},
      {0xd0a, "Cortex-A75"},  {0xd0b, "Cortex-A76"},  {0xd0c, "Neoverse-N1"},
      {0xd0d, "Cortex-A77"},  {0xd40, "Neoverse-V1"}, {0xd41, "Cortex-A78"},
      {0xd44, "Cortex-X1"},   {0xd46, "Cortex-A510"}, {0xd47, "Cortex-A710"},
      {0xd48, "Cortex-X2"},   {0xd49, "Neoverse-N2"}, {0xd4d, "Cortex-A715"},
      {0xd4e, "Cortex-X3"},   {0xd4f, "Neoverse-V2"}, {0xd80, "Cortex-A520"},
      {0xd81, "Cortex-A720"}, {0xd82, "Cortex-X4"},   {0xd84, "Neoverse-V3"},
      {0xd8e, "Neoverse-N3"},
  };
  for (size_t i = 0; i < GY_COUNT(cores); i++)
    if (cores[i].part == part)
      return cores[i].name;
  return NULL;
}

/* The model that a line names, up to a newline or the terminator, or NULL. */
static const char *model_in(const char *line) {
  /* x86 and 32-bit Arm, MIPS, POWER, RISC-V, LoongArch. */
  static const char *const keys[] = {"model name", "cpu model", "cpu", "uarch", "Model Name"};
  const char *value = gy_line_value(line, "CPU part");
  if (value)
    return *value == '0' ? arm_core(strtoul(value, NULL, 16)) : NULL;
  for (size_t i = 0; !value && i < GY_COUNT(keys); i++)
    value = gy_line_value(line, keys[i]);
  return value;
}

static bool starts_section(const char *line, uint64_t *id) {
  const char *value = gy_line_value(line, "processor");
  return value && gy_take_number(&value, id);
}

void gy_take_cpu_model(const char **text, uint64_t id, char model[GY_CPU_MODEL_SIZE]) {
  uint64_t section = 0;
  while (**text && !(starts_section(*text, &section) && section >= id))
    *text = gy_next_line(*text);
  const char *name = NULL;
  if (section == id)
    for (const char *line = gy_next_line(*text); *line && !name && !starts_section(line, &section);
         line = gy_next_line(line))
      name = model_in(line);
  if (!name)
    name = "unknown";
  snprintf(model, GY_CPU_MODEL_SIZE, "%.*s", (int)strcspn(name, "\n"), name);
}

/* The top speed, because asking for the present one can stall for milliseconds a core. */
static int speed_mhz(uint64_t id) {
  char path[96];
  snprintf(path, sizeof(path), "/sys/devices/system/cpu/cpu%" PRIu64 "/cpufreq/scaling_max_freq",
           id);
  char text[32];
  const char *rest = text;
  uint64_t speed_khz;
  if (gy_read_start(path, text, sizeof(text)) || !gy_take_number(&rest, &speed_khz))
    return 0;
  return (int)(speed_khz / 1000);
}

static int describe_all(const char *times, const char *models, uv_cpu_info_t **cpus, int *count) {
  uint64_t id;
  struct uv_cpu_times_s ticks;
  size_t total = 0;
  for (const char *rest = times; gy_take_cpu_times(&rest, &id, &ticks);)
    total++;
  *cpus = gy_calloc(total, sizeof(**cpus) + GY_CPU_MODEL_SIZE);
  if (!*cpus)
    return UV_ENOMEM;
  for (char *model = (char *)(*cpus + total); gy_take_cpu_times(&times, &id, &ticks);
       model += GY_CPU_MODEL_SIZE) {
    gy_take_cpu_model(&models, id, model);
    (*cpus)[(*count)++] = (uv_cpu_info_t){model, speed_mhz(id),
                                          gy_ticks_in_ms(ticks, (uint64_t)sysconf(_SC_CLK_TCK))};
  }
  return 0;
}

int gy_os_cpu_info(uv_cpu_info_t **cpu_infos, int *count) {
  char *times;
  int error = gy_read_whole("/proc/stat", &times);
  if (error)
    return error;
  /* A sandbox may hide this one, and the models are then unknown. */
  char *models;
  error = gy_read_whole("/proc/cpuinfo", &models);
  if (error != UV_ENOMEM)
    error = describe_all(times, models ? models : "", cpu_infos, count);
  gy_free(models);
  gy_free(times);
  return error;
}
