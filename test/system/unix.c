/* Facts about the process and its user, against the libc's own answers. */
#include "support.h"

#include <grp.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

TEST(ids_and_names_are_the_systems) {
  assert_int_equal(uv_os_getpid(), getpid());
  assert_int_equal(uv_os_getppid(), getppid());
  struct utsname expected;
  uv_utsname_t names;
  assert_true(uname(&expected) >= 0);
  assert_ok(uv_os_uname(&names));
  assert_string_equal(names.sysname, expected.sysname);
  assert_string_equal(names.release, expected.release);
  assert_string_equal(names.version, expected.version);
  assert_string_equal(names.machine, expected.machine);
  char host[UV_MAXHOSTNAMESIZE];
  assert_ok(uv_os_gethostname(host, &(size_t){sizeof(host)}));
  assert_string_equal(host, expected.nodename);
}

TEST(user_and_group_are_the_systems) {
  const struct passwd *expected = getpwuid(0);
  uv_passwd_t user;
  assert_ok(uv_os_get_passwd2(&user, 0));
  assert_string_equal(user.username, expected->pw_name);
  assert_string_equal(user.homedir, expected->pw_dir);
  assert_string_equal(user.shell, expected->pw_shell);
  assert_int_equal(user.gid, expected->pw_gid);
  uv_os_free_passwd(&user);
  uv_os_free_passwd(&user);
  assert_null(user.username);

  uv_group_t group;
  assert_ok(uv_os_get_group(&group, 0));
  assert_string_equal(group.groupname, getgrgid(0)->gr_name);
  uv_os_free_group(&group);
  assert_status(uv_os_get_passwd2(&user, 1987654321), UV_ENOENT);
  assert_status(uv_os_get_group(&group, 1987654321), UV_ENOENT);
  assert_status(uv_os_get_passwd(NULL), UV_EINVAL);
}

static void expect_path(int (*get)(char *, size_t *), const char *expected) {
  char path[1024];
  assert_ok(get(path, &(size_t){sizeof(path)}));
  assert_string_equal(path, expected);
}

TEST_IN_CHILD(home_and_temporary_directories_follow_the_environment) {
  static const char *const names[] = {"TEMPDIR", "TEMP", "TMP", "TMPDIR"};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    set_environment(names[i], NULL);
  expect_path(uv_os_tmpdir, "/tmp");
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    set_environment(names[i], names[i]);
    expect_path(uv_os_tmpdir, names[i]);
  }
  set_environment("TMPDIR", "/with space/");
  expect_path(uv_os_tmpdir, "/with space");
  set_environment("TMPDIR", "/");
  expect_path(uv_os_tmpdir, "/");

  set_environment("HOME", "/home/zoë");
  expect_path(uv_os_homedir, "/home/zoë");
  set_environment("HOME", NULL);
  const struct passwd *user = getpwuid(geteuid());
  if (user)
    expect_path(uv_os_homedir, user->pw_dir);
}

TEST_IN_CHILD(priority_is_the_nice_value) {
  int priority;
  assert_ok(uv_os_setpriority(0, UV_PRIORITY_LOW));
  assert_ok(uv_os_getpriority(uv_os_getpid(), &priority));
  assert_int_equal(priority, UV_PRIORITY_LOW);
  assert_int_equal(getpriority(PRIO_PROCESS, 0), UV_PRIORITY_LOW);
  assert_status(uv_os_setpriority(0, UV_PRIORITY_LOW + 1), UV_EINVAL);
  assert_status(uv_os_setpriority(0, UV_PRIORITY_HIGHEST - 1), UV_EINVAL);
  assert_status(uv_os_getpriority(INT32_MAX, &priority), UV_ESRCH);
}

TEST(usage_lies_between_two_readings_of_the_libc) {
  struct rusage before;
  struct rusage after;
  uv_rusage_t usage;
  assert_ok(getrusage(RUSAGE_SELF, &before));
  assert_ok(uv_getrusage(&usage));
  assert_ok(getrusage(RUSAGE_SELF, &after));
  assert_in_range(usage.ru_minflt, before.ru_minflt, after.ru_minflt);
  assert_in_range(usage.ru_nvcsw, before.ru_nvcsw, after.ru_nvcsw);
  assert_in_range(usage.ru_utime.tv_sec, before.ru_utime.tv_sec, after.ru_utime.tv_sec);

  int error = uv_getrusage_thread(&usage);
  assert_ok(getrusage(RUSAGE_SELF, &after));
  if (error != UV_ENOTSUP) {
    assert_ok(error);
    assert_true(usage.ru_minflt <= (uint64_t)after.ru_minflt);
  }
}

TEST(library_yields_its_symbols) {
  uv_lib_t library;
  assert_ok(uv_dlopen(NULL, &library));
  void *symbol;
  assert_int_equal(uv_dlsym(&library, "no_such_symbol", &symbol), -1);
  assert_string_not_equal(uv_dlerror(&library), "no error");
  assert_ok(uv_dlsym(&library, "getpid", &symbol));
  pid_t (*function)(void);
  memcpy(&function, &symbol, sizeof(function));
  assert_int_equal(function(), getpid());
  uv_dlclose(&library);
}

TEST(error_numbers_are_negated) {
  assert_status(uv_translate_sys_error(ENOENT), UV_ENOENT);
  assert_status(uv_translate_sys_error(UV_EPIPE), UV_EPIPE);
  assert_ok(uv_translate_sys_error(0));
}
