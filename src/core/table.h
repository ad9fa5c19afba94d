/* An intrusive hash table. Inserting never fails: short of memory, the chains get longer. Entries
 * with one hash stay in the order inserted. */
#ifndef GY_CORE_TABLE_H
#define GY_CORE_TABLE_H

#include "core/list.h"

struct gy_table_entry {
  struct gy_link link;
  size_t hash;
};

/* It can't be moved once initialised. */
struct gy_table {
  struct gy_link *chains;
  size_t mask;
  size_t count;
  struct gy_link first_chain;
};

void gy_table_init(struct gy_table *table);
/* Takes every entry out, and leaves the table as gy_table_init does. */
void gy_table_clear(struct gy_table *table);
void gy_table_insert(struct gy_table *table, struct gy_table_entry *entry, size_t hash);
/* Harmless on an entry whose link is in no list. */
void gy_table_remove(struct gy_table *table, struct gy_table_entry *entry);

/* The next entry with this hash after `previous`, or the first after NULL. NULL at the end. */
static inline struct gy_table_entry *gy_table_next(const struct gy_table *table, size_t hash,
                                                   const struct gy_table_entry *previous) {
  struct gy_link *chain = &table->chains[hash & table->mask];
  for (struct gy_link *link = previous ? previous->link.next : chain->next; link != chain;
       link = link->next) {
    struct gy_table_entry *entry = GY_CONTAINER(link, struct gy_table_entry, link);
    if (entry->hash == hash)
      return entry;
  }
  return NULL;
}

#endif
