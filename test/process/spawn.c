/* Finding a program, and the state that it starts in. */
#include "support/child.h"
#include "support/files.h"

#include <errno.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

static struct child *program(const char *file, const char *path_setting) {
  struct child *child = shell("argument");
  child->options.file = file;
  child->options.env = NEW_ARRAY(char *, 2);
  child->options.env[0] = (char *)path_setting;
  return child;
}

TEST(exit_status_and_signal_are_reported) {
  assert_int_equal(run(loop, shell("exit 0")), 0);
  assert_int_equal(run(loop, shell("exit 255")), 255);
  struct child *killed = shell("kill -TERM $$");
  assert_int_equal(run(loop, killed), 128 + SIGTERM);
  assert_int_equal(killed->status, 0);
}

TEST(arguments_environment_and_directory_arrive_as_given) {
  char *environment[] = {"WORD=caf\xc3\xa9 $HOME", NULL};
  struct child *child = shell("printf '%s|%s|%s|%s' \"$0\" \"$WORD\" \"$HOME\" \"${PWD##*/}\"");
  assert_ok(mkdir("a b", 0700));
  child->args[3] = "'x' \"y\"";
  child->options.env = environment;
  child->options.cwd = "a b";
  assert_string_equal(output_of(loop, child), "'x' \"y\"|caf\xc3\xa9 $HOME||a b");
}

TEST_IN_CHILD(environment_is_inherited_by_default) {
  set_environment("WORD", "inherited");
  assert_string_equal(output_of(loop, shell("printf $WORD")), "inherited");
}

TEST(path_is_the_childs_and_is_searched_from_its_directory) {
  assert_ok(mkdir("locked", 0700) || mkdir("open", 0700));
  put_text_with_mode("locked/tool", "#!/bin/sh\nexit 1", 0600);
  put_text_with_mode("open/tool", "#!/bin/sh\nexit 7", 0700);
  assert_int_equal(run(loop, program("tool", "PATH=missing:locked:open/tool:open")), 7);
  assert_status(start(loop, program("tool", "PATH=locked:missing")), UV_EACCES);
  assert_status(start(loop, program("sh", "PATH=open")), UV_ENOENT);

  struct child *inside = program("tool", "PATH=missing:");
  inside->options.cwd = "open";
  assert_int_equal(run(loop, inside), 7);
  assert_int_equal(run(loop, program("true", "NO_PATH=1")), 0);
}

TEST(overlong_path_entry_is_passed_over) {
  char *setting = NEW_ARRAY(char, 20000);
  snprintf(setting, 20000, "PATH=%010000d:/bin:/usr/bin", 0);
  assert_int_equal(run(loop, program("true", setting)), 0);
  assert_status(start(loop, program(setting, "PATH=/bin")), UV_ENAMETOOLONG);
}

TEST(script_with_no_interpreter_line_goes_to_the_shell) {
  put_text_with_mode("script", "printf '%s %s' \"$1\" \"$2\"", 0700);
  assert_string_equal(output_of(loop, program("./script", NULL)), "-c argument");
}

TEST(failure_leaves_no_child_and_makes_no_callback) {
  struct child *lost = shell("exit 0");
  lost->options.cwd = "missing";
  assert_status(start(loop, lost), UV_ENOENT);
  assert_status(start(loop, program("./missing", NULL)), UV_ENOENT);
  assert_status(start(loop, program("", NULL)), UV_ENOENT);
  assert_status(start(loop, program("/", NULL)), UV_EACCES);
  assert_int_equal(uv_run(loop, UV_RUN_DEFAULT), 0);
  assert_int_equal(lost->exits, 0);
  assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

TEST(detached_child_leads_a_session) {
  struct child *children[] = {shell("read line"), shell("read line")};
  children[1]->options.flags = UV_PROCESS_DETACHED;
  for (size_t i = 0; i < COUNT_OF(children); i++) {
    pipe_at(loop, children[i], 0);
    assert_ok(start(loop, children[i]));
    pid_t pid = uv_process_get_pid(&children[i]->process);
    assert_int_equal(getsid(pid), i ? pid : getsid(0));
    assert_ok(uv_process_kill(&children[i]->process, SIGKILL));
    assert_int_equal(await_exit(loop, children[i]), 128 + SIGKILL);
  }
}

TEST_IN_CHILD(child_has_default_signals_and_parent_keeps_its_own) {
  sigset_t mask;
  sigemptyset(&mask);
  sigaddset(&mask, SIGUSR1);
  assert_ok(pthread_sigmask(SIG_BLOCK, &mask, NULL));
  signal(SIGUSR2, SIG_IGN);
  assert_int_equal(run(loop, shell("kill -USR1 $$")), 128 + SIGUSR1);
  assert_int_equal(run(loop, shell("kill -USR2 $$")), 128 + SIGUSR2);
  assert_ok(pthread_sigmask(SIG_BLOCK, NULL, &mask));
  assert_true(sigismember(&mask, SIGUSR1) && !sigismember(&mask, SIGUSR2));
  assert_true(signal(SIGUSR2, SIG_DFL) == SIG_IGN);
}

static atomic_bool finished;
static atomic_int handled_elsewhere;
static pid_t own_pid;

static void note_process(UNUSED int signum) {
  if (getpid() != own_pid)
    handled_elsewhere++;
}

static void signal_own_group(UNUSED void *arg) {
  while (!finished) {
    kill(-own_pid, SIGURG);
    nanosleep(&(struct timespec){.tv_nsec = 20000}, NULL);
  }
}

TEST_IN_CHILD(parents_handlers_never_run_in_a_child) {
  uv_thread_t thread;
  struct sigaction action = {.sa_handler = note_process};
  own_pid = getpid();
  assert_ok(setpgid(0, 0));
  assert_ok(sigaction(SIGURG, &action, NULL));
  assert_ok(uv_thread_create(&thread, signal_own_group, NULL));
  for (int i = 0; i < 30; i++)
    assert_int_equal(run(loop, shell("exit 3")), 3);
  finished = true;
  assert_ok(uv_thread_join(&thread));
  assert_int_equal(handled_elsewhere, 0);
}

static void report_identity(void *uid) {
  while (!finished)
    uv_sleep(1);
  *(uid_t *)uid = geteuid();
}

TEST_IN_CHILD(identity_changes_in_the_child_alone) {
  uv_thread_t thread;
  uid_t threads_uid = 1;
  uid_t uid = geteuid();
  struct child *child = shell("printf '%s %s' $(id -u) \"$(id -G)\"");
  child->options.flags = UV_PROCESS_SETUID | UV_PROCESS_SETGID;
  child->options.uid = 12345;
  child->options.gid = 23456;
  child->options.cwd = "/";
  assert_ok(uv_thread_create(&thread, report_identity, &threads_uid));
  if (uid == 0)
    assert_string_equal(output_of(loop, child), "12345 23456");
  else
    assert_status(start(loop, child), UV_EPERM);
  finished = true;
  assert_ok(uv_thread_join(&thread));
  assert_int_equal(threads_uid, uid);
  assert_int_equal(geteuid(), uid);
}
