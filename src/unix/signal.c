/* Signal dispositions: ours while a handle watches, and afterwards what was there before. */
#include "core/os_signal.h"
#include "unix/disposition.h"

#include <errno.h>

static struct {
  struct sigaction found;
  bool held;
  bool resets; /* the kernel puts SIG_DFL back at the first signal */
} dispositions[GY_SIGNAL_LIMIT];

static void on_signal(int signum) {
  int saved = errno;
  gy_signal_caught(signum);
  errno = saved;
}

/* False once the program has put something else in the place of our handler. */
static bool is_ours(int signum, const struct sigaction *action) {
  return action->sa_handler == on_signal ||
         (action->sa_handler == SIG_DFL && dispositions[signum].resets);
}

int gy_os_signal_catch(int signum, bool once) {
  struct sigaction current;
  if (sigaction(signum, NULL, &current))
    return -errno;
  struct sigaction found = is_ours(signum, &current) ? dispositions[signum].found : current;

  /* SA_RESETHAND can only bring back the default, which may be fatal where `found` was not. */
  bool resets = once && found.sa_handler == SIG_DFL && !(found.sa_flags & SA_NOCLDWAIT);
  struct sigaction ours = {.sa_flags = (int)(SA_RESTART | (resets ? SA_RESETHAND : 0))};
  ours.sa_handler = on_signal;
  /* No other handler may jump out of ours, or stay long in it: writers wait for it to end. */
  sigfillset(&ours.sa_mask);
  if (sigaction(signum, &ours, NULL))
    return -errno;
  dispositions[signum].found = found;
  dispositions[signum].held = true;
  dispositions[signum].resets = resets;
  return 0;
}

void gy_os_signal_release(int signum) {
  struct sigaction current;
  if (sigaction(signum, NULL, &current) == 0 && is_ours(signum, &current))
    sigaction(signum, &dispositions[signum].found, NULL);
  dispositions[signum].held = false;
  dispositions[signum].resets = false;
}

bool gy_exit_statuses_are_discarded(void) {
  struct sigaction action;
  gy_signals_lock();
  sigaction(SIGCHLD, NULL, &action);
  if (dispositions[SIGCHLD].held && is_ours(SIGCHLD, &action))
    action = dispositions[SIGCHLD].found;
  gy_signals_unlock();
  return action.sa_handler == SIG_IGN || action.sa_flags & SA_NOCLDWAIT;
}
