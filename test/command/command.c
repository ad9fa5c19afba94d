/* The gyre command, run from a shell. meson.build sets the variables that the scripts use. */
#include "support/child.h"
#include "support/files.h"

#include <unistd.h>

/* Its standard output and error together, and then its exit status. */
static const char *transcript(uv_loop_t *loop, const char *script) {
  if (!getenv("GYRE"))
    skip_because("this has to be run by meson test");
  /* meson lists the drop-in there, and the stand-in for libuv, in no fixed order. */
  set_environment("LD_LIBRARY_PATH", NULL);
  struct child *child = shell("(eval \"$0\") 2>&1; echo \"exit $?\"");
  child->args[3] = (char *)script;
  return output_of(loop, child);
}

#define assert_prints(script, expected) assert_string_equal(transcript(loop, script), expected)
#define assert_mentions(script, part) check_mentions(transcript(loop, script), part)

static void check_mentions(const char *text, const char *part) {
  if (!strstr(text, part))
    fail_msg("\"%s\" is not in:\n%s", part, text);
}

TEST(run_replaces_libuv_in_the_program_and_its_children) {
  assert_prints("\"$PROBES/linked\"", "other\nexit 0\n");
  assert_prints("\"$GYRE\" run -- \"$PROBES/linked\"", "1.52.1\nexit 0\n");
  assert_prints("PATH=$PROBES:$PATH \"$GYRE\" run sh -c linked", "1.52.1\nexit 0\n");
}

TEST(run_keeps_arguments_status_pid_and_signals) {
  assert_prints("\"$GYRE\" run printf '[%s]' --help '' 'a b'", "[--help][][a b]exit 0\n");
  assert_prints("\"$GYRE\" run -- sh -c 'exit 42'", "exit 42\n");
  assert_prints("\"$GYRE\" run -- sh -c 'echo $$ >pid' & wait; test $! = $(cat pid)", "exit 0\n");
  assert_prints("trap '' INT; \"$GYRE\" run -- sh -c 'kill -INT $$; echo alive'",
                "alive\nexit 0\n");
}

TEST(run_keeps_what_was_preloaded_and_adds_itself_once) {
  assert_prints("LD_PRELOAD=$PROBES/libuv.so.1 \"$GYRE\" run \"$GYRE\" run printenv LD_PRELOAD |"
                "tr : '\\n' | sed 's,.*/\\(.*/\\),\\1,'",
                "command/libuv.so.1\nsrc/libuv.so.1\nexit 0\n");
}

#define INSTALL_IN(root)                                                           \
  "root='" root "'; mkdir -p \"$root$BINDIR\" \"$root$DROPIN_DIR\";"               \
  "cp \"$GYRE\" \"$root$BINDIR\"; cp \"$DROPIN\" \"$root$DROPIN_DIR/libuv.so.1\";" \
  "ln -sf \"$root$BINDIR/gyre\" gyre; export XDG_RUNTIME_DIR=$PWD;"

TEST(run_works_from_any_prefix) {
  static const char *const installs[] = {INSTALL_IN("plain"), INSTALL_IN("a space"),
                                         INSTALL_IN("a:colon"), INSTALL_IN("$LIB \xc3\xa9")};
  for (size_t i = 0; i < COUNT_OF(installs); i++)
    assert_prints(formatted("%s ./gyre run -- sh -c 'cd /; \"$PROBES/linked\"'", installs[i]),
                  "1.52.1\nexit 0\n");
}

TEST(link_is_not_kept_where_others_can_write) {
  assert_mentions(INSTALL_IN("a b") "mkdir -m 777 .gyre-$(id -u); mkdir safe;"
                                    "TMPDIR=$PWD/safe ./gyre run printenv LD_PRELOAD",
                  "/safe/.gyre-");
}

TEST(run_says_when_nothing_would_change) {
  static const char built_in[] = "has libuv built in, so it will not run on gyre\nother\nexit 0";
  assert_mentions("\"$GYRE\" run -- \"$PROBES/built-in\"", built_in);
  assert_mentions("\"$GYRE\" run -- \"$PROBES/stripped\"", built_in);
  put_text_with_mode("inner", "#!/usr/bin/env -S A=b built-in\n", 0700);
  put_text_with_mode("outer", "#! ./inner argument\n", 0700);
  assert_mentions("PATH=$PROBES \"$GYRE\" run -- ./outer", built_in);
}

TEST(run_says_when_a_program_is_static) {
  if (strcmp(transcript(loop, "test -e \"$PROBES/static\""), "exit 0\n") != 0)
    skip_because("there is no static libc");
  assert_mentions("\"$GYRE\" run -- \"$PROBES/static\"", "is statically linked");
}

TEST(run_says_when_a_program_is_set_uid) {
  if (geteuid() != 0)
    skip_because("only root can give a file away");
  assert_mentions("cp /bin/true true; chown 12345 true; chmod u+s true; \"$GYRE\" run ./true",
                  "is set-uid");
}

/* In a build for coverage, a set-uid program complains that it can't write its counts. */
#define RUN_OBSERVED                                                                     \
  "GYRE_TRACE=open/trace GYRE_STALL=1 GYRE_SUMMARY=1 GYRE_WHY_ALIVE=0 ./observed 2>&1 |" \
  "sed /^profiling:/d; ls open"

TEST(a_set_uid_program_ignores_the_variables_that_observe) {
  SKIP_IF(geteuid() != 0, "only root can give a file away");
  const char *plain =
      transcript(loop, "cp \"$PROBES/observed\" .; chmod 755 .; mkdir -m 777 open;" RUN_OBSERVED);
  check_mentions(plain, "was stalled for");
  check_mentions(plain, "slowest callbacks");
  check_mentions(plain, "\ntrace\n");
  const char *made = transcript(loop, "rm open/trace; chown 12345 observed; chmod u+s observed;"
                                      "./observed");
  SKIP_IF(strcmp(made, "plain\nexit 0\n") == 0, "this file system or process ignores set-uid");
  assert_prints(RUN_OBSERVED, "set-uid\nexit 0\n");
}

TEST(damaged_programs_are_left_for_the_kernel_to_judge) {
  put_text_with_mode("loop", "#!./loop\n", 0700);
  put_text_with_mode("empty", "", 0700);
  assert_mentions("\"$GYRE\" run ./loop", "exit 126");
  assert_prints("\"$GYRE\" run ./empty", "exit 0\n");
  /* Its section headers, which only gyre reads, are cut off. */
  assert_mentions("head -c -700 \"$PROBES/stripped\" >cut; chmod +x cut; \"$GYRE\" run ./cut",
                  "other\nexit 0");
}

TEST(mistakes_get_one_line_and_their_own_status) {
  assert_prints("\"$GYRE\" run -- 'no\nsuch'",
                "gyre: can't run 'no?such': No such file or directory\nexit 127\n");
  assert_mentions("\"$GYRE\" run /", "exit 126");
  assert_mentions("cp \"$GYRE\" alone; ./alone run true", "exit 125");
  static const char *const misuses[] = {
      "",       "walk",        "run",           "run --",
      "info x", "run -x true", "run --backend", "run --backend=x true"};
  for (size_t i = 0; i < COUNT_OF(misuses); i++)
    assert_mentions(formatted("\"$GYRE\" %s", misuses[i]), "\nexit 2\n");
}

TEST(options_become_settings) {
  assert_prints("\"$GYRE\" run --backend epoll printenv GYRE_BACKEND", "epoll\nexit 0\n");
  assert_prints("\"$GYRE\" run --backend=epoll -- printenv GYRE_BACKEND", "epoll\nexit 0\n");
}

TEST(help_and_info_answer) {
  assert_prints("for c in '' run info; do \"$GYRE\" $c --help; done | grep -c ^Usage",
                "3\nexit 0\n");
  assert_mentions("GYRE_BACKEND=epoll \"$GYRE\" info", "libuv API: 1.52.1\nbackend: epoll\n");
  assert_mentions("GYRE_BACKEND=none \"$GYRE\" info", "no backend has that name");
  assert_prints("taskset -c $(taskset -pc $$ | sed 's/.*[^0-9]//') \"$GYRE\" info |"
                "awk '$1 == \"spinning\" { print $2 }'",
                "no\nexit 0\n");
}
