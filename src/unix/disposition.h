/* What the Unix folders may ask about signal dispositions. */
#ifndef GY_UNIX_DISPOSITION_H
#define GY_UNIX_DISPOSITION_H

#include <stdbool.h>

/* Whether the program has told the kernel to throw away its children's exit statuses. That wish is
 * suspended while a handle watches SIGCHLD. Valid after uv_signal_init. */
bool gy_exit_statuses_are_discarded(void);

#endif
