/* Naming code. dladdr knows only what a module exports, so where modules are ELF files their own
 * symbol tables are read for the rest. */
#include "core/os_observe.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* A program that has C++ in it has the demangler too. */
static void set_function(struct gy_symbol *symbol, const char *name) {
  typedef char *(*demangler)(const char *, char *, size_t *, int *);
  int status;
  demangler demangle =
      strncmp(name, "_Z", 2) == 0 ? (demangler)dlsym(RTLD_DEFAULT, "__cxa_demangle") : NULL;
  char *readable = demangle ? demangle(name, NULL, NULL, &status) : NULL;
  snprintf(symbol->function, sizeof symbol->function, "%s", readable ? readable : name);
  free(readable);
}

static void set_module(struct gy_symbol *symbol, const char *path) {
  const char *slash = strrchr(path, '/');
  snprintf(symbol->module, sizeof symbol->module, "%.*s", GY_NAME_SIZE - 1,
           slash ? slash + 1 : path);
}

#ifdef __ELF__

#include <elf.h>

#if UINTPTR_MAX > UINT32_MAX
#define ELF(type) Elf64_##type
#else
#define ELF(type) Elf32_##type
#endif

struct image {
  const char *bytes;
  size_t size;
};

/* NULL unless the file holds an aligned array of this size there. */
static const void *array_at(struct image image, uint64_t offset, uint64_t size, size_t alignment) {
  bool inside = offset <= image.size && size <= image.size - offset && offset % alignment == 0;
  return inside ? image.bytes + offset : NULL;
}

static void search_table(struct image image, const ELF(Shdr) * table, const ELF(Shdr) * strings,
                         struct gy_symbol *symbol) {
  const ELF(Sym) *entries = array_at(image, table->sh_offset, table->sh_size, sizeof(uintptr_t));
  const char *names = array_at(image, strings->sh_offset, strings->sh_size, 1);
  if (!entries || !names || !strings->sh_size || names[strings->sh_size - 1])
    return;
  for (size_t i = 0; i < table->sh_size / sizeof *entries; i++) {
    const ELF(Sym) *entry = &entries[i];
    if (symbol->offset - entry->st_value < entry->st_size && entry->st_name < strings->sh_size &&
        ELF32_ST_TYPE(entry->st_info) == STT_FUNC) {
      set_function(symbol, names + entry->st_name);
      return;
    }
  }
}

static void search_image(struct image image, struct gy_symbol *symbol) {
  const ELF(Ehdr) *header = (const void *)image.bytes;
  const ELF(Shdr) *sections =
      array_at(image, header->e_shoff, header->e_shnum * sizeof *sections, sizeof(uintptr_t));
  for (size_t i = 0; sections && i < header->e_shnum; i++)
    if (sections[i].sh_type == SHT_SYMTAB && sections[i].sh_link < header->e_shnum)
      search_table(image, &sections[i], &sections[sections[i].sh_link], symbol);
}

/* Returns whether this is the file that was loaded at `base`, as far as their first bytes tell.
 * Those hold the sizes of the segments, and mostly the build's ID. */
static bool search_file(const char *path, const void *base, struct gy_symbol *symbol) {
  enum { COMPARED_BYTES = 1024 };
  struct stat facts;
  int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
  if (fd == -1)
    return false;
  bool usable = fstat(fd, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size >= COMPARED_BYTES;
  void *bytes = usable ? mmap(NULL, (size_t)facts.st_size, PROT_READ, MAP_PRIVATE, fd, 0) : NULL;
  close(fd);
  if (!usable || bytes == MAP_FAILED)
    return false;
  bool same = memcmp(bytes, base, COMPARED_BYTES) == 0;
  if (same) {
    set_module(symbol, path);
    if (((const ELF(Ehdr) *)base)->e_type == ET_EXEC)
      symbol->offset += (uintptr_t)base;
    if (!*symbol->function)
      search_image((struct image){bytes, (size_t)facts.st_size}, symbol);
  }
  munmap(bytes, (size_t)facts.st_size);
  return same;
}

/* For the program itself dladdr may give argv[0], or the title that has replaced it. */
static void search_module(const Dl_info *found, struct gy_symbol *symbol) {
  char program[PATH_MAX];
  size_t size = sizeof program;
  if (uv_exepath(program, &size) != 0 || !search_file(program, found->dli_fbase, symbol))
    search_file(found->dli_fname, found->dli_fbase, symbol);
}

#else

static void search_module(const Dl_info *found, struct gy_symbol *symbol) {
  (void)found;
  (void)symbol;
}

#endif

void gy_os_find_symbol(const void *address, struct gy_symbol *symbol) {
  Dl_info found;
  if (!dladdr((void *)address, &found) || !found.dli_fname || !found.dli_fbase)
    return;
  symbol->offset = (uintptr_t)address - (uintptr_t)found.dli_fbase;
  set_module(symbol, found.dli_fname);
  /* Some systems give the nearest name below, however far, so the file's own table comes first. */
  if (found.dli_sname && found.dli_saddr == address)
    set_function(symbol, found.dli_sname);
  search_module(&found, symbol);
  if (!*symbol->function && found.dli_sname)
    set_function(symbol, found.dli_sname);
}
