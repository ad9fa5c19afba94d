/* Facts about the library, the process and the machine. */
#include "support.h"

TEST(version_is_that_of_the_headers) {
  assert_int_equal(uv_version(), UV_VERSION_HEX);
  assert_string_equal(uv_version_string(), "1.52.1");
}

TEST(errors_have_names_and_messages) {
#define CHECK_TEXTS(name, message)                    \
  assert_string_equal(uv_err_name(UV_##name), #name); \
  assert_string_equal(uv_strerror(UV_##name), message);
  UV_ERRNO_MAP(CHECK_TEXTS)
  char text[32];
  assert_string_equal(uv_err_name_r(UV_ENOENT, text, 4), "ENO");
  assert_string_equal(uv_strerror_r(UV_EOF, text, sizeof(text)), "end of file");
  assert_string_equal(uv_strerror_r(-12345, text, sizeof(text)), "Unknown system error -12345");
}

TEST(unknown_error_text_lasts_and_is_made_once) {
  DIFFERS_FROM_LIBUV("it leaks a copy at every call");
  const char *first = uv_strerror(INT32_MIN);
  assert_string_equal(uv_err_name(64), "Unknown system error 64");
  assert_string_equal(first, "Unknown system error -2147483648");
  assert_ptr_equal(uv_strerror(INT32_MIN), first);
}

static int get_variable(char *buffer, size_t *size) {
  return uv_os_getenv("GYRE_TEST_VARIABLE", buffer, size);
}

TEST_IN_CHILD(small_buffer_is_told_the_room_needed) {
  static int (*const getters[])(char *, size_t *) = {uv_cwd, uv_os_homedir, uv_os_tmpdir,
                                                     uv_os_gethostname, get_variable};
  assert_ok(uv_os_setenv("GYRE_TEST_VARIABLE", "value"));
  assert_ok(uv_os_setenv("HOME", "/home"));
  for (size_t i = 0; i < COUNT_OF(getters); i++) {
    char text[4096];
    assert_status(getters[i](text, &(size_t){0}), UV_EINVAL);
    assert_status(getters[i](NULL, &(size_t){1}), UV_EINVAL);
    size_t needed = 1;
    assert_status(getters[i](text, &needed), UV_ENOBUFS);
    size_t size = needed - 1;
    assert_status(getters[i](text, &size), UV_ENOBUFS);
    assert_int_equal(size, needed);
    assert_ok(getters[i](text, &size));
    assert_int_equal(size, needed - 1);
    assert_int_equal(strlen(text), size);
  }
}

static int times_listed(const char *name, const char *value) {
  uv_env_item_t *items;
  int count;
  assert_ok(uv_os_environ(&items, &count));
  int found = 0;
  for (int i = 0; i < count; i++)
    found += strcmp(items[i].name, name) == 0 && strcmp(items[i].value, value) == 0;
  uv_os_free_environ(items, count);
  return found;
}

TEST_IN_CHILD(environment_is_set_listed_and_unset) {
  static const char *const values[] = {"a=b c", "", "naïve"};
  char text[16];
  for (size_t i = 0; i < COUNT_OF(values); i++) {
    assert_ok(uv_os_setenv("GYRE_TEST_VARIABLE", values[i]));
    assert_ok(get_variable(text, &(size_t){sizeof(text)}));
    assert_string_equal(text, values[i]);
    assert_int_equal(times_listed("GYRE_TEST_VARIABLE", values[i]), 1);
  }
  assert_ok(uv_os_unsetenv("GYRE_TEST_VARIABLE"));
  assert_status(get_variable(text, &(size_t){sizeof(text)}), UV_ENOENT);
  assert_int_equal(times_listed("GYRE_TEST_VARIABLE", "naïve"), 0);
  assert_status(uv_os_setenv("GYRE_TEST_VARIABLE", NULL), UV_EINVAL);
}

TEST_IN_CHILD(chdir_moves_the_working_directory) {
  char inner[4096];
  char outer[4096];
  assert_status(uv_chdir("missing"), UV_ENOENT);
  assert_ok(uv_cwd(inner, &(size_t){sizeof(inner)}));
  assert_ok(uv_chdir(".."));
  assert_ok(uv_cwd(outer, &(size_t){sizeof(outer)}));
  assert_true(strlen(outer) < strlen(inner));
  assert_memory_equal(outer, inner, strlen(outer));
  assert_ok(uv_chdir(inner));
}

TEST(exepath_is_cut_to_fit) {
  char whole[4096];
  size_t size = sizeof(whole);
  assert_ok(uv_exepath(whole, &size));
  assert_int_equal(size, strlen(whole));
  assert_non_null(strstr(whole, "test-system"));
  char part[4];
  size = sizeof(part);
  assert_ok(uv_exepath(part, &size));
  assert_int_equal(size, 3);
  whole[3] = '\0';
  assert_string_equal(part, whole);
}

TEST(machine_facts_are_consistent) {
  assert_in_range(uv_get_free_memory(), 1, uv_get_total_memory());
  assert_true(uv_get_available_memory() <= uv_get_total_memory());
  double uptime;
  assert_ok(uv_uptime(&uptime));
  assert_true(uptime > 0);
  double loads[3] = {-1, -1, -1};
  uv_loadavg(loads);
  assert_true(loads[0] >= 0 && loads[1] >= 0 && loads[2] >= 0);
  uv_cpu_info_t *cpus;
  int count;
  assert_ok(uv_cpu_info(&cpus, &count));
  assert_in_range(uv_available_parallelism(), 1, count);
  assert_true(strlen(cpus[count - 1].model) > 0);
  uv_free_cpu_info(cpus, count);
}

TEST(missing_library_has_a_message) {
  uv_lib_t library;
  assert_int_equal(uv_dlopen("./no such library", &library), -1);
  assert_string_not_equal(uv_dlerror(&library), "no error");
  assert_true(strlen(uv_dlerror(&library)) > 0);
  uv_dlclose(&library);
  assert_string_equal(uv_dlerror(&library), "no error");
}

static void mark_done(uv_work_t *work) {
  work->data = work;
}

CHILD(shut_down_and_exit) {
  uv_work_t work = {.data = NULL};
  assert_ok(uv_queue_work(loop, &work, mark_done, NULL));
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_non_null(work.data);
  assert_ok(uv_loop_close(loop));
  uv_library_shutdown();
  exit(7);
}

/* Exit stops the pool a second time. */
TEST(library_can_be_shut_down_before_exit) {
  assert_int_equal(RUN_CHILD(shut_down_and_exit), 7);
}
