/* Included in each file of one build of the library, to count the times that it comes to a test or
 * a store that is there only for observing. */
#include <stdatomic.h>
#include <stdio.h>

__attribute__((weak)) atomic_ulong gy_checks;

#define GY_OBSERVABLE (atomic_fetch_add_explicit(&gy_checks, 1, memory_order_relaxed), 1)

void gy_report_checks(void);

/* Prints the count since the last call. A process that never used the library prints nothing. */
__attribute__((weak, destructor, visibility("default"))) void gy_report_checks(void) {
  if (gy_checks)
    printf("checks: %lu\n", atomic_exchange(&gy_checks, 0));
}
