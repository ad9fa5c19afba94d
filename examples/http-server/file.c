#include "file.h"

#include <stdlib.h>
#include <string.h>

/* uv_stat_t has these values on every system; ISO C has no names for them. */
enum { TYPE_MASK = 0170000, TYPE_FOLDER = 0040000, TYPE_REGULAR = 0100000 };

static const char *named_file(const char *path) {
  return path[strlen(path) - 1] == '/' ? "index.html" : "";
}

static enum http_status status_of(ssize_t result) {
  switch (result) {
  case UV_ENOENT:
  case UV_ENOTDIR:
  case UV_ENAMETOOLONG:
  case UV_ELOOP:
  case UV_ENXIO:
  case UV_EINVAL: return HTTP_NOT_FOUND;
  case UV_EACCES:
  case UV_EPERM: return HTTP_FORBIDDEN;
  case UV_EMFILE:
  case UV_ENFILE:
  case UV_ENOMEM: return HTTP_UNAVAILABLE;
  default: return result < 0 ? HTTP_SERVER_ERROR : HTTP_OK;
  }
}

static void finish(struct file *file, enum http_status status) {
  uv_fs_req_cleanup(&file->req);
  file->status = status;
  file->done(file);
}

static void check_started(struct file *file, int error) {
  if (error)
    finish(file, status_of(error));
}

static void on_stat(uv_fs_t *req) {
  struct file *file = req->data;
  if (req->result < 0) {
    finish(file, status_of(req->result));
    return;
  }
  file->size = req->statbuf.st_size;
  switch (req->statbuf.st_mode & TYPE_MASK) {
  case TYPE_REGULAR: finish(file, HTTP_OK); break;
  case TYPE_FOLDER: finish(file, HTTP_MOVED); break;
  default: finish(file, HTTP_NOT_FOUND);
  }
}

static void on_opened(uv_fs_t *req) {
  struct file *file = req->data;
  if (req->result < 0) {
    finish(file, status_of(req->result));
    return;
  }
  file->descriptor = (uv_file)req->result;
  uv_fs_req_cleanup(req);
  check_started(file, uv_fs_fstat(file->loop, req, file->descriptor, on_stat));
}

/* A real path is absolute, so its separator is a slash if it starts with one. */
static bool is_under(const char *root, const char *path) {
  char separator = root[0] == '/' ? '/' : '\\';
  size_t length = strlen(root);
  return strncmp(root, path, length) == 0 &&
         (path[length] == separator || path[length] == '\0' || root[length - 1] == separator);
}

static char *join(const char *first, const char *second, const char *third) {
  size_t size = strlen(first) + strlen(second) + strlen(third) + 1;
  char *text = malloc(size);
  if (text)
    snprintf(text, size, "%s%s%s", first, second, third);
  return text;
}

static void on_resolved(uv_fs_t *req) {
  struct file *file = req->data;
  /* Every failure looks alike, so that a link shows nothing of what lies outside the root. */
  if (req->result < 0 || !is_under(file->root, req->ptr)) {
    bool shortage = status_of(req->result) == HTTP_UNAVAILABLE;
    finish(file, shortage ? HTTP_UNAVAILABLE : HTTP_NOT_FOUND);
    return;
  }
  char *path = join(req->ptr, "", "");
  uv_fs_req_cleanup(req);
  /* Without NONBLOCK, a named pipe would hold a thread until someone wrote to it. */
  int flags = UV_FS_O_RDONLY | UV_FS_O_NOFOLLOW | UV_FS_O_NONBLOCK | UV_FS_O_NOCTTY;
  int error = path ? uv_fs_open(file->loop, req, path, flags, 0, on_opened) : UV_ENOMEM;
  free(path);
  check_started(file, error);
}

void file_init(struct file *file, uv_loop_t *loop, const char *root) {
  *file = (struct file){.loop = loop, .root = root, .descriptor = -1};
  file->req.data = file;
}

void file_open(struct file *file, const char *path, file_cb done) {
  file->done = done;
  char *whole = join(file->root, path, named_file(path));
  int error = whole ? uv_fs_realpath(file->loop, &file->req, whole, on_resolved) : UV_ENOMEM;
  free(whole);
  check_started(file, error);
}

static void on_read(uv_fs_t *req) {
  struct file *file = req->data;
  file->bytes_read = req->result > 0 ? (size_t)req->result : 0;
  finish(file, req->result > 0 ? HTTP_OK : HTTP_SERVER_ERROR);
}

void file_read(struct file *file, uv_buf_t buffer, uint64_t offset, file_cb done) {
  file->done = done;
  check_started(file, uv_fs_read(file->loop, &file->req, file->descriptor, &buffer, 1,
                                 (int64_t)offset, on_read));
}

static void on_closed(uv_fs_t *req) {
  struct file *file = req->data;
  file->descriptor = -1;
  finish(file, file->status);
}

void file_close(struct file *file, file_cb done) {
  file->done = done;
  if (uv_fs_close(file->loop, &file->req, file->descriptor, on_closed) != 0) {
    uv_fs_close(file->loop, &file->req, file->descriptor, NULL);
    on_closed(&file->req);
  }
}

const char *file_media_type(const char *path) {
  static const struct {
    const char *extension;
    const char *type;
  } known[] = {
      {".html", "text/html; charset=utf-8"},
      {".htm", "text/html; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".md", "text/plain; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json"},
      {".pdf", "application/pdf"},
      {".wasm", "application/wasm"},
      {".gif", "image/gif"},
      {".jpg", "image/jpeg"},
      {".jpeg", "image/jpeg"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".webp", "image/webp"},
  };
  const char *extension = strrchr(*named_file(path) ? named_file(path) : path, '.');
  for (size_t i = 0; extension && i < sizeof known / sizeof known[0]; i++)
    if (http_is_word(extension, strlen(extension), known[i].extension))
      return known[i].type;
  return "application/octet-stream";
}
