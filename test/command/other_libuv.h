/* Just enough of a libuv to be told apart from gyre. */
#ifndef TEST_COMMAND_OTHER_LIBUV_H
#define TEST_COMMAND_OTHER_LIBUV_H

const char *uv_version_string(void);
const char *uv_err_name(int error);
int uv_run(void *loop, int mode);

#endif
