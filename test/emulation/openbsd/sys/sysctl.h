#include <stdint.h>
#include <sys/types.h>

enum { CTL_KERN, CTL_VM, CTL_HW };
enum { KERN_BOOTTIME, KERN_CLOCKRATE, KERN_CPUSTATS, KERN_PROC, KERN_PROC_ARGS };
enum { KERN_PROC_PID, KERN_PROC_ARGV };
enum { HW_MODEL, HW_CPUSPEED };

struct clockinfo {
  int hz;
  int tick;
  int stathz;
  int profhz;
};

struct kinfo_proc {
  int32_t p_vm_rssize;
};

int sysctl(const int *name, u_int namelen, void *oldp, size_t *oldlenp, void *newp, size_t newlen);
