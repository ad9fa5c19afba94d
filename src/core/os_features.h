/* The fast paths that a system may allow or refuse, for `gyre info`. */
#ifndef GY_CORE_OS_FEATURES_H
#define GY_CORE_OS_FEATURES_H

#include <stdbool.h>

struct gy_feature {
  const char *name;
  const char *purpose;
  /* Makes the call itself, as a seccomp filter may refuse what the kernel has. */
  bool (*allowed)(void);
};

/* Ends with a null name. */
extern const struct gy_feature gy_os_features[];

#endif
