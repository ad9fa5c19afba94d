/* What signal handles need of the system, and how the system tells them of a signal. */
#ifndef GY_CORE_OS_SIGNAL_H
#define GY_CORE_OS_SIGNAL_H

#include <stdbool.h>
#include <uv.h>

/* Above the number of every signal of every system. */
#define GY_SIGNAL_LIMIT 129

/* The core makes one of these two calls at a time. */

/* Has gy_signal_caught called for this signal, or fails and changes nothing. With `once`, a second
 * signal may have its default effect. It may be called again with no release between. */
int gy_os_signal_catch(int signum, bool once);
/* Puts back what gy_os_signal_catch found. */
void gy_os_signal_release(int signum);

/* The core's side. */

/* From a signal handler or any thread; it never waits. Returns whether a handle was watching. */
bool gy_signal_caught(int signum);
/* Orders other use of the system's dispositions with the calls above. Valid after uv_signal_init.
 */
void gy_signals_lock(void);
void gy_signals_unlock(void);

#endif
