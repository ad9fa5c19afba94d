/* What the fixture needs of the operating system, beside the calls that support.h offers tests. */
#ifndef TEST_SUPPORT_SYSTEM_H
#define TEST_SUPPORT_SYSTEM_H

/* Named by the watchdog when it ends the process. */
extern const char *volatile running_test;

/* Remembers where this program is, before the working directory changes. */
void locate_program(const char *argv0);
/* Runs this program again with two arguments, and returns its status as RUN_CHILD does. */
int run_program(const char *first, const char *second);

void enter_scratch_directory(void);
void remove_scratch_directory(void);

#endif
