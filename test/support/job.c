/* Jobs that a test can hold on a pool thread. */
#include "support/job.h"

static void run_job(uv_work_t *request) {
  struct job *job = (struct job *)request;
  job->thread = uv_thread_self();
  job->ran = true;
  if (job->gate) {
    uv_sem_post(&job->gate->arrived);
    uv_sem_wait(&job->gate->opened);
  }
}

struct job *queue_job(uv_loop_t *loop, struct gate *gate) {
  struct job *job = NEW(struct job);
  job->request.data = NEW(struct outcome);
  job->gate = gate;
  assert_ok(uv_queue_work(loop, &job->request, run_job, record_work));
  assert_false(OUTCOME(&job->request)->done);
  return job;
}

struct gate *hold_threads(uv_loop_t *loop, int count) {
  struct gate *gate = NEW(struct gate);
  assert_ok(uv_sem_init(&gate->arrived, 0));
  assert_ok(uv_sem_init(&gate->opened, 0));
  for (int i = 0; i < count; i++)
    queue_job(loop, gate);
  for (int i = 0; i < count; i++)
    uv_sem_wait(&gate->arrived);
  return gate;
}

void release_threads(struct gate *gate, int count) {
  for (int i = 0; i < count; i++)
    uv_sem_post(&gate->opened);
}

uv_fs_t *queue_mkdir(uv_loop_t *loop, const char *name) {
  uv_fs_t *request = new_request(UV_FS);
  assert_ok(uv_fs_mkdir(loop, request, name, 0700, record_fs));
  return request;
}

uv_getaddrinfo_t *queue_lookup(uv_loop_t *loop) {
  uv_getaddrinfo_t *request = new_request(UV_GETADDRINFO);
  struct addrinfo hints = {.ai_family = AF_INET};
  assert_ok(uv_getaddrinfo(loop, request, record_lookup, "localhost", NULL, &hints));
  return request;
}
