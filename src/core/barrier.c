/* Barriers made of a mutex and a condition, for a system that has none of its own. */
#include <uv.h>

int uv_barrier_init(uv_barrier_t *barrier, unsigned int count) {
  if (!barrier || !count)
    return UV_EINVAL;
  *barrier = (uv_barrier_t){.size = count};
  int error = uv_mutex_init(&barrier->lock);
  if (!error && (error = uv_cond_init(&barrier->changed)) != 0)
    uv_mutex_destroy(&barrier->lock);
  return error;
}

/* Takes the lock once the threads of the last round are all out. */
static void enter(uv_barrier_t *barrier) {
  uv_mutex_lock(&barrier->lock);
  while (barrier->leaving)
    uv_cond_wait(&barrier->changed, &barrier->lock);
}

void uv_barrier_destroy(uv_barrier_t *barrier) {
  enter(barrier);
  uv_mutex_unlock(&barrier->lock);
  uv_cond_destroy(&barrier->changed);
  uv_mutex_destroy(&barrier->lock);
}

int uv_barrier_wait(uv_barrier_t *barrier) {
  enter(barrier);
  if (++barrier->arrived == barrier->size) {
    barrier->arrived = 0;
    barrier->leaving = barrier->size;
    uv_cond_broadcast(&barrier->changed);
  }
  while (!barrier->leaving)
    uv_cond_wait(&barrier->changed, &barrier->lock);
  int last = --barrier->leaving == 0;
  if (last)
    uv_cond_broadcast(&barrier->changed);
  uv_mutex_unlock(&barrier->lock);
  return last;
}
