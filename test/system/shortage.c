/* Calls that allocate, with each allocation failing in turn. */
#include "support/shortage.h"

static int list_environment(void) {
  uv_env_item_t *items;
  int count;
  int error = uv_os_environ(&items, &count);
  uv_os_free_environ(items, count);
  return error;
}

static int list_cpus(void) {
  uv_cpu_info_t *cpus;
  int count;
  int error = uv_cpu_info(&cpus, &count);
  uv_free_cpu_info(cpus, count);
  return error;
}

static int list_interfaces(void) {
  uv_interface_address_t *interfaces;
  int count;
  int error = uv_interface_addresses(&interfaces, &count);
  uv_free_interface_addresses(interfaces, count);
  return error;
}

static int get_user(void) {
  uv_passwd_t user;
  int error = uv_os_get_passwd(&user);
  if (!error)
    uv_os_free_passwd(&user);
  return error == UV_ENOENT ? 0 : error;
}

static int convert_text(void) {
  char *text = NULL;
  int error = uv_utf16_to_wtf8((uint16_t[]){'a', 0}, -1, &text, NULL);
  free_watched(text);
  return error;
}

TEST_IN_CHILD(shortage_is_reported_and_leaks_nothing) {
  static int (*const calls[])(void) = {list_environment, list_cpus, list_interfaces, get_user,
                                       convert_text};
  struct memory_account *memory = watch_memory();
  memory->refuse = true;
  for (size_t i = 0; i < COUNT_OF(calls); i++) {
    unsigned limit = 0;
    for (int error = UV_ENOMEM; error; limit++) {
      assert_status(error, UV_ENOMEM);
      memory->grace = limit;
      error = calls[i]();
      assert_int_equal(memory->held, 0);
    }
    assert_true(limit > 1);
  }

  memory->grace = 0;
  uv_lib_t library;
  assert_int_equal(uv_dlopen("./no such library", &library), -1);
  assert_string_not_equal(uv_dlerror(&library), "no error");
  uv_dlclose(&library);
  assert_int_equal(memory->held, 0);
  memory->refuse = false;
}
