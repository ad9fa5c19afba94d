/* What gyre offers beyond libuv's API. */
#ifndef GYRE_H
#define GYRE_H

#include "gyre/observe.h"
#include "gyre/tasks.h"
#include "uv.h"

GY_BEGIN_DECLS

#define GYRE_VERSION_MAJOR 0
#define GYRE_VERSION_MINOR 1
#define GYRE_VERSION_PATCH 0

/* gyre's own version, one byte a part as in uv_version(), and as text. */
UV_EXTERN unsigned int gyre_version(void);
UV_EXTERN const char *gyre_version_string(void);

/* The name of the loop's backend, such as "epoll". */
UV_EXTERN const char *gyre_backend_name(const uv_loop_t *loop);

/* Time. */

/* uv_timer_start in nanoseconds. The timer's other calls still count in milliseconds. */
UV_EXTERN int gyre_timer_start_ns(uv_timer_t *handle, uv_timer_cb cb, uint64_t timeout_ns,
                                  uint64_t repeat_ns);
/* For tests. From now on the loop's time stands still, and jumps to the next timer whenever the
 * loop would wait for it and the pool has none of its jobs. */
UV_EXTERN void gyre_loop_use_virtual_clock(uv_loop_t *loop);

/* Threads. */

typedef struct gyre_post_s gyre_post_t;
typedef void (*gyre_post_cb)(gyre_post_t *post);

struct gyre_post_s {
  void *data;
  uv_loop_t *loop;
  /* Private. */
  gyre_post_cb cb;
  struct gy_note note;
};

/* Has the loop call `cb` once. Safe from any thread and from signal handlers. Posts run in the
 * order made, and keep the loop alive until they have. */
UV_EXTERN int gyre_post(uv_loop_t *loop, gyre_post_t *post, gyre_post_cb cb);

typedef struct gyre_pool_s gyre_pool_t;

/* A pool of up to 1024 threads, or with a `size` of 0 one for each CPU. */
UV_EXTERN int gyre_pool_new(gyre_pool_t **pool, unsigned int size);
/* UV_EBUSY until every job has come to its callback. Not from the pool's own threads. */
UV_EXTERN int gyre_pool_delete(gyre_pool_t *pool);
UV_EXTERN int gyre_pool_queue_work(gyre_pool_t *pool, uv_loop_t *loop, uv_work_t *req,
                                   uv_work_cb work_cb, uv_after_work_cb after_work_cb);

typedef void (*gyre_release_cb)(uv_req_t *req);

/* Gives up on any request that uv_cancel takes. Its callback never runs, and its loop may close.
 * Its memory is in use until `release`, which runs on the pool's thread when the job ends, or
 * inside this call if it is not running. */
UV_EXTERN int gyre_abandon(uv_req_t *req, gyre_release_cb release);

/* Streams. */

/* While enabled, uv_write only queues, and what was queued goes out in one system call before the
 * loop next waits. Bytes still queued are lost if the process exits; uv_close sends them first. */
UV_EXTERN int gyre_stream_gather_writes(uv_stream_t *stream, int enable);
/* Drops what is unsent of a write, whose callback then gets UV_ECANCELED. UV_EBUSY if it is too
 * late. */
UV_EXTERN int gyre_write_cancel(uv_write_t *req);
/* How many of its bytes the system has taken. */
UV_EXTERN size_t gyre_write_sent(const uv_write_t *req);
/* Moves a stream, with its reading and its queued writes, to a loop that any thread may be running.
 * Leave the stream alone until `cb`, which runs on that loop. */
UV_EXTERN int gyre_stream_move(uv_connect_t *req, uv_stream_t *stream, uv_loop_t *to,
                               uv_connect_cb cb);

/* Datagrams. */

enum gyre_udp_details {
  GYRE_UDP_TOS = 1,
  GYRE_UDP_LOCAL_ADDRESS = 2,
  GYRE_UDP_SEGMENTS = 4 /* one callback may bring several datagrams, end to end */
};

enum gyre_ecn { GYRE_ECN_NONE, GYRE_ECN_ECT1, GYRE_ECN_ECT0, GYRE_ECN_CE, GYRE_ECN_MASK = 3 };

/* A field that is zero is not known, or on a send not chosen. */
typedef struct gyre_udp_info_s {
  /* The address that the datagram came to, or goes from. It has no port. */
  union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
  } local;
  unsigned int interface_index;
  /* The bytes are datagrams of this size, of which the last may be shorter. */
  unsigned int segment_size;
  /* The type of service, or traffic class. Its low two bits are a gyre_ecn. */
  uint8_t tos;
} gyre_udp_info_t;

/* Asks for these details of what a bound handle receives from now on. */
UV_EXTERN int gyre_udp_recv_details(uv_udp_t *handle, unsigned int details);
/* In the receive callback, the details of its datagram. Otherwise NULL. */
UV_EXTERN const gyre_udp_info_t *gyre_udp_recv_info(const uv_udp_t *handle);
/* uv_udp_send and uv_udp_try_send with details. `info` must last until the callback. */
UV_EXTERN int gyre_udp_send(uv_udp_send_t *req, uv_udp_t *handle, const uv_buf_t bufs[],
                            unsigned int nbufs, const struct sockaddr *addr,
                            const gyre_udp_info_t *info, uv_udp_send_cb send_cb);
UV_EXTERN int gyre_udp_try_send(uv_udp_t *handle, const uv_buf_t bufs[], unsigned int nbufs,
                                const struct sockaddr *addr, const gyre_udp_info_t *info);

/* Files. */

/* Reads a whole file. `result` is its size and `ptr` its bytes, with a NUL after them, until
 * uv_fs_req_cleanup; `statbuf` describes it. UV_EFBIG if it holds more than `limit` bytes. */
UV_EXTERN int gyre_fs_read_file(uv_loop_t *loop, uv_fs_t *req, const char *path, size_t limit,
                                uv_fs_cb cb);

enum gyre_fs_at_flags {
  /* UV_EXDEV if the path, or a link on it, leads out of the directory. UV_ENOTSUP where the system
   * can't promise that. */
  GYRE_FS_BENEATH = 1,
  /* A symbolic link at the end of the path is not followed. */
  GYRE_FS_NOFOLLOW = 2
};

/* uv_fs_open, uv_fs_stat and gyre_fs_read_file, with a path that starts from an open directory. */
UV_EXTERN int gyre_fs_open_at(uv_loop_t *loop, uv_fs_t *req, uv_file dir, const char *path,
                              unsigned int at_flags, int flags, int mode, uv_fs_cb cb);
UV_EXTERN int gyre_fs_stat_at(uv_loop_t *loop, uv_fs_t *req, uv_file dir, const char *path,
                              unsigned int at_flags, uv_fs_cb cb);
UV_EXTERN int gyre_fs_read_file_at(uv_loop_t *loop, uv_fs_t *req, uv_file dir, const char *path,
                                   unsigned int at_flags, size_t limit, uv_fs_cb cb);

/* Processes. */

/* In uv_process_options_t.flags: start the child by fork, so that pthread_atfork handlers run. */
#define GYRE_PROCESS_FORK 0x10000

/* uv_spawn, in a new session on a new pseudo-terminal of this size. That is each of the child's
 * descriptors 0 to 2 which `options` leaves out or ignores. `terminal` is initialized here as its
 * other side. Both handles must be closed whether or not this succeeds. */
UV_EXTERN int gyre_spawn_pty(uv_loop_t *loop, uv_process_t *handle,
                             const uv_process_options_t *options, uv_tty_t *terminal, int width,
                             int height);
/* The programs on the terminal get SIGWINCH. Each measure is from 1 to 65535. */
UV_EXTERN int gyre_tty_set_winsize(uv_tty_t *handle, int width, int height);

GY_END_DECLS

#endif
