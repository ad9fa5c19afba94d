/* The lines that Windows programs are started with, read back by the rules that Microsoft gives. */
#include "../../src/win/command_line.h"
#include "support.h"

enum { MOST_ARGS = 5, MOST_LENGTH = 8, ROUNDS = 20000 };

static char *line_for(const struct gy_command *command) {
  static char line[512];
  size_t size = gy_command_line(command, line, sizeof line);
  assert_true(size <= sizeof line);
  assert_int_equal(gy_command_line(command, NULL, 0), size);
  return size ? line : NULL;
}

static void make_up(uint64_t *seed, const char *letters, char texts[][MOST_LENGTH + 1],
                    char **args) {
  uint64_t count = random_below(seed, MOST_ARGS);
  args[0] = "a program\\";
  for (uint64_t i = 0; i < count; i++) {
    memset(texts[i], 0, MOST_LENGTH + 1);
    for (uint64_t length = random_below(seed, MOST_LENGTH + 1); length-- > 0;)
      texts[i][length] = letters[random_below(seed, strlen(letters))];
    args[i + 1] = texts[i];
  }
  args[count + 1] = NULL;
}

/* C runtimes disagree about two marks in a row inside quotes, so there must be none. */
static const char *read_argument(const char *line, char *text) {
  for (bool quoted = false; *line && (quoted || (*line != ' ' && *line != '\t'));) {
    size_t run = strspn(line, "\\");
    if (line[run] != '"') {
      text = (char *)memcpy(text, line, run ? run : 1) + (run ? run : 1);
      line += run ? run : 1;
      continue;
    }
    text = (char *)memset(text, '\\', run / 2) + (run / 2);
    line += run + 1;
    assert_false(run % 2 == 0 && quoted && *line == '"');
    if (run % 2)
      *text++ = '"';
    else
      quoted = !quoted;
  }
  *text = '\0';
  return line;
}

TEST(any_arguments_are_read_back_exactly) {
  uint64_t seed = 1;
  char texts[MOST_ARGS][MOST_LENGTH + 1];
  char *args[MOST_ARGS + 2];
  for (int round = 0; round < ROUNDS; round++) {
    make_up(&seed, "a \t\n\\\\\"\"^%\xc3", texts, args);
    char made[512];
    assert_in_range(gy_command_line(&(struct gy_command){.args = args}, made, sizeof made), 1,
                    sizeof made);
    const char *line = made;
    assert_memory_equal(line, "\"a program\\\"", 12);
    line += 12;
    for (char **arg = args + 1; *arg; arg++) {
      char text[64];
      assert_int_equal(*line, ' ');
      line = read_argument(line + 1, text);
      assert_string_equal(text, *arg);
    }
    assert_string_equal(line, "");
  }
}

TEST(no_argument_of_a_batch_file_is_left_for_cmd_to_act_on) {
  static const char start[] = "cmd.exe /d /e:on /v:off /s /c \"\"C:\\a&b.bat\"";
  uint64_t seed = 2;
  char texts[MOST_ARGS][MOST_LENGTH + 1];
  char *args[MOST_ARGS + 2];
  int accepted = 0;
  for (int round = 0; round < ROUNDS; round++) {
    make_up(&seed, "abcdefgh/-. \t&|<>^()!,;=\\\"%\n\r", texts, args);
    char *line = line_for(&(struct gy_command){.batch_file = "C:\\a&b.bat", .args = args});
    if (!line)
      continue;
    accepted++;
    assert_memory_equal(line, start, strlen(start));
    assert_null(strpbrk(line, "%\r\n"));
    line += strlen(start);
    for (char **arg = args + 1; *arg; arg++) {
      assert_int_equal(*line++, ' ');
      bool quoted = *line == '"';
      size_t length = strcspn(line + quoted, quoted ? "\"" : "\" \t&|<>^()!,;=");
      assert_int_equal(length, strlen(*arg));
      assert_true(memcmp(line + quoted, *arg, length) == 0);
      line += length + quoted + quoted;
    }
    assert_string_equal(line, "\"");
  }
  assert_in_range(accepted, ROUNDS / 4, ROUNDS - (ROUNDS / 4));
}

TEST(names_that_no_line_can_carry_are_refused) {
  char *args[] = {"a\"b", "c d", NULL};
  assert_null(line_for(&(struct gy_command){.args = args}));
  assert_null(line_for(&(struct gy_command){.batch_file = "%x%.bat", .args = args}));
  assert_string_equal(line_for(&(struct gy_command){.args = args, .verbatim = true}), "a\"b c d");
  assert_true(gy_is_batch_file("a.b\\c.BaT") && gy_is_batch_file(".cmd"));
  assert_false(gy_is_batch_file("a.bat\\c") || gy_is_batch_file("a.bat.exe"));
}
