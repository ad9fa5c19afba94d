/* A file under the server's root, opened, read and closed through the threadpool. */
#ifndef HTTP_FILE_H
#define HTTP_FILE_H

#include "request.h"

#include <uv.h>

struct file;
typedef void (*file_cb)(struct file *file);

/* One operation at a time. If one can't even start, its callback comes before it returns. */
struct file {
  uv_fs_t req;
  uv_loop_t *loop;
  const char *root;
  file_cb done;
  uv_file descriptor;      /* -1 while closed */
  enum http_status status; /* of the last open or read */
  uint64_t size;
  size_t bytes_read; /* by the last read */
};

/* `root` is a real path: absolute, with no symbolic link in it. */
void file_init(struct file *file, uv_loop_t *loop, const char *root);

/* Opens a request's path, or its index.html if it ends with a slash. A folder named without the
 * slash gives HTTP_MOVED. Whatever the status, the file may be left open. */
void file_open(struct file *file, const char *path, file_cb done);
/* The end of the file is an error: callers ask for no more than `size`. */
void file_read(struct file *file, uv_buf_t buffer, uint64_t offset, file_cb done);
void file_close(struct file *file, file_cb done);

const char *file_media_type(const char *path);

#endif
