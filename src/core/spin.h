/* Waiting briefly without sleeping, for as long as that costs less CPU than sleeping would. */
#ifndef GY_CORE_SPIN_H
#define GY_CORE_SPIN_H

#include <stdbool.h>
#include <stdint.h>

/* One waiter's account. All zeros is a valid start. */
struct gy_spin {
  int32_t debt_ns; /* time spent spinning, less the wake-ups that it saved */
  uint8_t misses;  /* first tries in a row that were not answered */
  bool warm;       /* the last wait was a spin that was answered */
};

enum gy_spin_answer {
  GY_SPIN_NOTHING,
  GY_SPIN_HANDOFF, /* by a thread of this process, which is spared the waking too */
  GY_SPIN_EVENT,   /* by the kernel */
};

/* Calls `look` until it finds something, or until the account or `limit_ns` says to sleep.
 * Returns whether it spun at all. */
bool gy_spin(struct gy_spin *spin, uint64_t limit_ns, enum gy_spin_answer (*look)(void *),
             void *arg);

/* For a waiter that may sleep with no call to gy_spin. */
static inline void gy_spin_note_sleep(struct gy_spin *spin) {
  spin->warm = false;
}

/* Put around a call that sleeps, or that wakes a sleeper, to learn what CPU it takes. Safe in a
 * signal handler. */
enum gy_cost { GY_COST_SLEEP, GY_COST_WAKE };
uint64_t gy_cost_begin(enum gy_cost cost);
void gy_cost_end(enum gy_cost cost, uint64_t begun);
/* One sleep and its wake-up. */
unsigned gy_cost_of_waking_ns(void);

/* uv_available_parallelism, asked once. */
unsigned gy_cpu_count(void);

#endif
