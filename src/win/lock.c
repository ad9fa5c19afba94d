/* Mutexes, read-write locks, conditions and semaphores. */
#include "win/win.h"

#include <limits.h>

int uv_mutex_init(uv_mutex_t *mutex) {
  InitializeCriticalSection(mutex);
  return 0;
}

/* Every critical section is recursive. */
int uv_mutex_init_recursive(uv_mutex_t *mutex) {
  return uv_mutex_init(mutex);
}

void uv_mutex_destroy(uv_mutex_t *mutex) {
  DeleteCriticalSection(mutex);
}

void uv_mutex_lock(uv_mutex_t *mutex) {
  EnterCriticalSection(mutex);
}

int uv_mutex_trylock(uv_mutex_t *mutex) {
  return TryEnterCriticalSection(mutex) ? 0 : UV_EBUSY;
}

void uv_mutex_unlock(uv_mutex_t *mutex) {
  LeaveCriticalSection(mutex);
}

int uv_rwlock_init(uv_rwlock_t *rwlock) {
  InitializeSRWLock(rwlock);
  return 0;
}

void uv_rwlock_destroy(uv_rwlock_t *rwlock) {
  (void)rwlock;
}

void uv_rwlock_rdlock(uv_rwlock_t *rwlock) {
  AcquireSRWLockShared(rwlock);
}

int uv_rwlock_tryrdlock(uv_rwlock_t *rwlock) {
  return TryAcquireSRWLockShared(rwlock) ? 0 : UV_EBUSY;
}

void uv_rwlock_rdunlock(uv_rwlock_t *rwlock) {
  ReleaseSRWLockShared(rwlock);
}

void uv_rwlock_wrlock(uv_rwlock_t *rwlock) {
  AcquireSRWLockExclusive(rwlock);
}

int uv_rwlock_trywrlock(uv_rwlock_t *rwlock) {
  return TryAcquireSRWLockExclusive(rwlock) ? 0 : UV_EBUSY;
}

void uv_rwlock_wrunlock(uv_rwlock_t *rwlock) {
  ReleaseSRWLockExclusive(rwlock);
}

int uv_cond_init(uv_cond_t *cond) {
  InitializeConditionVariable(cond);
  return 0;
}

void uv_cond_destroy(uv_cond_t *cond) {
  (void)cond;
}

void uv_cond_signal(uv_cond_t *cond) {
  WakeConditionVariable(cond);
}

void uv_cond_broadcast(uv_cond_t *cond) {
  WakeAllConditionVariable(cond);
}

void uv_cond_wait(uv_cond_t *cond, uv_mutex_t *mutex) {
  SleepConditionVariableCS(cond, mutex, INFINITE);
}

/* A wait may time out up to a clock tick early. */
int uv_cond_timedwait(uv_cond_t *cond, uv_mutex_t *mutex, uint64_t timeout) {
  uint64_t begun_ns = uv_hrtime();
  uint64_t waited_ns = 0;
  do {
    if (SleepConditionVariableCS(cond, mutex, (DWORD)gy_timeout_ms(timeout - waited_ns)))
      return 0;
    waited_ns = uv_hrtime() - begun_ns;
  } while (waited_ns < timeout);
  return UV_ETIMEDOUT;
}

int uv_sem_init(uv_sem_t *sem, unsigned int value) {
  *sem = CreateSemaphoreW(NULL, (LONG)value, LONG_MAX, NULL);
  return gy_check(*sem != NULL);
}

void uv_sem_destroy(uv_sem_t *sem) {
  CloseHandle(*sem);
}

void uv_sem_post(uv_sem_t *sem) {
  ReleaseSemaphore(*sem, 1, NULL);
}

void uv_sem_wait(uv_sem_t *sem) {
  WaitForSingleObject(*sem, INFINITE);
}

int uv_sem_trywait(uv_sem_t *sem) {
  return WaitForSingleObject(*sem, 0) == WAIT_OBJECT_0 ? 0 : UV_EAGAIN;
}
