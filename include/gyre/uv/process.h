/* Child processes. */
#ifndef GYRE_UV_PROCESS_H
#define GYRE_UV_PROCESS_H

#include "stream.h"

GY_BEGIN_DECLS

typedef enum {
  UV_IGNORE = 0x00,
  UV_CREATE_PIPE = 0x01,
  UV_INHERIT_FD = 0x02,
  UV_INHERIT_STREAM = 0x04,
  /* With UV_CREATE_PIPE, as the child sees its end. */
  UV_READABLE_PIPE = 0x10,
  UV_WRITABLE_PIPE = 0x20,
  UV_NONBLOCK_PIPE = 0x40,
  UV_OVERLAPPED_PIPE = 0x40
} uv_stdio_flags;

typedef struct uv_stdio_container_s {
  uv_stdio_flags flags;
  union {
    uv_stream_t *stream;
    int fd;
  } data;
} uv_stdio_container_t;

enum uv_process_flags {
  UV_PROCESS_SETUID = 0x01,
  UV_PROCESS_SETGID = 0x02,
  UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS = 0x04,
  UV_PROCESS_DETACHED = 0x08,
  UV_PROCESS_WINDOWS_HIDE = 0x10,
  UV_PROCESS_WINDOWS_HIDE_CONSOLE = 0x20,
  UV_PROCESS_WINDOWS_HIDE_GUI = 0x40,
  UV_PROCESS_WINDOWS_FILE_PATH_EXACT_NAME = 0x80
};

typedef struct uv_process_s uv_process_t;
typedef void (*uv_exit_cb)(uv_process_t *handle, int64_t exit_status, int term_signal);

typedef struct uv_process_options_s {
  uv_exit_cb exit_cb;
  const char *file; /* looked for on PATH if it names no directory */
  char **args;      /* ends with NULL; args[0] is the program's name */
  char **env;       /* ends with NULL; NULL inherits */
  const char *cwd;  /* NULL inherits */
  unsigned int flags;
  int stdio_count;
  uv_stdio_container_t *stdio; /* entry N becomes the child's descriptor N */
  uv_uid_t uid;
  uv_gid_t gid;
} uv_process_options_t;

struct uv_process_s {
  UV_HANDLE_FIELDS
  uv_exit_cb exit_cb;
  int pid;
  /* Private. */
  struct gy_child *child;
  void *reserved[2];
};

/* The handle must be closed whether or not this succeeds. */
UV_EXTERN int uv_spawn(uv_loop_t *loop, uv_process_t *handle, const uv_process_options_t *options);
UV_EXTERN int uv_process_kill(uv_process_t *handle, int signum);
UV_EXTERN uv_pid_t uv_process_get_pid(const uv_process_t *handle);
UV_EXTERN int uv_kill(int pid, int signum);
/* Keeps the descriptors that this process inherited from reaching its children. */
UV_EXTERN void uv_disable_stdio_inheritance(void);

GY_END_DECLS

#endif
