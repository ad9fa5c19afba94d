/* File requests to test, and things to do to files. */
#ifndef TEST_SUPPORT_FILES_H
#define TEST_SUPPORT_FILES_H

#include "support.h"

/* A request that counts its callbacks, and is cleaned up with the next one or with the process. */
extern uv_fs_t last;
uv_fs_t *fresh_request(void);
/* Adds one to the int that `data` points at. */
void count_fs_call(uv_fs_t *req);
ssize_t await_request(uv_loop_t *loop, int status);

/* Each makes a request in `last`, and returns its result. */
#define ASYNC(call, ...) \
  await_request(loop, call(loop, fresh_request(), __VA_ARGS__, count_fs_call))
#define SYNC(call, ...) call(NULL, fresh_request(), __VA_ARGS__, NULL)

/* These block, and fail the test on an error. They leave `last` alone. */

uv_file open_file(const char *path, int flags);
void close_file(uv_file file);
void put_bytes(const char *path, const char *bytes, size_t size);
void put_text(const char *path, const char *text);
void put_text_with_mode(const char *path, const char *text, int mode);
/* Adds a byte to a file, which it makes if need be. */
void append_to(const char *path);
void assert_holds_bytes(const char *path, const char *bytes, size_t size);
void assert_holds(const char *path, const char *text);
void make_directory(const char *path);
/* TOP, and TOP/0 to TOP/(count - 1). */
void make_directories(const char *top, unsigned count);
void move_path(const char *from, const char *to);
void remove_file(const char *path);
void remove_directory(const char *path);

#endif
