/* The wrappers. On the systems that build this, every argument and result of these calls travels
 * in a register of its own, so one signature serves all. */
#include "inject.h"
#include "linux/calls.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/epoll.h>
#include <sys/uio.h>

enum failure { MINUS_ONE, NULL_POINTER, ERROR_NUMBER };
typedef long real_call(long first, ...);

#define CALL(name, ...) ID_##name,
#define RAW CALL
enum id {
  ID_ALLOCATION,
#include "calls.h"
};
#undef CALL

#define CALL(name, how, hidden, shown) {#name, hidden, shown},
const struct call calls[] = {
    {"allocation", 0, NOMEM},
#include "calls.h" /* NOLINT(readability-duplicate-include) */
};
const unsigned call_count = COUNT_OF(calls);
_Static_assert(COUNT_OF(calls) <= CALLS_MAX, "a plan has room for each");
#undef CALL
#undef RAW

#define FAULT_ENTRY(name) {#name, E##name},
static const struct {
  const char *name;
  int error;
} faults[] = {FAULTS(FAULT_ENTRY)};

static _Atomic(struct plan *) current_plan;

const char *fault_name(unsigned fault) {
  return faults[__builtin_ctz(fault)].name;
}

void follow_plan(struct plan *plan) {
  current_plan = plan;
}

/* The wrappers' own questions must not be counted, or failed. */
real_call __real_fstat64, __real_syscall;

static unsigned type_of(long fd) {
  struct stat status;
  return (int)__real_fstat64(fd, &status) == 0 ? status.st_mode & S_IFMT : 0;
}

static bool is_byte_stream(long fd) {
  int type = 0;
  getsockopt((int)fd, SOL_SOCKET, SO_TYPE, &type, &(socklen_t){sizeof type});
  return type == SOCK_STREAM || type_of(fd) == S_IFREG || type_of(fd) == S_IFIFO;
}

static bool is_one_of(enum id id, const enum id *ids) {
  while (*ids && *ids != id)
    ids++;
  return *ids;
}
#define ONE_OF(id, ...) is_one_of(id, (enum id[]){__VA_ARGS__, ID_ALLOCATION})

/* Whether a kernel could answer this very call so. */
static bool is_possible(enum id id, unsigned fault, const long args[6]) {
  bool on_any_file = ONE_OF(id, ID_read, ID_readv, ID_write, ID_writev, ID_preadv2, ID_pwritev2);
  if (fault == SHORT)
    return id == ID_getrandom || is_byte_stream(args[0]);
  if (on_any_file && fault == AGAIN)
    return id == ID_preadv2 || fcntl((int)args[0], F_GETFL) & O_NONBLOCK;
  if ((on_any_file || id == ID_close) && fault & (IO | NOSPC))
    return type_of(args[0]) == S_IFREG;
  if (ONE_OF(id, ID_open64, ID_openat64) && fault == NOSPC)
    return args[id == ID_open64 ? 1 : 2] & O_CREAT;
  /* With no events it only asks whether a descriptor can be polled. */
  return id != ID_epoll_ctl || ((struct epoll_event *)args[3])->events;
}

static unsigned noise_for(struct plan *plan, enum id id) {
  uint64_t state = atomic_fetch_add(&plan->seen, 1) * UINT64_C(0x9E3779B97F4A7C15);
  unsigned choices = calls[id].hidden & ~(unsigned)MISSING;
  if (!choices || random_below(&state, plan->noise))
    return 0;
  unsigned fault = 0;
  while (!(fault & choices))
    fault = 1U << random_below(&state, FAULT_COUNT);
  return fault;
}

static unsigned fault_for(enum id id, const long args[6]) {
  struct plan *plan = current_plan;
  if (!plan)
    return 0;
  if (plan->old_kernel && calls[id].hidden & NOSYS)
    return NOSYS;
  plan->made[id] = true;
  int saved = errno;
  unsigned fault = plan->noise ? noise_for(plan, id) : plan->call == id ? plan->fault : 0;
  bool strikes = fault && is_possible(id, fault, args);
  errno = saved;
  if (strikes && !plan->noise) {
    unsigned rank = atomic_fetch_add(&plan->seen, 1) + 1;
    strikes = rank >= plan->nth && rank - plan->nth < plan->length;
  }
  plan->strikes += strikes;
  return strikes ? fault : 0;
}

bool allocation_fails(void) {
  return fault_for(ID_ALLOCATION, (long[6]){0});
}

/* A pipe takes up to PIPE_BUF bytes whole. */
static size_t cut(long fd, size_t size) {
  return type_of(fd) == S_IFIFO && size <= PIPE_BUF ? size : (size + 1) / 2;
}

static struct iovec cut_first(long fd, const struct iovec *parts, size_t count) {
  while (count > 1 && !parts->iov_len) {
    parts++;
    count--;
  }
  return count ? (struct iovec){parts->iov_base, cut(fd, parts->iov_len)} : (struct iovec){0};
}

static long make(real_call *real, long number, const long a[6]) {
  return number ? real(number, a[0], a[1], a[2], a[3], a[4], a[5])
                : real(a[0], a[1], a[2], a[3], a[4], a[5]);
}

static long make_short(enum id id, real_call *real, long number, long args[6]) {
  struct iovec part;
  if (ONE_OF(id, ID_sendmsg, ID_recvmsg)) {
    struct msghdr *message = (struct msghdr *)args[1];
    part = cut_first(args[0], message->msg_iov, message->msg_iovlen);
    message->msg_iov = &part;
    message->msg_iovlen = 1;
    long result = make(real, number, args);
    message->msg_iov = NULL;
    return result;
  }
  if (ONE_OF(id, ID_readv, ID_writev, ID_preadv64, ID_pwritev64, ID_preadv2, ID_pwritev2)) {
    part = cut_first(args[0], (struct iovec *)args[1], (unsigned)args[2]);
    return make(real, number, (long[]){args[0], (long)&part, 1, args[3], args[4], args[5]});
  }
  if (id == ID_getrandom) {
    args[1] = (args[1] + 1) / 2;
  } else if (id == ID_sendfile64) {
    args[3] = args[3] < 1000 ? args[3] : 1000;
  } else {
    args[2] = (long)cut(args[0], (size_t)args[2]);
  }
  return make(real, number, args);
}

static long intercept(enum id id, enum failure how, real_call *real, long number, long args[6]) {
  unsigned fault = fault_for(id, args);
  if (!fault)
    return make(real, number, args);
  if (fault == SHORT)
    return make_short(id, real, number, args);
  /* These have their effect even as they fail. */
  if (id == ID_close || (id == ID_connect && fault == INTR)) {
    if ((int)make(real, number, args) == -1 && errno != EINPROGRESS)
      return -1;
  }
  errno = faults[__builtin_ctz(fault)].error;
  return how == MINUS_ONE ? -1 : how == NULL_POINTER ? 0 : errno;
}

#define RAW(...)
#define CALL(name, how, ...)                                                      \
  long __wrap_##name(long a, long b, long c, long d, long e, long f);             \
  long __wrap_##name(long a, long b, long c, long d, long e, long f) {            \
    extern real_call real_##name __asm__("__real_" #name);                        \
    return intercept(ID_##name, how, real_##name, 0, (long[]){a, b, c, d, e, f}); \
  }
#include "calls.h" /* NOLINT(readability-duplicate-include) */
#undef CALL
#undef RAW

long __wrap_syscall(long number, long a, long b, long c, long d, long e, long f);
long __wrap_syscall(long number, long a, long b, long c, long d, long e, long f) {
  long args[] = {a, b, c, d, e, f};
  switch (number) {
#define CALL(...)
#define RAW(name, value, ...) \
  case value: return intercept(ID_##name, MINUS_ONE, __real_syscall, number, args);
#include "calls.h" /* NOLINT(readability-duplicate-include) */
  default: return make(__real_syscall, number, args);
  }
}
