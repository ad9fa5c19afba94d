/* Jobs that a test can hold on a pool thread. */
#ifndef TEST_SUPPORT_JOB_H
#define TEST_SUPPORT_JOB_H

#include "support/record.h"

enum { USER_THREADS = 4 };

/* Held jobs wait at a gate until it opens. */
struct gate {
  uv_sem_t arrived;
  uv_sem_t opened;
};

struct job {
  uv_work_t request;
  struct gate *gate;
  uv_thread_t thread;
  bool ran;
};

/* `gate` may be NULL. */
struct job *queue_job(uv_loop_t *loop, struct gate *gate);
/* Returns once `count` new jobs are all running. */
struct gate *hold_threads(uv_loop_t *loop, int count);
void release_threads(struct gate *gate, int count);
/* A file request that is never done on the spot. */
uv_fs_t *queue_mkdir(uv_loop_t *loop, const char *name);
/* Of "localhost", which needs no name server. */
uv_getaddrinfo_t *queue_lookup(uv_loop_t *loop);

#endif
