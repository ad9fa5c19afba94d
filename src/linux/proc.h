/* The text files in /proc and /sys. Parsers take terminated text and touch nothing else. */
#ifndef GY_LINUX_PROC_H
#define GY_LINUX_PROC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads as much of a file's start as fits, and terminates it. Returns 0 or an error. */
int gy_read_start(const char *path, char *text, size_t size);
/* Reads a whole file into terminated text, for gy_free. Returns 0 or an error. */
int gy_read_whole(const char *path, char **text);

/* Takes blanks and then a decimal number. False, taking nothing, if none is there or it is beyond
 * 64 bits. */
bool gy_take_number(const char **text, uint64_t *number);
/* The start of the next line, or the terminator. */
const char *gy_next_line(const char *text);
/* If the line is the key, blanks, a colon and blanks: what follows. Otherwise NULL. */
const char *gy_line_value(const char *line, const char *key);

#endif
