/* Facts that Windows gives in its own way. */
#include "support.h"

TEST(user_has_a_name_and_no_numbers) {
  uv_passwd_t user;
  char name[257];
  assert_ok(uv_os_get_passwd(&user));
  assert_true(GetUserNameA(name, &(DWORD){sizeof name}));
  assert_string_equal(user.username, name);
  assert_true(user.uid == (unsigned long)-1 && !user.shell && user.homedir[1] == ':');
  uv_os_free_passwd(&user);
  assert_status(uv_os_get_passwd2(&user, 0), UV_ENOTSUP);
  assert_status(uv_os_get_group(&(uv_group_t){0}, 0), UV_ENOTSUP);
}

TEST_IN_CHILD(variables_are_wtf8_of_any_length_and_case) {
  char *value = memset(fixture_alloc(5004), 'x', 5003);
  char *copy = fixture_alloc(5004);
  memcpy(value, (char[]){'\xed', '\xb0', '\x80'}, 3);
  assert_ok(uv_os_setenv("Long", value));
  assert_ok(uv_os_getenv("LONG", copy, &(size_t){5004}));
  assert_string_equal(copy, value);
  assert_int_equal(GetEnvironmentVariableW(L"long", NULL, 0), 5002);
  assert_status(uv_os_setenv("a=b", ""), UV_EINVAL);
  assert_ok(uv_os_setenv("TMP", "C:\\a b\\"));
  assert_ok(uv_os_tmpdir(copy, &(size_t){5004}));
  assert_string_equal(copy, "C:\\a b");
  assert_ok(uv_os_setenv("USERPROFILE", ""));
  assert_status(uv_os_homedir(copy, &(size_t){5004}), UV_ENOENT);
}

TEST_IN_CHILD(priority_is_a_class) {
  int priority = 0;
  assert_ok(uv_os_setpriority(0, 12));
  assert_int_equal(GetPriorityClass(GetCurrentProcess()), BELOW_NORMAL_PRIORITY_CLASS);
  assert_ok(uv_os_getpriority(uv_os_getpid(), &priority));
  assert_int_equal(priority, UV_PRIORITY_BELOW_NORMAL);
}

TEST_IN_CHILD(title_is_kept_and_the_parent_is_known) {
  char title[16];
  assert_ok(uv_set_process_title("na\xc3\xafve"));
  assert_ok(uv_get_process_title(title, sizeof title));
  assert_string_equal(title, "na\xc3\xafve");
  assert_status(uv_get_process_title(title, 6), UV_ENOBUFS);
  assert_int_not_equal(uv_os_getppid(), uv_os_getpid());
  assert_ok(uv_kill(uv_os_getppid(), 0));
}

TEST(library_yields_its_symbols) {
  uv_lib_t library;
  void *symbol = NULL;
  assert_ok(uv_dlopen("kernel32.dll", &library));
  assert_int_equal(uv_dlsym(&library, "no_such_symbol", &symbol), -1);
  assert_non_null(strstr(uv_dlerror(&library), "no_such_symbol"));
  assert_ok(uv_dlsym(&library, "GetCurrentProcessId", &symbol));
  assert_int_equal(((DWORD(WINAPI *)(void))(uintptr_t)symbol)(), uv_os_getpid());
  uv_dlclose(&library);
}

/* The pool's threads and the console's handler would go on running code that was gone. */
TEST_IN_CHILD(library_that_has_made_a_loop_stays_loaded) {
  WCHAR original[MAX_PATH];
  HMODULE linked = GetModuleHandleW(L"gyre.dll");
  SKIP_IF(!linked, "the library is linked statically");
  assert_true(GetModuleFileNameW(linked, original, MAX_PATH));
  assert_true(CopyFileW(original, L"plugin.dll", TRUE));
  HMODULE plugin = LoadLibraryW(L".\\plugin.dll");
  assert_non_null(plugin);
  uintptr_t default_loop = (uintptr_t)GetProcAddress(plugin, "uv_default_loop");
  assert_non_null(((uv_loop_t * (*)(void)) default_loop)());
  assert_true(FreeLibrary(plugin));
  assert_non_null(GetModuleHandleW(L"plugin.dll"));
}
