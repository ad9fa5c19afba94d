#include "core/os_features.h"
#include "win/process.h"

const struct gy_feature gy_os_features[] = {
    {"ConPTY", "programs on a pseudo-terminal", gy_has_pseudoconsoles},
    {NULL, NULL, NULL},
};
