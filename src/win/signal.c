/* The console's events as signals. Other signals can be watched, and never come. */
#include "core/os_signal.h"
#include "win/console.h"

#include <stdatomic.h>

/* A change of size is announced only to whoever reads the input, so it is looked for as well. */
#define SIZE_CHECK_MS 100

static atomic_uint last_size;
static PTP_TIMER size_timer;

/* On a thread of its own. If nobody watches, the event goes to the next handler, and in the end
 * ends the process. */
static BOOL WINAPI on_control(DWORD event) {
  switch (event) {
  case CTRL_C_EVENT: return gy_signal_caught(SIGINT);
  case CTRL_BREAK_EVENT: return gy_signal_caught(SIGBREAK);
  case CTRL_CLOSE_EVENT:
    /* The process ends when this returns, or when the system's patience does. */
    if (gy_signal_caught(SIGHUP))
      Sleep(INFINITE);
    return FALSE;
  default: return FALSE;
  }
}

static unsigned current_size(void) {
  int width = 0;
  int height = 0;
  return gy_console_size(&width, &height) ? 0 : (unsigned)width << 16 | (unsigned)height;
}

void gy_console_check_size(void) {
  unsigned size = current_size();
  if (size && atomic_exchange(&last_size, size) != size)
    gy_signal_caught(SIGWINCH);
}

static void CALLBACK on_size_timer(PTP_CALLBACK_INSTANCE instance, void *context, PTP_TIMER timer) {
  (void)instance;
  (void)context;
  (void)timer;
  gy_console_check_size();
}

static int watch_size(void) {
  if (size_timer)
    return 0;
  size_timer = CreateThreadpoolTimer(on_size_timer, NULL, NULL);
  if (!size_timer)
    return gy_last_error();
  atomic_store(&last_size, current_size());
  SetThreadpoolTimer(size_timer, &(FILETIME){0}, SIZE_CHECK_MS, SIZE_CHECK_MS / 2);
  return 0;
}

/* The handler stays: it passes on what nobody watches, and taking it out can wait for a call of it
 * that never returns. */
int gy_os_signal_catch(int signum, bool once) {
  static bool has_handler;
  (void)once;
  if (signum >= NSIG)
    return UV_EINVAL;
  if (signum == SIGWINCH)
    return watch_size();
  if (!has_handler)
    has_handler = SetConsoleCtrlHandler(on_control, TRUE);
  return gy_check(has_handler);
}

void gy_os_signal_release(int signum) {
  if (signum != SIGWINCH)
    return;
  SetThreadpoolTimer(size_timer, NULL, 0, 0);
  WaitForThreadpoolTimerCallbacks(size_timer, TRUE);
  CloseThreadpoolTimer(size_timer);
  size_timer = NULL;
}
