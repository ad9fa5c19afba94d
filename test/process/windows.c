/* Finding and starting programs on Windows. */
#include "support/child.h"
#include "support/files.h"
#include "support/shortage.h"

#include <stdio.h>

/* The C runtime's own splitting of the command line. */
int __wgetmainargs(int *argc, WCHAR ***argv, WCHAR ***environment, int globbing, int *mode);

/* Each with its terminator. */
CHILD(list_arguments) {
  int argc = 0;
  WCHAR **argv = NULL;
  WCHAR **environment = NULL;
  assert_ok(__wgetmainargs(&argc, &argv, &environment, 0, &(int){0}));
  for (int i = 3; i < argc; i++) {
    char *text = fixture_alloc(256);
    size_t length = 255;
    assert_ok(uv_utf16_to_wtf8(argv[i], -1, &text, &length));
    uv_buf_t buf = uv_buf_init(text, (unsigned)length + 1);
    assert_status(SYNC(uv_fs_write, 1, &buf, 1, -1), buf.len);
  }
}

TEST(arguments_arrive_exactly) {
  enum { COUNT = 500 };
  static const char *const pieces[] = {"a",  " ", "\t", "\n", "\\",       "\\",
                                       "\"", "%", "^",  "*",  "\xc3\xa9", "\xed\xa0\x80"};
  struct child *child = PIECE(list_arguments);
  char **args = child->options.args = NEW_ARRAY(char *, 3 + COUNT + 1);
  memcpy(args, child->args, 3 * sizeof *args);
  uint64_t seed = 3;
  for (int i = 3; i < 3 + COUNT; i++) {
    args[i] = fixture_alloc(32);
    for (uint64_t left = random_below(&seed, 7); left > 0; left--)
      strcat_s(args[i], 32, pieces[random_below(&seed, COUNT_OF(pieces))]);
  }
  const char *output = output_of(loop, child);
  for (int i = 3; i < 3 + COUNT; output += strlen(args[i++]) + 1)
    assert_string_equal(output, args[i]);
}

TEST(line_past_the_limit_is_refused) {
  struct child *child = PIECE(list_arguments);
  child->args[3] = memset(fixture_alloc(40000), 'x', 39999);
  assert_status(start(loop, child), UV_E2BIG);
  child = PIECE(list_arguments);
  child->args[3] = "\xff";
  assert_status(start(loop, child), UV_EINVAL);
}

TEST(batch_file_gets_its_arguments_as_text) {
  put_text("a script.CMD", "@echo [%1] [%2]\r\n");
  assert_string_equal(output_of(loop, new_child("./a script.CMD", "a&echo b>mark", "-plain")),
                      "[\"a&echo b>mark\"] [-plain]\r\n");
  assert_status(SYNC(uv_fs_stat, "mark"), UV_ENOENT);
}

TEST(argument_that_a_batch_file_would_act_on_is_refused) {
  static const char *const names[] = {"./script.bat", "./script.BAT. ", "script.bat "};
  static const char *const unsafe[] = {"\"&echo>mark", "%PATH%", "a\nb", "a\rb", "a b\\"};
  put_text("script.bat", "@echo ran>mark\r\n");
  for (size_t i = 0; i < COUNT_OF(names); i++)
    for (size_t j = 0; j < COUNT_OF(unsafe); j++)
      assert_status(start(loop, new_child(names[i], "safe", unsafe[j])), UV_EINVAL);
  assert_status(start(loop, new_child("./script", NULL, NULL)), UV_ENOENT);
  assert_status(SYNC(uv_fs_stat, "mark"), UV_ENOENT);
}

static struct child *searching(const char *file, const char *path_setting) {
  struct child *child = new_child(file, NULL, NULL);
  child->options.env = NEW_ARRAY(char *, 2);
  child->options.env[0] = (char *)path_setting;
  return child;
}

TEST(path_is_the_childs_in_any_case_and_may_be_quoted) {
  assert_ok(SYNC(uv_fs_mkdir, "a;b", 0));
  assert_ok(SYNC(uv_fs_mkdir, "a;b/folder.exe", 0));
  put_text("a;b/tool.bat", "@exit 7\r\n");
  assert_int_equal(run(loop, searching("tool.bat", "Path=missing;;\"a;b\"")), 7);
  assert_status(start(loop, searching("tool.bat", "PATH=a;b")), UV_ENOENT);
  assert_status(start(loop, searching("folder", "PATH=\"a;b\"")), UV_ENOENT);
  struct child *inside = searching("tool.bat", "PATH=.");
  inside->options.cwd = "a;b";
  assert_int_equal(run(loop, inside), 7);
  assert_int_equal(run(loop, new_child("cmd", "/c", "exit 300")), 300);
}

TEST(essential_variables_are_added_and_the_first_of_a_name_stays) {
  struct child *child = new_child("cmd", "/c", "if defined SYSTEMROOT echo %WORD%");
  child->options.env = (char *[]){"word=first", "no value", "WORD=second", NULL};
  assert_string_equal(output_of(loop, child), "first\r\n");
}

TEST(what_windows_lacks_is_refused) {
  struct child *child = PIECE(list_arguments);
  child->options.flags = UV_PROCESS_SETUID;
  assert_status(start(loop, child), UV_ENOTSUP);
  assert_status(uv_kill(uv_os_getpid(), SIGHUP), UV_ENOSYS);
  assert_status(uv_kill(uv_os_getpid(), NSIG), UV_EINVAL);
}

TEST_IN_CHILD(spawn_short_of_memory_starts_nothing) {
  put_text("script.bat", "@echo ran>>mark\r\n");
  struct memory_account *account = watch_memory();
  int error = UV_ENOMEM;
  struct child *child = NULL;
  for (unsigned allowed = 0; error == UV_ENOMEM; allowed++) {
    child = searching("script.bat", "PATH=missing;.");
    child->options.cwd = ".";
    account->grace = allowed;
    account->refuse = true;
    error = start(loop, child);
    account->refuse = false;
  }
  assert_ok(error);
  assert_ok(await_exit(loop, child));
  assert_holds("mark", "ran\r\n");
}

CHILD(linger) {
  uv_sleep(20000);
}

/* It leaves when its input ends, once the test has opened both. */
CHILD(start_two_and_leave) {
  int pids[2];
  for (int i = 0; i < 2; i++) {
    struct child *child = PIECE(linger);
    child->options.flags = i ? UV_PROCESS_DETACHED : 0;
    child->options.cwd = "..";
    assert_ok(start(loop, child));
    pids[i] = child->process.pid;
  }
  uv_buf_t buf = uv_buf_init((char *)pids, sizeof pids);
  assert_status(SYNC(uv_fs_write, 1, &buf, 1, -1), sizeof pids);
  exit(SYNC(uv_fs_read, 0, &buf, 1, -1));
}

TEST(children_end_with_their_parent_unless_detached) {
  struct child *parent = PIECE(start_two_and_leave);
  uv_stream_t *input = pipe_at(loop, parent, 0);
  uv_stream_t *stream = pipe_at(loop, parent, 1);
  assert_ok(start(loop, parent));
  struct reader *output = collect(stream);
  DWORD pids[2];
  size_t size = sizeof pids;
  RUN_UNTIL(loop, output->size == size);
  memcpy(pids, output->bytes, size);
  HANDLE attached = OpenProcess(SYNCHRONIZE, FALSE, pids[0]);
  HANDLE detached = OpenProcess(SYNCHRONIZE, FALSE, pids[1]);
  uv_close(HANDLE(input), NULL);
  assert_ok(await_exit(loop, parent));
  assert_int_equal(WaitForSingleObject(attached, 10000), WAIT_OBJECT_0);
  assert_status(uv_kill((int)pids[0], 0), UV_ESRCH);
  assert_ok(uv_kill((int)pids[1], SIGTERM));
  assert_int_equal(WaitForSingleObject(detached, 10000), WAIT_OBJECT_0);
  CloseHandle(attached);
  CloseHandle(detached);
}
