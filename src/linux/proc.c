#include "linux/proc.h"
#include "core/memory.h"
#include "unix/descriptor.h"

#include <string.h>
#include <unistd.h>

static int open_text(const char *path) {
  int fd;
  GY_RETRY(fd, open(path, O_RDONLY | O_CLOEXEC));
  return gy_result(fd);
}

static ssize_t read_text(int fd, char *text, size_t size) {
  ssize_t count;
  GY_RETRY(count, read(fd, text, size - 1));
  text[count > 0 ? count : 0] = '\0';
  return gy_count(count);
}

int gy_read_start(const char *path, char *text, size_t size) {
  int fd = open_text(path);
  if (fd < 0)
    return fd;
  ssize_t count = read_text(fd, text, size);
  close(fd);
  return count < 0 ? (int)count : 0;
}

/* These files have no size to ask for. */
static int read_to_end(int fd, char **text) {
  size_t size = 0;
  for (size_t length = 0;;) {
    if (length + 1 >= size) {
      size = size ? size * 2 : 8192;
      char *bigger = gy_realloc(*text, size);
      if (!bigger)
        return UV_ENOMEM;
      *text = bigger;
    }
    ssize_t count = read_text(fd, *text + length, size - length);
    if (count <= 0)
      return (int)count;
    length += (size_t)count;
  }
}

int gy_read_whole(const char *path, char **text) {
  *text = NULL;
  int fd = open_text(path);
  if (fd < 0)
    return fd;
  int error = read_to_end(fd, text);
  close(fd);
  if (error) {
    gy_free(*text);
    *text = NULL;
  }
  return error;
}

static const char *skip_blanks(const char *text) {
  return text + strspn(text, " \t");
}

bool gy_take_number(const char **text, uint64_t *number) {
  const char *start = skip_blanks(*text);
  const char *end = start;
  uint64_t value = 0;
  for (; *end >= '0' && *end <= '9'; end++)
    if (__builtin_mul_overflow(value, 10, &value) ||
        __builtin_add_overflow(value, *end - '0', &value))
      return false;
  if (end == start)
    return false;
  *text = end;
  *number = value;
  return true;
}

const char *gy_next_line(const char *text) {
  text = strchrnul(text, '\n');
  return *text ? text + 1 : text;
}

const char *gy_line_value(const char *line, const char *key) {
  size_t length = strlen(key);
  if (strncmp(line, key, length))
    return NULL;
  line = skip_blanks(line + length);
  return *line == ':' ? skip_blanks(line + 1) : NULL;
}
