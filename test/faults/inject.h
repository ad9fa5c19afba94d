/* Making the library's allocations and system calls fail. The program is linked with the static
 * library and --wrap, so the library has no hook. */
#ifndef TEST_FAULTS_INJECT_H
#define TEST_FAULTS_INJECT_H

#include "support/shortage.h"

#include <stdatomic.h>

/* Each is an errno less its E, but for the last two. */
// clang-format off
#define FAULTS(X)                                                                        \
  X(INTR) X(AGAIN) X(MFILE) X(NFILE) X(NOMEM) X(NOBUFS) X(NOSPC) X(IO) X(ACCES) X(PERM) \
  X(ADDRINUSE) X(CONNABORTED) X(CONNRESET) X(NOSYS) X(FILTERED) X(SHORT)
// clang-format on
#define EFILTERED EPERM /* from a seccomp filter, and so for good */
#define ESHORT 0        /* fewer bytes than were asked for */

#define FAULT_INDEX(name) INDEX_##name,
#define FAULT_BIT(name) name = 1 << INDEX_##name,
enum { FAULTS(FAULT_INDEX) FAULT_COUNT };
enum { FAULTS(FAULT_BIT) NO_FDS = MFILE | NFILE, MISSING = NOSYS | FILTERED };

enum { CALLS_MAX = 128 };

struct call {
  const char *name;
  unsigned hidden;
  unsigned shown;
};

/* The first stands for every allocation. */
extern const struct call calls[];
extern const unsigned call_count;
const char *fault_name(unsigned fault);

/* In memory that forked copies share. */
struct plan {
  unsigned call;
  unsigned fault;
  unsigned nth;    /* from 1, of the calls that could have this fault */
  unsigned length; /* how many in a row fail */
  /* If not 0, the rest is ignored, and one call in this many has a fault that must not show. */
  unsigned noise;
  bool old_kernel; /* besides, every call that the library can do without is missing */
  atomic_uint seen;
  atomic_uint strikes;
  atomic_bool made[CALLS_MAX];
};

/* NULL ends the faults. */
void follow_plan(struct plan *plan);
/* For memory_account.refuses. */
bool allocation_fails(void);

#endif
