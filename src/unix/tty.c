/* Terminals and pseudo-terminals, through termios. */
#include "core/os_tty.h"
#include "unix/descriptor.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

uv_handle_type uv_guess_handle(uv_file file) {
  struct stat status;
  if (fstat(file, &status))
    return UV_UNKNOWN_HANDLE;
  if (S_ISSOCK(status.st_mode))
    return gy_os_handle_type(file);
  if (S_ISFIFO(status.st_mode))
    return UV_NAMED_PIPE;
  if (S_ISCHR(status.st_mode))
    return isatty(file) ? UV_TTY : UV_FILE;
  return S_ISREG(status.st_mode) ? UV_FILE : UV_UNKNOWN_HANDLE;
}

static int open_terminal(const char *path, int access) {
  int fd = -1;
  /* Without O_NONBLOCK, opening a serial line waits for its carrier. */
  GY_RETRY(fd, open(path, access | O_NOCTTY | O_CLOEXEC | O_NONBLOCK));
  return gy_above_stdio(gy_result(fd));
}

/* The other side of a pseudo-terminal, given its driving side. Sets errno if there is none. */
static bool name_other_side(int fd, char path[PATH_MAX]) {
#if defined(__OpenBSD__) || defined(__sun)
  const char *name = ptsname(fd);
  return name && snprintf(path, PATH_MAX, "%s", name) < PATH_MAX;
#else
  return ptsname_r(fd, path, PATH_MAX) == 0;
#endif
}

/* POSIX has O_CLOEXEC here only since 2024, and OpenBSD refuses it. */
static int open_driver(void) {
  int fd = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  if (fd == -1 && errno == EINVAL && (fd = posix_openpt(O_RDWR | O_NOCTTY)) != -1)
    (void)gy_set_cloexec(fd, true);
  return gy_above_stdio(gy_result(fd));
}

bool gy_os_tty_reopen(gy_fd_t *fd) {
  char path[PATH_MAX];
  /* Opening the name of a pseudo-terminal's driving side would make another terminal. */
  if (name_other_side(*fd, path) || ttyname_r(*fd, path, sizeof path) != 0)
    return false;
  int own = open_terminal(path, fcntl(*fd, F_GETFL) & O_ACCMODE);
  if (own >= 0)
    *fd = own;
  return own >= 0;
}

int gy_os_pty_open(uint16_t width, uint16_t height, gy_fd_t *ours, gy_fd_t *theirs) {
  char path[PATH_MAX];
  int driver = open_driver();
  if (driver < 0)
    return driver;
  bool named = !grantpt(driver) && !unlockpt(driver) && name_other_side(driver, path);
  int terminal = named ? open_terminal(path, O_RDWR) : -errno;
  int error = terminal < 0 ? terminal : gy_os_tty_set_size(driver, width, height);
  if (error) {
    if (terminal >= 0)
      gy_os_close(terminal);
    gy_os_close(driver);
    return error;
  }
  *ours = driver;
  *theirs = terminal;
  return 0;
}

int gy_os_tty_get(gy_fd_t fd, gy_tty_settings_t *settings) {
  return gy_result(tcgetattr(fd, settings));
}

static struct termios settings_for(const struct termios *normal, uv_tty_mode_t mode) {
  struct termios settings = *normal;
  if (mode == UV_TTY_MODE_NORMAL)
    return settings;
  if (mode == UV_TTY_MODE_IO) {
    cfmakeraw(&settings);
  } else {
    /* Keys arrive one by one and untranslated; a newline written still returns the carriage. */
    settings.c_lflag &= ~(tcflag_t)(ICANON | ISIG | IEXTEN | ECHO);
    settings.c_iflag &= ~(tcflag_t)(IXON | ICRNL | ISTRIP | INPCK | BRKINT);
    settings.c_cflag |= CS8;
    settings.c_oflag |= ONLCR;
  }
  settings.c_cc[VMIN] = 1;
  settings.c_cc[VTIME] = 0;
  return settings;
}

static int apply(int fd, int when, const struct termios *settings) {
  int result = 0;
  GY_RETRY(result, tcsetattr(fd, when, settings));
  return gy_result(result);
}

int gy_os_tty_set_mode(gy_fd_t fd, const gy_tty_settings_t *normal, uv_tty_mode_t mode) {
  struct termios settings = settings_for(normal, mode);
  return apply(fd, TCSADRAIN, &settings);
}

bool gy_os_tty_has_mode(gy_fd_t fd, const gy_tty_settings_t *normal, uv_tty_mode_t mode) {
  struct termios set = settings_for(normal, mode);
  struct termios now;
  return tcgetattr(fd, &now) == 0 && !((now.c_lflag ^ set.c_lflag) & (ICANON | ECHO));
}

int gy_os_tty_restore(gy_fd_t fd, const gy_tty_settings_t *settings) {
  int saved = errno;
  int error = apply(fd, TCSANOW, settings);
  errno = saved;
  return error;
}

int gy_os_tty_get_size(gy_fd_t fd, int *width, int *height) {
  struct winsize size;
  if (ioctl(fd, TIOCGWINSZ, &size))
    return -errno;
  *width = size.ws_col;
  *height = size.ws_row;
  return 0;
}

int gy_os_tty_set_size(gy_fd_t fd, uint16_t width, uint16_t height) {
  struct winsize size = {.ws_row = height, .ws_col = width};
  return gy_result(ioctl(fd, TIOCSWINSZ, &size));
}

/* Only a Windows console can lack escape sequences. */
void uv_tty_set_vterm_state(uv_tty_vtermstate_t state) {
  (void)state;
}

int uv_tty_get_vterm_state(uv_tty_vtermstate_t *state) {
  (void)state;
  return UV_ENOTSUP;
}
