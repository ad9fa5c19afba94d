/* Paths, between the program's WTF-8 and the system's forms. Results are for gy_free. */
#ifndef GY_WIN_PATH_H
#define GY_WIN_PATH_H

#include "win/win.h"

static inline bool gy_is_slash(int character) {
  return character == '\\' || character == '/';
}

/* What follows a path's last slash or its drive. */
const char *gy_last_part(const char *path);
/* Where `path` leads from the absolute directory `base`. NULL for want of memory. */
char *gy_path_join(const char *base, const char *path);

/* An absolute path with no "." or "..", in a form that the file calls take at any length. */
int gy_to_path(const char *path, WCHAR **wide);
/* The same in the ordinary form, which programs and users expect to see. */
int gy_full_path(const char *path, char **full);
/* Takes "\\?\" or "\??\" from before a drive or a share. Returns whether it did. */
bool gy_strip_prefix(char *path);
/* Cuts a slash from the end, unless it is a root's. */
void gy_trim_slash(char *path);
/* The path of the running program. */
int gy_program_path(char **path);
/* Where an open file is, with links resolved. */
int gy_final_path(HANDLE file, char **path);

#endif
