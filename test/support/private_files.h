/* Stand-ins for the system's files, which only this process sees. For TEST_IN_CHILD, on Linux. */
#ifndef TEST_SUPPORT_PRIVATE_FILES_H
#define TEST_SUPPORT_PRIVATE_FILES_H

/* Gives the process its own mounts and an empty network, or skips the test. */
void isolate(void);
/* Writes a file in the scratch directory, and the directories above it. */
void put_file(const char *path, const char *text);
/* After isolate: shows something in the scratch directory at `target`, or skips the test. */
void cover(const char *target, const char *path);
/* Both of those, for one file. */
void replace_file(const char *target, const char *text);

#endif
