#include <stdint.h>

#define KSTAT_STRLEN 31

typedef struct kstat {
  struct kstat *ks_next;
  char ks_module[KSTAT_STRLEN];
  int ks_instance;
  char ks_name[KSTAT_STRLEN];
} kstat_t;

typedef struct kstat_ctl {
  kstat_t *kc_chain;
} kstat_ctl_t;

typedef struct kstat_named {
  char name[KSTAT_STRLEN];
  union {
    struct {
      union {
        char *ptr;
      } addr;
    } str;
    uint64_t ui64;
    long l;
  } value;
} kstat_named_t;

#define KSTAT_NAMED_STR_PTR(named) ((named)->value.str.addr.ptr)

kstat_ctl_t *kstat_open(void);
int kstat_close(kstat_ctl_t *kc);
kstat_t *kstat_lookup(kstat_ctl_t *kc, char *ks_module, int ks_instance, char *ks_name);
int kstat_read(kstat_ctl_t *kc, kstat_t *ksp, void *buf);
void *kstat_data_lookup(kstat_t *ksp, char *name);
