/* Observing a program without disturbing its signals. */
#include "core/basics.h"
#include "core/os_observe.h"
#include "unix/descriptor.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

int gy_os_claim_file(uv_file file) {
  struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
  int error = gy_result(fcntl(file, F_SETLK, &whole));
  return error == UV_EACCES || error == UV_EAGAIN ? UV_EBUSY : error;
}

int gy_os_swap_words(uv_file file, uint64_t first, uint64_t second) {
  size_t page_size = (size_t)sysconf(_SC_PAGESIZE);
  const uint64_t places[] = {first, second};
  char *pages[2];
  volatile uint32_t *words[2];
  uint32_t values[2];
  size_t mapped = 0;
  for (; mapped < 2; mapped++) {
    size_t offset = (size_t)(places[mapped] % page_size);
    pages[mapped] = mmap(NULL, page_size, PROT_READ | PROT_WRITE, MAP_SHARED, file,
                         (off_t)(places[mapped] - offset));
    if (pages[mapped] == MAP_FAILED)
      break;
    /* This takes the page fault, which must not come between the writes. */
    words[mapped] = (volatile uint32_t *)(void *)(pages[mapped] + offset);
    *words[mapped] = values[mapped] = *words[mapped];
  }
  int error = mapped == 2 ? 0 : -errno;
  if (mapped == 2) {
    *words[0] = values[1];
    *words[1] = values[0];
  }
  while (mapped--) {
    msync(pages[mapped], page_size, MS_ASYNC | MS_INVALIDATE);
    munmap(pages[mapped], page_size);
  }
  return error;
}

void gy_os_write_error(const char *text, size_t length) {
  while (length) {
    ssize_t written = gy_count(write(STDERR_FILENO, text, length));
    if (written > 0) {
      text += written;
      length -= (size_t)written;
    } else if (written == UV_EAGAIN) {
      poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, -1);
    } else if (written != UV_EINTR) {
      return;
    }
  }
}

/* A signal that the function raised is taken before it is unblocked. */
void gy_os_without_write_signals(void (*function)(void *), void *arg) {
  static const int signals[] = {SIGPIPE, SIGXFSZ};
  int saved_errno = errno;
  sigset_t set;
  sigset_t mask;
  sigset_t pending;
  sigemptyset(&set);
  for (size_t i = 0; i < GY_COUNT(signals); i++)
    sigaddset(&set, signals[i]);
  pthread_sigmask(SIG_BLOCK, &set, &mask);
  function(arg);
  sigpending(&pending);
  for (size_t i = 0; i < GY_COUNT(signals); i++) {
    int taken;
    sigemptyset(&set);
    sigaddset(&set, signals[i]);
    if (sigismember(&pending, signals[i]) == 1 && sigismember(&mask, signals[i]) != 1)
      sigwait(&set, &taken);
  }
  pthread_sigmask(SIG_SETMASK, &mask, NULL);
  errno = saved_errno;
}

int gy_os_start_deaf_thread(uv_thread_cb entry, void *arg) {
  uv_thread_t thread;
  sigset_t all;
  sigset_t mask;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &mask);
  int error = uv_thread_create(&thread, entry, arg);
  pthread_sigmask(SIG_SETMASK, &mask, NULL);
  return error ? error : uv_thread_detach(&thread);
}
