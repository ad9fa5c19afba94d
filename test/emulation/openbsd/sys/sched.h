#include <stdint.h>

enum { CP_USER, CP_NICE, CP_SYS, CP_SPIN, CP_INTR, CP_IDLE, CPUSTATES };
enum { CPUSTATS_ONLINE = 1 };

struct cpustats {
  uint64_t cs_time[CPUSTATES];
  uint64_t cs_flags;
};
