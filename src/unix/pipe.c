/* Local sockets by name. A name that starts with a zero byte, or is empty, is an abstract one. */
#include "core/memory.h"
#include "core/stream.h"
#include "unix/descriptor.h"

#include <string.h>
#include <sys/un.h>
#include <unistd.h>

#define PATH_OFFSET offsetof(struct sockaddr_un, sun_path)
#define PATH_ROOM sizeof(((struct sockaddr_un *)0)->sun_path)

#ifdef __linux__
#define HAS_ABSTRACT_NAMES true
#else
#define HAS_ABSTRACT_NAMES false
#endif

static bool is_abstract(const char *name, size_t length) {
  return !length || !name[0];
}

int gy_os_pipe_check_name(const char *name, size_t length) {
  if (is_abstract(name, length) ? !HAS_ABSTRACT_NAMES : memchr(name, 0, length) != NULL)
    return UV_EINVAL;
  return length > PATH_ROOM ? UV_ENAMETOOLONG : 0;
}

static unsigned make_address(struct sockaddr_un *address, const char *name, size_t length) {
  *address = (struct sockaddr_un){.sun_family = AF_UNIX};
  memcpy(address->sun_path, name, length);
  return (unsigned)(is_abstract(name, length) ? PATH_OFFSET + length : sizeof *address);
}

int gy_os_pipe_bind(const char *name, size_t length, gy_fd_t *fd) {
  struct sockaddr_un address;
  unsigned size = make_address(&address, name, length);
  int error = gy_os_socket(AF_UNIX, SOCK_STREAM, fd);
  if (error)
    return error;
  error = gy_os_bind(*fd, (struct sockaddr *)&address, size);
  if (error)
    gy_os_close(*fd);
  /* Programs expect what Windows says of a missing directory. */
  return error == UV_ENOENT ? UV_EACCES : error;
}

void gy_os_pipe_unbind(const char *name) {
  unlink(name);
}

int gy_os_pipe_connect(uv_stream_t *stream, const char *name, size_t length) {
  struct sockaddr_un address;
  unsigned size = make_address(&address, name, length);
  int error = gy_stream_ensure_socket(stream, AF_UNIX);
  return error ? error : gy_os_stream_connect(stream, (struct sockaddr *)&address, size);
}

/* The file is the descriptor. */
void gy_os_pipe_own_file(uv_pipe_t *pipe, uv_file file) {
  (void)pipe;
  (void)file;
}

int gy_os_pipe_name(const uv_pipe_t *pipe, bool peer, char *buffer, size_t *size) {
  struct sockaddr_un address = {0};
  int address_size = sizeof address;
  int error =
      gy_os_socket_name(pipe->io_watcher.fd, peer, (struct sockaddr *)&address, &address_size);
  if (error)
    return error;
  if (address.sun_path[0] || !HAS_ABSTRACT_NAMES || (size_t)address_size <= PATH_OFFSET)
    return gy_copy_out(address.sun_path, strnlen(address.sun_path, PATH_ROOM), buffer, size);

  /* An abstract name is bytes, and gets no terminator. */
  size_t room = *size;
  *size = (size_t)address_size - PATH_OFFSET;
  if (*size > room)
    return UV_ENOBUFS;
  memcpy(buffer, address.sun_path, *size);
  return 0;
}

/* The mode that counts is that of the name, which fchmod does not reach. */
int gy_os_pipe_chmod(uv_pipe_t *pipe, int flags) {
  char name[PATH_ROOM + 1] = "";
  size_t size = sizeof name;
  unsigned mode = (flags & UV_READABLE ? 0444U : 0U) | (flags & UV_WRITABLE ? 0222U : 0U);
  int error = gy_os_pipe_name(pipe, false, name, &size);
  return error ? error : gy_result(chmod(name, (mode_t)mode));
}

/* A listening socket takes any number of connections at once. */
void uv_pipe_pending_instances(uv_pipe_t *handle, int count) {
  (void)handle;
  (void)count;
}
