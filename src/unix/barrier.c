/* Barriers, which not every POSIX system has. */
#include <uv.h>

int uv_barrier_init(uv_barrier_t *barrier, unsigned int count) {
  return barrier ? -pthread_barrier_init(barrier, NULL, count) : UV_EINVAL;
}

void uv_barrier_destroy(uv_barrier_t *barrier) {
  pthread_barrier_destroy(barrier);
}

int uv_barrier_wait(uv_barrier_t *barrier) {
  return pthread_barrier_wait(barrier) != 0;
}
