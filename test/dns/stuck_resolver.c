/* A look-up that is abandoned while it runs. This program replaces the resolver with one that
 * answers only when the test lets it. */
#include "support/record.h"

#include <gyre.h>

static uv_sem_t asked;
static uv_sem_t may_answer;
static uv_sem_t released;
static struct addrinfo answer;
static int answers_freed;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
int getaddrinfo(UNUSED const char *host, UNUSED const char *service,
                UNUSED const struct addrinfo *hints, struct addrinfo **result) {
  uv_sem_post(&asked);
  uv_sem_wait(&may_answer);
  *result = &answer;
  return 0;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
void freeaddrinfo(struct addrinfo *list) {
  answers_freed += list == &answer;
}

static void release(UNUSED uv_req_t *request) {
  uv_sem_post(&released);
}

TEST(running_look_up_is_abandoned_at_once_and_released_when_it_ends) {
  uv_loop_t *own = NEW(uv_loop_t);
  uv_getaddrinfo_t *request = new_request(UV_GETADDRINFO);
  assert_ok(uv_sem_init(&asked, 0) || uv_sem_init(&may_answer, 0) || uv_sem_init(&released, 0));
  assert_ok(uv_loop_init(own));
  assert_ok(uv_getaddrinfo(own, request, record_lookup, "localhost", NULL, NULL));
  uv_sem_wait(&asked);
  assert_status(uv_cancel((uv_req_t *)request), UV_EBUSY);
  assert_ok(gyre_abandon((uv_req_t *)request, release));
  assert_ok(uv_loop_close(own));
  assert_status(uv_sem_trywait(&released), UV_EAGAIN);

  uv_sem_post(&may_answer);
  uv_sem_wait(&released);
  assert_int_equal(answers_freed, 1);
  assert_false(OUTCOME(request)->done);
}
