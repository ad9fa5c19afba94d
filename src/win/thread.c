/* Threads: their names, priorities, CPUs and keys. */
#include "core/memory.h"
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
  owned_slot = FlsAlloc((PFLS_CALLBACK_FUNCTION)(void (*)(void))CloseHandle);
}

static unsigned __stdcall run_thread(void *arg) {
  struct start start = *(struct start *)arg;
  gy_free(arg);
  TlsSetValue(borrowed_slot, start.thread);
  start.entry(start.arg);
  return 0;
}

int uv_thread_create_ex(uv_thread_t *tid, const uv_thread_options_t *params, uv_thread_cb entry,
                        void *arg) {
  size_t stack_size = params && params->flags & UV_THREAD_HAS_STACK_SIZE ? params->stack_size : 0;
  if (!tid || !entry || stack_size > UINT_MAX)
    return UV_EINVAL;
  uv_once(&slots_once, make_slots);
  struct start *start = gy_malloc(sizeof *start);
  if (!start)
    return UV_ENOMEM;
  HANDLE thread =
      (HANDLE)_beginthreadex(NULL, (unsigned)stack_size, run_thread, start,
                             CREATE_SUSPENDED | STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
  if (!thread) {
    gy_free(start);
    return errno == EINVAL ? UV_EINVAL : UV_EAGAIN;
  }
  *start = (struct start){entry, arg, thread};
  *tid = thread;
  ResumeThread(thread);
  return 0;
}

int uv_thread_create(uv_thread_t *tid, uv_thread_cb entry, void *arg) {
  return uv_thread_create_ex(tid, NULL, entry, arg);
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
  HANDLE process = GetCurrentProcess();
  if (!DuplicateHandle(process, GetCurrentThread(), process, &self, 0, FALSE,
                       DUPLICATE_SAME_ACCESS))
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

static void (*find_function(const char *name))(void) {
  return (void (*)(void))GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), name);
}

int uv_thread_setname(const char *name) {
  set_description set = (set_description)find_function("SetThreadDescription");
  WCHAR *wide;
  int error = !name ? UV_EINVAL : !set ? UV_ENOSYS : gy_to_wide(name, &wide);
  if (error)
    return error;
  if (wcslen(wide) >= INT16_MAX)
    wide[INT16_MAX - 1] = 0;
  error = FAILED(set(GetCurrentThread(), wide)) ? UV_EINVAL : 0;
  gy_free(wide);
  return error;
}

int uv_thread_getname(uv_thread_t *tid, char *name, size_t size) {
  get_description get = (get_description)find_function("GetThreadDescription");
  WCHAR *wide;
  if (!get)
    return UV_ENOSYS;
  if (!name || size == 0 || !tid || FAILED(get(*tid, &wide)))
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

int uv_thread_getpriority(uv_thread_t tid, int *priority) {
  if (!priority)
    return UV_EINVAL;
  *priority = GetThreadPriority(tid);
  return check_thread(*priority != THREAD_PRIORITY_ERROR_RETURN);
}

/* The five levels have the system's own numbers. */
int uv_thread_setpriority(uv_thread_t tid, int priority) {
  if (priority < THREAD_PRIORITY_LOWEST || priority > THREAD_PRIORITY_HIGHEST)
    return UV_EINVAL;
  return check_thread(SetThreadPriority(tid, priority));
}

int uv_cpumask_size(void) {
  return MASK_SIZE;
}

int uv_thread_getaffinity(uv_thread_t *tid, char *cpumask, size_t mask_size) {
  GROUP_AFFINITY affinity;
  if (!cpumask || mask_size < MASK_SIZE)
    return UV_EINVAL;
  if (!GetThreadGroupAffinity(*tid, &affinity))
    return gy_last_error();
  for (int cpu = 0; cpu < MASK_SIZE; cpu++)
    cpumask[cpu] = (char)(affinity.Mask >> cpu & 1);
  return 0;
}

int uv_thread_setaffinity(uv_thread_t *tid, char *cpumask, char *oldmask, size_t mask_size) {
  if (!cpumask || mask_size < MASK_SIZE)
    return UV_EINVAL;
  DWORD_PTR mask = 0;
  for (int cpu = 0; cpu < MASK_SIZE; cpu++)
    mask |= (DWORD_PTR)(cpumask[cpu] != 0) << cpu;
  int error = oldmask ? uv_thread_getaffinity(tid, oldmask, mask_size) : 0;
  return error ? error : gy_check(SetThreadAffinityMask(*tid, mask) != 0);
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
