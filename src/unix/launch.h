/* Starting a program in a new process. */
#ifndef GY_UNIX_LAUNCH_H
#define GY_UNIX_LAUNCH_H

#include "core/os_process.h"

/* The child's pid once it runs the program, or an error and no child. */
pid_t gy_launch(const struct gy_launch *launch);

#endif
