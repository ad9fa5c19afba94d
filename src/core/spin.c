/* Each waiter keeps an account. A spin is charged the time it took, and an answered one is credited
 * the CPU that sleeping and being woken would have cost. Nobody spins on more than a fixed debt,
 * so over any long stretch spinning uses no more CPU than sleeping, but for a small allowance with
 * which a waiter finds out that spinning has come to pay.
 *
 * Of two sides, one often waits long and the other hardly at all. So what one saves beyond its own
 * debt goes into a fund, from which the other's is paid.
 *
 * A quick exchange needs both sides to spin, and two that are in debt would seldom try at once. So
 * one that tries invites the others, for whom a short spin is then enough.
 *
 * Those costs differ tenfold between bare metal and a virtual machine, so they are measured. */
#include "core/spin.h"

#include "core/basics.h"
#include "core/compiler.h"
#include "core/os_thread.h"

#include <stdatomic.h>
#include <uv.h>

#define FIRST_GUESS_NS 3000U
#define LEAST_SAMPLE_NS 500U
#define GREATEST_SAMPLE_NS 20000U
#define USES_PER_SAMPLE 16U

/* These are in units of one sleep and its wake-up. After an answered spin the other side is awake,
 * and answers soon or not at all. Otherwise it may first have to wake up. */
#define WARM_LIMIT 2
#define COLD_LIMIT 4
#define DEBT_LIMIT 24
#define TRANSFER 8
#define FUND_LIMIT 16
#define WAITS_PER_ALLOWANCE 64
/* An idle CPU can take this long to wake, however little of it counts as CPU time. On a crowded
 * host it takes longer, so the limit doubles after a miss. */
#define LEAST_COLD_LIMIT_NS 50000
#define MOST_DOUBLINGS 2

#define LOOKS_PER_CLOCK_READ 4

/* Threads may overwrite one another's updates, which an estimate can bear. */
static struct {
  atomic_uint mean_ns;
  atomic_uint uses;
} costs[] = {[GY_COST_SLEEP] = {FIRST_GUESS_NS, 0}, [GY_COST_WAKE] = {FIRST_GUESS_NS, 0}};

/* The low bits of the time at which the latest first try ends. */
static atomic_uint invitation_end_ns;

static atomic_int fund_ns;

static unsigned cost_ns(enum gy_cost cost) {
  return atomic_load_explicit(&costs[cost].mean_ns, memory_order_relaxed);
}

unsigned gy_cost_of_waking_ns(void) {
  return cost_ns(GY_COST_SLEEP) + cost_ns(GY_COST_WAKE);
}

uint64_t gy_cost_begin(enum gy_cost cost) {
  unsigned uses = atomic_load_explicit(&costs[cost].uses, memory_order_relaxed);
  atomic_store_explicit(&costs[cost].uses, uses + 1, memory_order_relaxed);
  return uses < USES_PER_SAMPLE || uses % USES_PER_SAMPLE == 0 ? gy_os_thread_cpu_ns() : 0;
}

void gy_cost_end(enum gy_cost cost, uint64_t begun) {
  if (!begun)
    return;
  uint64_t sample_ns = gy_os_thread_cpu_ns() - begun;
  sample_ns = GY_MAX(GY_MIN(sample_ns, GREATEST_SAMPLE_NS), LEAST_SAMPLE_NS);
  atomic_store_explicit(&costs[cost].mean_ns, (7 * cost_ns(cost) + (unsigned)sample_ns) / 8,
                        memory_order_relaxed);
}

unsigned gy_cpu_count(void) {
  static atomic_uint known;
  unsigned count = atomic_load_explicit(&known, memory_order_relaxed);
  if (!count) {
    count = uv_available_parallelism();
    atomic_store_explicit(&known, count, memory_order_relaxed);
  }
  return count;
}

/* How long the account lets this spin last, or 0. */
static int32_t allowed_ns(struct gy_spin *spin, int32_t unit_ns, uint64_t now_ns) {
  int32_t warm_ns = WARM_LIMIT * unit_ns;
  int32_t cold_ns = GY_MAX(COLD_LIMIT * unit_ns, LEAST_COLD_LIMIT_NS);
  int32_t left_ns = DEBT_LIMIT * unit_ns + cold_ns - spin->debt_ns;
  int32_t longest_ns = cold_ns << spin->misses;
  if (!spin->warm && longest_ns <= left_ns) {
    atomic_store_explicit(&invitation_end_ns, (unsigned)now_ns + (unsigned)longest_ns,
                          memory_order_relaxed);
    return longest_ns;
  }
  unsigned invited_ns =
      atomic_load_explicit(&invitation_end_ns, memory_order_relaxed) - (unsigned)now_ns;
  bool invited = invited_ns <= (unsigned)cold_ns << MOST_DOUBLINGS;
  return (spin->warm || invited) && left_ns >= -warm_ns ? warm_ns : 0;
}

/* For a spin that was answered. Transfers are large, so that a quick exchange seldom makes one. */
static void even_out(struct gy_spin *spin, int32_t unit_ns) {
  int32_t transfer_ns = TRANSFER * unit_ns;
  int32_t funds_ns = atomic_load_explicit(&fund_ns, memory_order_relaxed);
  if (spin->debt_ns <= -transfer_ns) {
    if (funds_ns < FUND_LIMIT * unit_ns)
      atomic_fetch_add_explicit(&fund_ns, transfer_ns, memory_order_relaxed);
    spin->debt_ns = 0;
  } else if (spin->debt_ns >= transfer_ns && funds_ns >= transfer_ns) {
    atomic_fetch_sub_explicit(&fund_ns, transfer_ns, memory_order_relaxed);
    spin->debt_ns -= transfer_ns;
  }
}

bool gy_spin(struct gy_spin *spin, uint64_t limit_ns, enum gy_spin_answer (*look)(void *),
             void *arg) {
  if (gy_cpu_count() == 1)
    return false;
  int32_t sleep_ns = (int32_t)cost_ns(GY_COST_SLEEP);
  int32_t unit_ns = (int32_t)gy_cost_of_waking_ns();
  uint64_t start_ns = uv_hrtime();
  int32_t most_ns = allowed_ns(spin, unit_ns, start_ns);
  if (!most_ns) {
    spin->debt_ns -= unit_ns / WAITS_PER_ALLOWANCE;
    spin->warm = false;
    return false;
  }
  limit_ns = GY_MIN(limit_ns, (uint64_t)most_ns);

  enum gy_spin_answer answer;
  uint64_t spent_ns = 0;
  for (unsigned looks = 1; !(answer = look(arg)) && spent_ns < limit_ns; looks++) {
    gy_cpu_relax();
    if (looks % LOOKS_PER_CLOCK_READ == 0)
      spent_ns = uv_hrtime() - start_ns;
  }

  /* A first try ends when the other side is up, and so short a sleep would have been cheap. */
  int32_t saved_ns = (answer == GY_SPIN_HANDOFF ? unit_ns : sleep_ns) / (spin->warm ? 1 : 2);
  /* Past the limit this thread was off its CPU, and the answer came no sooner for the spin. */
  spin->warm = answer && spent_ns <= limit_ns;
  if (most_ns > WARM_LIMIT * unit_ns)
    spin->misses = (uint8_t)(spin->warm ? 0 : (spin->misses + 1) % (MOST_DOUBLINGS + 1));
  spin->debt_ns += (int32_t)GY_MIN(spent_ns, (uint64_t)most_ns);
  if (spin->warm) {
    spin->debt_ns -= saved_ns;
    even_out(spin, unit_ns);
  }
  return true;
}
