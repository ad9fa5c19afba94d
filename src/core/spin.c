/* Each waiter keeps an account. A spin is charged the time it took, and an answered one is credited
 * the CPU that sleeping and being woken would have cost. Nobody spins on more than a fixed debt,
 * so over any long stretch spinning uses no more CPU than sleeping, but for a small allowance with
 * which a waiter finds out that spinning has come to pay. */
#include "core/spin.h"

#include "core/compiler.h"
#include "core/list.h"

#include <stdatomic.h>

/* The CPU that one sleep costs the sleeper, and that ending it costs the waker. */
#define SLEEP_COST_NS 4000
#define WAKE_COST_NS 4000
/* After an answered spin the other side is awake, and answers soon or not at all. */
#define WARM_LIMIT_NS 16000
/* Otherwise it may first have to wake up. */
#define COLD_LIMIT_NS 50000
#define DEBT_LIMIT_NS 400000
/* Forgiven for each wait that went without a spin. */
#define ALLOWANCE_NS 150
#define LOOKS_PER_CLOCK_READ 4

unsigned gy_cpu_count(void) {
  static atomic_uint known;
  unsigned count = atomic_load_explicit(&known, memory_order_relaxed);
  if (!count) {
    count = uv_available_parallelism();
    atomic_store_explicit(&known, count, memory_order_relaxed);
  }
  return count;
}

bool gy_spin(struct gy_spin *spin, uint64_t limit_ns, enum gy_spin_answer (*look)(void *),
             void *arg) {
  int32_t most_ns = spin->warm ? WARM_LIMIT_NS : COLD_LIMIT_NS;
  if (gy_cpu_count() == 1)
    return false;
  if (spin->debt_ns + most_ns > DEBT_LIMIT_NS) {
    spin->debt_ns -= ALLOWANCE_NS;
    spin->warm = false;
    return false;
  }
  limit_ns = GY_MIN(limit_ns, (uint64_t)most_ns);

  enum gy_spin_answer answer;
  uint64_t start_ns = uv_hrtime();
  uint64_t spent_ns = 0;
  for (unsigned looks = 1; !(answer = look(arg)) && spent_ns < limit_ns; looks++) {
    gy_cpu_relax();
    if (looks % LOOKS_PER_CLOCK_READ == 0)
      spent_ns = uv_hrtime() - start_ns;
  }

  /* Past the limit this thread was off its CPU, and the answer came no sooner for the spin. */
  spin->warm = answer && spent_ns <= limit_ns;
  spin->debt_ns += (int32_t)GY_MIN(spent_ns, (uint64_t)most_ns);
  if (spin->warm)
    spin->debt_ns -= SLEEP_COST_NS + (answer == GY_SPIN_HANDOFF ? WAKE_COST_NS : 0);
  spin->debt_ns = GY_MAX(spin->debt_ns, 0);
  return true;
}
