#include "command_line.h"

#include <string.h>

struct line {
  char *text;
  size_t room;
  size_t length;
};

static void put(struct line *line, char character, size_t times) {
  for (; times > 0; times--, line->length++)
    if (line->length < line->room)
      line->text[line->length] = character;
}

static void put_text(struct line *line, const char *text, bool quoted) {
  put(line, '"', quoted);
  for (; *text; text++)
    put(line, *text, 1);
  put(line, '"', quoted);
}

static bool needs_quotes(const char *text) {
  return !*text || strpbrk(text, " \t\n\v\"");
}

/* The program's name is read with no escapes, so it can't hold a quotation mark. */
static bool put_name(struct line *line, const char *name) {
  put_text(line, name, needs_quotes(name));
  return !strchr(name, '"');
}

/* For the C runtime and CommandLineToArgvW. Backslashes are literal except in a run before a
 * quotation mark, where each pair stands for one, and one left over makes the mark literal. */
static bool put_argument(struct line *line, const char *text) {
  if (!needs_quotes(text)) {
    put_text(line, text, false);
    return true;
  }
  size_t run = 0;
  put(line, '"', 1);
  for (; *text; text++) {
    if (*text == '"')
      put(line, '\\', run + 1);
    put(line, *text, 1);
    run = *text == '\\' ? run + 1 : 0;
  }
  put(line, '\\', run);
  put(line, '"', 1);
  return true;
}

static bool is_plain_to_cmd(const char *text) {
  static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                              "#$*+-./:?@\\_";
  return *text && !text[strspn(text, plain)];
}

/* Quotation marks tame all that cmd.exe acts on, but for these: another mark, a % that expands a
 * variable, and the end of a line or of a file (Ctrl-Z). */
#define UNTAMED "\"%\r\n\x1A"

/* A backslash before the closing mark is literal to the batch file, but an escape to any program
 * that it hands the argument to. */
static bool put_batch_argument(struct line *line, const char *text) {
  bool quoted = !is_plain_to_cmd(text);
  put_text(line, text, quoted);
  return !strpbrk(text, UNTAMED) && !(quoted && *text && text[strlen(text) - 1] == '\\');
}

static bool put_verbatim(struct line *line, const char *text) {
  put_text(line, text, false);
  return true;
}

size_t gy_command_line(const struct gy_command *command, char *line, size_t room) {
  struct line out = {line, room, 0};
  bool (*put_next)(struct line *, const char *) = put_argument;
  bool exact = true;
  if (command->batch_file) {
    /* No AutoRun commands, no !variables!, and only the outermost marks are taken off. */
    put_text(&out, "cmd.exe /d /e:on /v:off /s /c \"", false);
    put_text(&out, command->batch_file, true);
    exact = !strpbrk(command->batch_file, UNTAMED);
    put_next = put_batch_argument;
  } else {
    exact = (command->verbatim ? put_verbatim : put_name)(&out, command->args[0]);
  }
  if (command->verbatim)
    put_next = put_verbatim;
  for (char *const *arg = command->args + 1; *arg && exact; arg++) {
    put(&out, ' ', 1);
    exact = put_next(&out, *arg);
  }
  put(&out, '"', command->batch_file != NULL);
  put(&out, '\0', 1);
  return exact ? out.length : 0;
}

bool gy_is_batch_file(const char *path) {
  const char *dot = strrchr(path, '.');
  if (!dot || strlen(dot) != 4)
    return false;
  const char extension[] = {(char)(dot[1] | 0x20), (char)(dot[2] | 0x20), (char)(dot[3] | 0x20), 0};
  return strcmp(extension, "bat") == 0 || strcmp(extension, "cmd") == 0;
}
