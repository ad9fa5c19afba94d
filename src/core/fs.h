/* File requests, between their public calls and the system. */
#ifndef GY_CORE_FS_H
#define GY_CORE_FS_H

#include <stdbool.h>
#include <uv.h>

/* In uv_fs_t.traits. */
enum {
  GY_FS_PATH = 0x1,     /* takes `path` */
  GY_FS_NEW_PATH = 0x2, /* takes `new_path` too */
  GY_FS_TEMPLATE = 0x4, /* rewrites `path` */
  GY_FS_FILE = 0x8,     /* takes `file`; with a path, as the directory that it starts from */
  GY_FS_BENEATH = 0x10, /* the path may not leave that directory */
  GY_FS_CHANGES = 0x20, /* later requests can see its effect */
  GY_FS_DURABLE = 0x40, /* exit waits for it */
  GY_FS_QUICK = 0x80,   /* may find all that it needs in memory */
  GY_FS_STUDY = 0x100,  /* see gy_os_fs_try */
  GY_FS_POOLED = 0x200,
  GY_FS_NOFOLLOW = 0x400, /* for a system that has no UV_FS_O_NOFOLLOW */

  GY_FS_WRITES = GY_FS_CHANGES | GY_FS_DURABLE,
};

/* The most that one system call is asked to move: all of Linux's limit, and within an int. */
#define GY_FS_MOST_BYTES ((size_t)0x7ffff000)

/* Runs a filled-in request, at once if it has no callback. Returns what its public call does. */
int gy_fs_submit(uv_fs_t *req);
/* Fails a request that was not accepted. */
int gy_fs_refuse(uv_fs_t *req, int error);

/* The blocking work of requests that take several system calls. Each returns the result. */
ssize_t gy_fs_read(const uv_fs_t *req);
ssize_t gy_fs_write(const uv_fs_t *req);
ssize_t gy_fs_read_whole(uv_fs_t *req);
ssize_t gy_fs_scandir(uv_fs_t *req);
int gy_fs_opendir(uv_fs_t *req);
ssize_t gy_fs_readdir(uv_fs_t *req);
int gy_fs_closedir(uv_fs_t *req);

/* Writes all of the buffers. Returns the count, which is short only if an error stopped it, or the
 * error if nothing was written. */
ssize_t gy_fs_write_all(uv_file file, const uv_buf_t *bufs, unsigned count, int64_t offset);

/* Reads and writes until `length` bytes, the end of `in` or an error, and adds them to `count`. */
int gy_fs_pump(uv_file out, uv_file in, int64_t offset, uint64_t length, uint64_t *count);

int gy_fs_answer_with_copy(uv_fs_t *req, const void *data, size_t size);
/* Gives a request the memory that it answers with in `ptr`, and that its cleanup frees. */
static inline void gy_fs_answer(uv_fs_t *req, void *memory) {
  req->answer = memory;
  req->ptr = memory;
}

#endif
