/* Facts about the machine, and the limits that a job object puts on this process. */
#include "core/basics.h"
#include "core/facts.h"
#include "core/memory.h"
#include "core/os_system.h"
#include "win/win.h"

#include <psapi.h>
#include <stdio.h>
#include <string.h>
#include <winternl.h>

enum { MODEL_SIZE = 256, CPUS_PER_GROUP = 64 };

/* In ntdll, and declared only by the driver kit. GetVersionExW answers by the manifest. */
NTSYSAPI NTSTATUS NTAPI RtlGetVersion(OSVERSIONINFOW *version);

int uv_os_gethostname(char *buffer, size_t *size) {
  WCHAR name[UV_MAXHOSTNAMESIZE];
  DWORD length = GY_COUNT(name);
  if (!GetComputerNameExW(ComputerNameDnsHostname, name, &length))
    return gy_last_error();
  return gy_copy_out_wide(name, length, buffer, size);
}

/* Leaves the buffer empty if there is no such text. */
static void read_setting(const WCHAR *key, const WCHAR *name, char *buffer, size_t size) {
  WCHAR text[MODEL_SIZE];
  DWORD bytes = sizeof text;
  if (RegGetValueW(HKEY_LOCAL_MACHINE, key, name, RRF_RT_REG_SZ, NULL, text, &bytes) ||
      gy_copy_out_wide(text, -1, buffer, &size))
    *buffer = '\0';
}

static const char *machine_name(void) {
  SYSTEM_INFO system;
  GetNativeSystemInfo(&system);
  switch (system.wProcessorArchitecture) {
  case PROCESSOR_ARCHITECTURE_AMD64: return "x86_64";
  case PROCESSOR_ARCHITECTURE_ARM64: return "arm64";
  case PROCESSOR_ARCHITECTURE_ARM: return "arm";
  case PROCESSOR_ARCHITECTURE_INTEL: return "i686";
  default: return "unknown";
  }
}

int gy_os_uname(uv_utsname_t *buffer) {
  enum { FIRST_BUILD_OF_11 = 22000 };
  OSVERSIONINFOW version = {.dwOSVersionInfoSize = sizeof version};
  RtlGetVersion(&version);
  snprintf(buffer->sysname, sizeof buffer->sysname, "Windows_NT");
  snprintf(buffer->machine, sizeof buffer->machine, "%s", machine_name());
  snprintf(buffer->release, sizeof buffer->release, "%lu.%lu.%lu", version.dwMajorVersion,
           version.dwMinorVersion, version.dwBuildNumber);
  read_setting(L"SOFTWARE\\Microsoft\\Windows NT\\CurrentVersion", L"ProductName", buffer->version,
               sizeof buffer->version);
  /* The registry of Windows 11 still calls it 10. */
  if (version.dwBuildNumber >= FIRST_BUILD_OF_11 && !strncmp(buffer->version, "Windows 10", 10))
    buffer->version[9] = '1';
  return 0;
}

int gy_os_uptime(double *seconds) {
  *seconds = (double)GetTickCount64() / 1000;
  return 0;
}

/* Windows keeps no load average. */
void uv_loadavg(double avg[3]) {
  avg[0] = avg[1] = avg[2] = 0;
}

/* The kernel's time includes the idle time. Of the reserved pair, the second is the interrupts'. */
static void describe_cpu(unsigned index, const SYSTEM_PROCESSOR_PERFORMANCE_INFORMATION *times,
                         char *model, uv_cpu_info_t *cpu) {
  WCHAR key[64];
  DWORD speed = 0;
  swprintf(key, GY_COUNT(key), L"HARDWARE\\DESCRIPTION\\System\\CentralProcessor\\%u", index);
  (void)RegGetValueW(HKEY_LOCAL_MACHINE, key, L"~MHz", RRF_RT_REG_DWORD, NULL, &speed,
                     &(DWORD){sizeof speed});
  read_setting(key, L"ProcessorNameString", model, MODEL_SIZE);
  cpu->model = *model ? model : "unknown";
  cpu->speed = (int)speed;
  cpu->cpu_times = (struct uv_cpu_times_s){
      .user = (uint64_t)times->UserTime.QuadPart / GY_TICKS_PER_MS,
      .sys = (uint64_t)(times->KernelTime.QuadPart - times->IdleTime.QuadPart) / GY_TICKS_PER_MS,
      .idle = (uint64_t)times->IdleTime.QuadPart / GY_TICKS_PER_MS,
      .irq = (uint64_t)times->Reserved1[1].QuadPart / GY_TICKS_PER_MS,
  };
}

/* Those of this thread's processor group. */
int gy_os_cpu_info(uv_cpu_info_t **cpu_infos, int *count) {
  SYSTEM_PROCESSOR_PERFORMANCE_INFORMATION times[CPUS_PER_GROUP];
  ULONG size = 0;
  NTSTATUS status =
      NtQuerySystemInformation(SystemProcessorPerformanceInformation, times, sizeof times, &size);
  if (status < 0)
    return gy_win_error(RtlNtStatusToDosError(status));
  unsigned found = (unsigned)(size / sizeof *times);
  uv_cpu_info_t *cpus = gy_calloc(found, sizeof *cpus + MODEL_SIZE);
  if (!cpus)
    return UV_ENOMEM;
  for (unsigned i = 0; i < found; i++)
    describe_cpu(i, &times[i], (char *)(cpus + found) + (i * MODEL_SIZE), &cpus[i]);
  *cpu_infos = cpus;
  *count = (int)found;
  return 0;
}

/* The mask is empty when the process spans several groups. */
unsigned int uv_available_parallelism(void) {
  DWORD_PTR allowed = 0;
  DWORD_PTR present = 0;
  unsigned count = 0;
  if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present))
    for (; allowed; allowed &= allowed - 1)
      count++;
  return count ? count : GY_MAX(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1);
}

static MEMORYSTATUSEX memory_status(void) {
  MEMORYSTATUSEX status = {.dwLength = sizeof status};
  (void)GlobalMemoryStatusEx(&status);
  return status;
}

uint64_t uv_get_total_memory(void) {
  return memory_status().ullTotalPhys;
}

uint64_t uv_get_free_memory(void) {
  return memory_status().ullAvailPhys;
}

uint64_t uv_get_constrained_memory(void) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION job = {0};
  if (!QueryInformationJobObject(NULL, JobObjectExtendedLimitInformation, &job, sizeof job, NULL))
    return 0;
  DWORD flags = job.BasicLimitInformation.LimitFlags;
  uint64_t own = flags & JOB_OBJECT_LIMIT_PROCESS_MEMORY ? job.ProcessMemoryLimit : 0;
  uint64_t shared = flags & JOB_OBJECT_LIMIT_JOB_MEMORY ? job.JobMemoryLimit : 0;
  return own && shared ? GY_MIN(own, shared) : own + shared;
}

/* A job's limit is on committed memory. */
uint64_t uv_get_available_memory(void) {
  uint64_t unused = uv_get_free_memory();
  uint64_t limit = uv_get_constrained_memory();
  PROCESS_MEMORY_COUNTERS memory;
  if (!limit || !GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory))
    return unused;
  return GY_MIN(unused, limit - GY_MIN(limit, memory.PagefileUsage));
}
