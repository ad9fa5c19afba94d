#include <stddef.h>

typedef struct psinfo {
  size_t pr_rssize; /* in KiB */
} psinfo_t;
