/* Threads: their names, priorities, CPUs and keys. */
#include "core/memory.h"
#include "core/os_system.h"
#include "win/win.h"

#include <limits.h>
#include <string.h>

enum { MASK_SIZE = sizeof(DWORD_PTR) * CHAR_BIT };

struct start {
  uv_thread_cb entry;
  void *arg;
  HANDLE thread;
};

/* A thread's own handle: the one that its creator has, or else one that closes when it ends. */
static uv_once_t slots_once = UV_ONCE_INIT;
static DWORD borrowed_slot;
static DWORD owned_slot;

static void make_slots(void) {
  borrowed_slot = TlsAlloc();
  /* The system's own function, since a thread may end after this library has been unloaded. */
  owned_slot = FlsAlloc((PFLS_CALLBACK_FUNCTION)(gy_any_function)CloseHandle);
}

static unsigned __stdcall run_thread(void *arg) {
  struct start start = *(struct start *)arg;
  gy_free(arg);
  TlsSetValue(borrowed_slot, start.thread);
  start.entry(start.arg);
  return 0;
}

int gy_os_thread_create(uv_thread_t *thread, size_t stack_size, uv_thread_cb entry, void *arg) {
  if (stack_size > UINT_MAX)
    return UV_EINVAL;
  uv_once(&slots_once, make_slots);
  struct start *start = gy_malloc(sizeof *start);
  if (!start)
    return UV_ENOMEM;
  HANDLE made = (HANDLE)_beginthreadex(NULL, (unsigned)stack_size, run_thread, start,
                                       CREATE_SUSPENDED | STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
  if (!made) {
    gy_free(start);
    return errno == EINVAL ? UV_EINVAL : UV_EAGAIN;
  }
  *start = (struct start){entry, arg, made};
  *thread = made;
  ResumeThread(made);
  return 0;
}

int uv_thread_join(uv_thread_t *tid) {
  if (WaitForSingleObject(*tid, INFINITE) != WAIT_OBJECT_0)
    return gy_last_error();
  return uv_thread_detach(tid);
}

int uv_thread_detach(uv_thread_t *tid) {
  return gy_check(CloseHandle(*tid));
}

uv_thread_t uv_thread_self(void) {
  uv_once(&slots_once, make_slots);
  HANDLE self = TlsGetValue(borrowed_slot);
  /* uv_thread_detach may have closed it. */
  if (self && GetThreadId(self) == GetCurrentThreadId())
    return self;
  self = FlsGetValue(owned_slot);
  if (self)
    return self;
  if (gy_duplicate(GetCurrentThread(), 0, &self) != 0)
    return GetCurrentThread();
  FlsSetValue(owned_slot, self);
  return self;
}

int uv_thread_equal(const uv_thread_t *t1, const uv_thread_t *t2) {
  DWORD id = GetThreadId(*t1);
  return *t1 == *t2 || (id && id == GetThreadId(*t2));
}

/* These two are in Windows 10 from version 1607, and not in every import library. */
typedef HRESULT(WINAPI *set_description)(HANDLE, const WCHAR *);
typedef HRESULT(WINAPI *get_description)(HANDLE, WCHAR **);

int gy_os_thread_set_name(const char *name) {
  set_description set =
      (set_description)gy_find_function(L"kernelbase.dll", "SetThreadDescription");
  WCHAR *wide;
  int error = set ? gy_to_wide(name, &wide) : UV_ENOSYS;
  if (error)
    return error;
  if (wcslen(wide) >= INT16_MAX)
    wide[INT16_MAX - 1] = 0;
  error = FAILED(set(GetCurrentThread(), wide)) ? UV_EINVAL : 0;
  gy_free(wide);
  return error;
}

int gy_os_thread_get_name(uv_thread_t thread, char *name, size_t size) {
  get_description get =
      (get_description)gy_find_function(L"kernelbase.dll", "GetThreadDescription");
  WCHAR *wide;
  if (!get)
    return UV_ENOSYS;
  if (FAILED(get(thread, &wide)))
    return UV_EINVAL;
  size_t room = size - 1;
  (void)uv_utf16_to_wtf8(wide, -1, &name, &room);
  LocalFree(wide);
  return 0;
}

static int check_thread(BOOL succeeded) {
  int error = gy_check(succeeded);
  return error == UV_EBADF ? UV_ESRCH : error;
}

int gy_os_thread_get_priority(uv_thread_t thread, int *priority) {
  *priority = GetThreadPriority(thread);
  return check_thread(*priority != THREAD_PRIORITY_ERROR_RETURN);
}

/* The five levels have the system's own numbers. */
int gy_os_thread_set_priority(uv_thread_t thread, int priority) {
  return check_thread(SetThreadPriority(thread, priority));
}

int uv_cpumask_size(void) {
  return MASK_SIZE;
}

int gy_os_thread_get_affinity(uv_thread_t thread, char *mask) {
  GROUP_AFFINITY affinity;
  if (!GetThreadGroupAffinity(thread, &affinity))
    return gy_last_error();
  for (int cpu = 0; cpu < MASK_SIZE; cpu++)
    mask[cpu] = (char)(affinity.Mask >> cpu & 1);
  return 0;
}

int gy_os_thread_set_affinity(uv_thread_t thread, const char *mask, char *old_mask) {
  DWORD_PTR bits = 0;
  for (int cpu = 0; cpu < MASK_SIZE; cpu++)
    bits |= (DWORD_PTR)(mask[cpu] != 0) << cpu;
  int error = old_mask ? gy_os_thread_get_affinity(thread, old_mask) : 0;
  return error ? error : gy_check(SetThreadAffinityMask(thread, bits) != 0);
}

int uv_thread_getcpu(void) {
  return (int)GetCurrentProcessorNumber();
}

static BOOL CALLBACK call_once(INIT_ONCE *guard, void *callback, void **context) {
  (void)guard;
  (void)context;
  (*(void (**)(void))callback)();
  return TRUE;
}

void uv_once(uv_once_t *guard, void (*callback)(void)) {
  InitOnceExecuteOnce(guard, call_once, (void *)&callback, NULL);
}

int uv_key_create(uv_key_t *key) {
  key->tls_index = TlsAlloc();
  return key->tls_index == TLS_OUT_OF_INDEXES ? UV_ENOMEM : 0;
}

void uv_key_delete(uv_key_t *key) {
  TlsFree(key->tls_index);
}

void *uv_key_get(uv_key_t *key) {
  return TlsGetValue(key->tls_index);
}

void uv_key_set(uv_key_t *key, void *value) {
  TlsSetValue(key->tls_index, value);
}
