/* A Windows program gets one line of text, and splits it into arguments itself. This makes the
 * line. It calls nothing of the system, so it is tested on all of them. */
#ifndef GY_WIN_COMMAND_LINE_H
#define GY_WIN_COMMAND_LINE_H

#include <stdbool.h>
#include <stddef.h>

struct gy_command {
  const char *batch_file; /* if set, the line is for cmd.exe, and this stands for args[0] */
  char *const *args;      /* at least one, and then NULL */
  bool verbatim;          /* the caller has quoted them */
};

/* Whether the system would hand the file of this normalized path to cmd.exe. */
bool gy_is_batch_file(const char *path);

/* Writes as much of the line as fits in `room`, and returns the size of all of it, with the
 * terminator. Returns 0 if no line would deliver the arguments as they are. */
size_t gy_command_line(const struct gy_command *command, char *line, size_t room);

#endif
