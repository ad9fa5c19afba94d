/* Jobs run once or are cancelled, abandoned ones are released once, and posts keep their order. */
#include "model.h"

#include <stdatomic.h>

struct employer {
  struct actor actor;
  gyre_pool_t *pool; /* NULL for the shared one */
  struct job *latest;
  atomic_uint unreleased;
  uint64_t posts;
  uint64_t deliveries;
};

struct job {
  union {
    uv_req_t base;
    uv_work_t work;
    uv_random_t random;
    uv_getaddrinfo_t lookup;
  } request;
  struct employer *employer;
  gyre_post_t *post; /* for the job to make */
  unsigned spins;
  unsigned runs;
  bool cancelled;
  char bytes[2048];
};

struct post {
  gyre_post_t post;
  uint64_t rank;
};

static void on_post_from_job(gyre_post_t *post) {
  answered(post);
  end_request(post);
}

static void work(uv_work_t *request) {
  struct job *job = (struct job *)request;
  job->runs++;
  for (volatile unsigned i = 0; i < job->spins; i++)
    continue;
  if (job->post)
    expect_ok(gyre_post(&model_loop, job->post, on_post_from_job));
}

static void end_job(struct job *job) {
  struct employer *employer = answered(job);
  if (employer->latest == job)
    employer->latest = NULL;
  end_request(job);
}

static void after_work(uv_work_t *request, int status) {
  struct job *job = (struct job *)request;
  expect(status == (job->cancelled ? UV_ECANCELED : 0) && job->runs == !job->cancelled);
  end_job(job);
}

static void on_random(uv_random_t *request, int status, UNUSED void *bytes, UNUSED size_t size) {
  expect(status == (((struct job *)request)->cancelled ? UV_ECANCELED : 0));
  end_job((struct job *)request);
}

static void on_lookup(uv_getaddrinfo_t *request, int status, struct addrinfo *answer) {
  expect(status == (((struct job *)request)->cancelled ? UV_EAI_CANCELED : 0));
  expect(!answer == !!status);
  uv_freeaddrinfo(answer);
  end_job((struct job *)request);
}

static void submit(struct employer *employer) {
  struct job *job = begin_request(&employer->actor, sizeof *job);
  job->employer = employer;
  employer->latest = job;
  if (one_in(8)) {
    expect_ok(uv_random(&model_loop, &job->request.random, job->bytes, pick(sizeof job->bytes), 0,
                        on_random));
    return;
  }
  if (one_in(8)) {
    /* With no host, it goes to the pool and asks no name server. */
    expect_ok(uv_getaddrinfo(&model_loop, &job->request.lookup, on_lookup,
                             one_in(2) ? "127.0.0.1" : NULL, "80", &(struct addrinfo){0}));
    return;
  }
  job->spins = one_in(4) ? pick(20000) : 0;
  if (one_in(5)) {
    job->post = begin_request(&employer->actor, sizeof *job->post);
    employer->latest = NULL;
  }
  uv_work_t *request = &job->request.work;
  expect_ok(employer->pool
                ? gyre_pool_queue_work(employer->pool, &model_loop, request, work, after_work)
                : uv_queue_work(&model_loop, request, work, after_work));
}

static void release(uv_req_t *request) {
  struct job *job = (struct job *)request;
  struct employer *employer = job->employer;
  expect(job->runs <= 1);
  free(job);
  expect(atomic_fetch_sub(&employer->unreleased, 1) > 0);
}

static void give_up(struct employer *employer) {
  struct job *job = employer->latest;
  if (one_in(2)) {
    int status = uv_cancel(&job->request.base);
    expect(status == UV_EBUSY || (status == 0 && !job->cancelled));
    job->cancelled |= status == 0;
    return;
  }
  employer->latest = NULL;
  disown_request(job);
  atomic_fetch_add(&employer->unreleased, 1);
  expect_ok(gyre_abandon(&job->request.base, release));
}

static void on_post(gyre_post_t *post) {
  struct employer *employer = answered(post);
  expect(((struct post *)post)->rank == employer->deliveries++);
  end_request(post);
}

static void step_employer(struct actor *actor) {
  struct employer *employer = (struct employer *)actor;
  if (one_in(5)) {
    struct post *post = begin_request(actor, sizeof *post);
    post->rank = employer->posts++;
    expect_ok(gyre_post(&model_loop, &post->post, on_post));
    return;
  }
  for (unsigned count = pick(4); count; count--)
    submit(employer);
  if (employer->latest && one_in(2))
    give_up(employer);
}

static void employer_closed(struct actor *actor) {
  struct employer *employer = (struct employer *)actor;
  while (atomic_load(&employer->unreleased))
    uv_sleep(1);
  if (employer->pool)
    expect_ok(gyre_pool_delete(employer->pool));
}

static struct kind employer_kind;

static void create_employer(void) {
  struct employer *employer = new_actor(&employer_kind, UV_UNKNOWN_HANDLE);
  if (one_in(4))
    expect_ok(gyre_pool_new(&employer->pool, pick(3)));
}

static struct kind employer_kind = {.name = "job",
                                    .size = sizeof(struct employer),
                                    .weight = 2,
                                    .create = create_employer,
                                    .step = step_employer,
                                    .closed = employer_closed};
REGISTER_KIND(employer_kind)
