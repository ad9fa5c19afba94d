/* An allocator that counts and refuses. */
#include "support/shortage.h"

static struct memory_account account;
static uv_mutex_t lock;

/* Blocks made before the watch began are not listed, and count as empty. */
static struct block {
  void *memory;
  size_t size;
} blocks[4096];

static struct block *block_of(const void *memory) {
  for (size_t i = 0; i < COUNT_OF(blocks); i++)
    if (blocks[i].memory == memory)
      return &blocks[i];
  return NULL;
}

static void forget(struct block *block) {
  if (block) {
    account.held -= block->size;
    *block = (struct block){0};
  }
}

static void *watched_realloc(void *memory, size_t size) {
  uv_mutex_lock(&lock);
  struct block *old = block_of(memory);
  bool refused = account.refuses ? account.refuses() : account.refuse && !account.grace;
  account.grace -= account.grace > 0;
  void *moved = refused ? NULL : realloc(memory, size);
  if (moved) {
    forget(old);
    *block_of(NULL) = (struct block){moved, size};
    account.held += size;
  }
  uv_mutex_unlock(&lock);
  return moved;
}

static void *watched_malloc(size_t size) {
  return watched_realloc(NULL, size);
}

static void *watched_calloc(size_t count, size_t size) {
  void *memory = watched_malloc(count * size);
  return memory ? memset(memory, 0, count * size) : NULL;
}

void free_watched(void *memory) {
  uv_mutex_lock(&lock);
  forget(block_of(memory));
  uv_mutex_unlock(&lock);
  free(memory);
}

struct memory_account *watch_memory(void) {
  assert_ok(uv_mutex_init(&lock));
  assert_ok(uv_replace_allocator(watched_malloc, watched_realloc, watched_calloc, free_watched));
  return &account;
}
