/* Mutexes, read-write locks and conditions. The calls that return nothing fail only when misused,
 * which POSIX leaves undefined. */
#include "unix/clock.h"

#include <uv.h>

int uv_mutex_init(uv_mutex_t *mutex) {
  return -pthread_mutex_init(mutex, NULL);
}

int uv_mutex_init_recursive(uv_mutex_t *mutex) {
  pthread_mutexattr_t attributes;
  int error = pthread_mutexattr_init(&attributes);
  if (error)
    return -error;
  error = pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
  if (!error)
    error = pthread_mutex_init(mutex, &attributes);
  pthread_mutexattr_destroy(&attributes);
  return -error;
}

/* A lock that has been taken as often as it can count is busy too. */
static int try_result(int error) {
  return error == EAGAIN ? UV_EBUSY : -error;
}

void uv_mutex_destroy(uv_mutex_t *mutex) {
  pthread_mutex_destroy(mutex);
}

void uv_mutex_lock(uv_mutex_t *mutex) {
  pthread_mutex_lock(mutex);
}

int uv_mutex_trylock(uv_mutex_t *mutex) {
  return try_result(pthread_mutex_trylock(mutex));
}

void uv_mutex_unlock(uv_mutex_t *mutex) {
  pthread_mutex_unlock(mutex);
}

int uv_rwlock_init(uv_rwlock_t *rwlock) {
  return -pthread_rwlock_init(rwlock, NULL);
}

void uv_rwlock_destroy(uv_rwlock_t *rwlock) {
  pthread_rwlock_destroy(rwlock);
}

void uv_rwlock_rdlock(uv_rwlock_t *rwlock) {
  pthread_rwlock_rdlock(rwlock);
}

int uv_rwlock_tryrdlock(uv_rwlock_t *rwlock) {
  return try_result(pthread_rwlock_tryrdlock(rwlock));
}

void uv_rwlock_rdunlock(uv_rwlock_t *rwlock) {
  pthread_rwlock_unlock(rwlock);
}

void uv_rwlock_wrlock(uv_rwlock_t *rwlock) {
  pthread_rwlock_wrlock(rwlock);
}

int uv_rwlock_trywrlock(uv_rwlock_t *rwlock) {
  return try_result(pthread_rwlock_trywrlock(rwlock));
}

void uv_rwlock_wrunlock(uv_rwlock_t *rwlock) {
  pthread_rwlock_unlock(rwlock);
}

int uv_cond_init(uv_cond_t *cond) {
  pthread_condattr_t attributes;
  int error = pthread_condattr_init(&attributes);
  if (error)
    return -error;
#ifndef __APPLE__ /* which has no such attribute, but can wait for a length of time */
  error = pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
#endif
  if (!error)
    error = pthread_cond_init(cond, &attributes);
  pthread_condattr_destroy(&attributes);
  return -error;
}

void uv_cond_destroy(uv_cond_t *cond) {
  pthread_cond_destroy(cond);
}

void uv_cond_signal(uv_cond_t *cond) {
  pthread_cond_signal(cond);
}

void uv_cond_broadcast(uv_cond_t *cond) {
  pthread_cond_broadcast(cond);
}

/* NOLINTBEGIN(bugprone-spuriously-wake-up-functions): the loop is the caller's. */
void uv_cond_wait(uv_cond_t *cond, uv_mutex_t *mutex) {
  pthread_cond_wait(cond, mutex);
}

int uv_cond_timedwait(uv_cond_t *cond, uv_mutex_t *mutex, uint64_t timeout) {
  /* 68 years after boot is never, and is the most that every time_t holds. */
  const uint64_t never_ns = (uint64_t)INT32_MAX * GY_NS_PER_SECOND;
  uint64_t now_ns = uv_hrtime();
  if (timeout >= never_ns - now_ns)
    return -pthread_cond_wait(cond, mutex);
#ifdef __APPLE__
  struct timespec span = gy_timespec(timeout);
  return -pthread_cond_timedwait_relative_np(cond, mutex, &span);
#else
  struct timespec deadline = gy_timespec(now_ns + timeout);
  return -pthread_cond_timedwait(cond, mutex, &deadline);
#endif
}
/* NOLINTEND(bugprone-spuriously-wake-up-functions) */
