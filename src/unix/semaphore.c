/* Unnamed semaphores, which not every POSIX system has. */
#include "unix/descriptor.h"

int uv_sem_init(uv_sem_t *sem, unsigned int value) {
  return gy_result(sem_init(sem, 0, value));
}

void uv_sem_destroy(uv_sem_t *sem) {
  sem_destroy(sem);
}

void uv_sem_post(uv_sem_t *sem) {
  sem_post(sem);
}

void uv_sem_wait(uv_sem_t *sem) {
  int result;
  GY_RETRY(result, sem_wait(sem));
}

int uv_sem_trywait(uv_sem_t *sem) {
  int result;
  GY_RETRY(result, sem_trywait(sem));
  return gy_result(result);
}
