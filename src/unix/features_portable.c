#include "core/os_features.h"

#include <stddef.h>

const struct gy_feature gy_os_features[] = {{NULL, NULL, NULL}};
