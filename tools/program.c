/* Looking into a program's file for a reason why preloading will not reach it. The file may be
 * anything, so every offset in it is checked. */
#include "commands.h"
#include "unix/path_search.h"

#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

/* Linux reads this much of a #! line, and follows a script's interpreter this many times. */
#define SHEBANG_MAX 256
#define INTERPRETERS_MAX 4

struct image {
  const char *bytes;
  size_t size;
};

static bool holds(struct image image, uint64_t offset, uint64_t size) {
  return offset <= image.size && size <= image.size - offset;
}

/* Entry `index` of the table at `offset`. It is copied, as it need not be aligned. */
static bool read_entry(struct image image, uint64_t offset, size_t index, void *entry,
                       size_t size) {
  if (!holds(image, offset, ((uint64_t)index + 1) * size))
    return false;
  memcpy(entry, image.bytes + offset + index * size, size);
  return true;
}

static bool has_text_at(struct image image, uint64_t offset, const char *text, size_t size) {
  return holds(image, offset, size) && memcmp(image.bytes + offset, text, size) == 0;
}

static bool is_static(struct image image, const ElfW(Ehdr) * header) {
  ElfW(Phdr) segment;
  for (size_t i = 0; i < header->e_phnum; i++)
    if (!read_entry(image, header->e_phoff, i, &segment, sizeof segment) ||
        segment.p_type == PT_INTERP)
      return false;
  return true;
}

/* Whether a section of this type imports, or else defines, a name that starts with these bytes. */
static bool has_symbol(struct image image, const ElfW(Ehdr) * header, ElfW(Word) type,
                       bool imported, const char *start, size_t size) {
  ElfW(Shdr) table;
  ElfW(Shdr) names;
  ElfW(Sym) symbol;
  for (size_t i = 0; i < header->e_shnum; i++) {
    if (!read_entry(image, header->e_shoff, i, &table, sizeof table) || table.sh_type != type ||
        !read_entry(image, header->e_shoff, table.sh_link, &names, sizeof names))
      continue;
    for (size_t k = 0; k < table.sh_size / sizeof symbol &&
                       read_entry(image, table.sh_offset, k, &symbol, sizeof symbol);
         k++)
      if ((symbol.st_shndx == SHN_UNDEF) == imported &&
          has_text_at(image, names.sh_offset + symbol.st_name, start, size))
        return true;
    break; /* a file has one of each type */
  }
  return false;
}

static bool imports(struct image image, const ElfW(Ehdr) * header, const char *prefix) {
  return has_symbol(image, header, SHT_DYNSYM, true, prefix, strlen(prefix));
}

/* Searching a large file takes milliseconds, so its imports come first: libuv waits by epoll_pwait.
 * A stripped copy still has the name of an error that only libuv knows, or of its own setting. */
static bool contains_libuv(struct image image, const ElfW(Ehdr) * header) {
  if (!is_static(image, header) &&
      (!imports(image, header, "epoll_pwait") || imports(image, header, "uv_")))
    return false;
  return has_symbol(image, header, SHT_DYNSYM, false, "uv_run", sizeof "uv_run") ||
         has_symbol(image, header, SHT_SYMTAB, false, "uv_run", sizeof "uv_run") ||
         memmem(image.bytes, image.size, "EAI_BADHINTS", sizeof "EAI_BADHINTS") ||
         memmem(image.bytes, image.size, "UV_USE_IO_URING", sizeof "UV_USE_IO_URING");
}

static bool gains_privilege(int fd, const struct stat *status) {
  return (status->st_mode & S_ISUID && status->st_uid != getuid()) ||
         (status->st_mode & S_ISGID && status->st_gid != getgid()) ||
         (getuid() != 0 && fgetxattr(fd, "security.capability", NULL, 0) > 0);
}

/* The linker defines this as the header of this very program. */
extern const ElfW(Ehdr) __ehdr_start;

static const char *obstacle_in_elf(struct image image, bool privileged) {
  ElfW(Ehdr) header;
  if (!read_entry(image, 0, 0, &header, sizeof header))
    return NULL;
  if (header.e_ident[EI_CLASS] != __ehdr_start.e_ident[EI_CLASS] ||
      header.e_machine != __ehdr_start.e_machine)
    return "is built for another kind of processor";
  bool built_in = contains_libuv(image, &header);
  if (is_static(image, &header))
    return built_in ? "is statically linked, with libuv built in" : "is statically linked";
  if (built_in)
    return "has libuv built in";
  return privileged ? "is set-uid or otherwise privileged, and ignores LD_PRELOAD" : NULL;
}

/* The program that a #! line leads to, looking past env and its options. */
static bool find_interpreter(struct image image, char name[PATH_MAX]) {
  char line[SHEBANG_MAX] = "";
  char *rest = NULL;
  memcpy(line, image.bytes, image.size < sizeof line ? image.size : sizeof line - 1);
  line[strcspn(line, "\n")] = '\0';
  const char *word = strtok_r(line + strlen("#!"), " \t", &rest);
  if (word && strcmp(basename(word), "env") == 0)
    do
      word = strtok_r(NULL, " \t", &rest);
    while (word && (*word == '-' || strchr(word, '=')));
  return word && snprintf(name, PATH_MAX, "%s", word) > 0;
}

static bool find_program(struct gy_path_search *search, const char *name, struct stat *status) {
  if (gy_path_search_start(search, name, environ))
    return false;
  while (gy_path_search_next(search))
    if (stat(search->candidate, status) == 0 && S_ISREG(status->st_mode) &&
        access(search->candidate, X_OK) == 0)
      return true;
  return false;
}

/* This command has the library linked in, but only ever passes a program on. */
static bool is_this_command(const struct stat *status) {
  struct stat own;
  return stat("/proc/self/exe", &own) == 0 && own.st_dev == status->st_dev &&
         own.st_ino == status->st_ino;
}

/* Returns true for a script, and then `name` has become its interpreter's. */
static bool examine(char name[PATH_MAX]) {
  struct gy_path_search search;
  struct stat status;
  if (!find_program(&search, name, &status) || is_this_command(&status))
    return false;
  int fd = open(search.candidate, O_RDONLY | O_CLOEXEC);
  bool privileged = gains_privilege(fd, &status);
  void *mapped = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, fd, 0);
  if (fd != -1)
    close(fd);
  if (mapped == MAP_FAILED)
    return false;
  struct image image = {mapped, (size_t)status.st_size};
  bool is_script = has_text_at(image, 0, "#!", strlen("#!")) && find_interpreter(image, name);
  const char *obstacle =
      has_text_at(image, 0, ELFMAG, SELFMAG) ? obstacle_in_elf(image, privileged) : NULL;
  if (obstacle)
    complain("%s %s, so it will not run on gyre", search.candidate, obstacle);
  munmap(mapped, image.size);
  return is_script;
}

void warn_if_unaffected(const char *name) {
  char next[PATH_MAX];
  snprintf(next, sizeof next, "%s", name);
  for (int depth = 0; depth <= INTERPRETERS_MAX && examine(next); depth++)
    continue;
}
