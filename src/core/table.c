#include "core/table.h"

#include "core/memory.h"

enum { GROWTH = 4 };

void gy_table_init(struct gy_table *table) {
  *table = (struct gy_table){.chains = &table->first_chain};
  gy_list_init(&table->first_chain);
}

static void free_chains(struct gy_table *table) {
  if (table->chains != &table->first_chain)
    gy_free(table->chains);
}

void gy_table_clear(struct gy_table *table) {
  for (size_t i = 0; i <= table->mask; i++)
    while (gy_list_pop(&table->chains[i]))
      continue;
  free_chains(table);
  gy_table_init(table);
}

static void grow(struct gy_table *table) {
  size_t size = (table->mask + 1) * GROWTH;
  struct gy_link *chains = gy_malloc(size * sizeof *chains);
  if (!chains)
    return;
  for (size_t i = 0; i < size; i++)
    gy_list_init(&chains[i]);
  for (size_t i = 0; i <= table->mask; i++) {
    for (struct gy_link *link; (link = gy_list_pop(&table->chains[i]));) {
      size_t hash = GY_CONTAINER(link, struct gy_table_entry, link)->hash;
      gy_list_append(&chains[hash & (size - 1)], link);
    }
  }
  free_chains(table);
  table->chains = chains;
  table->mask = size - 1;
}

void gy_table_insert(struct gy_table *table, struct gy_table_entry *entry, size_t hash) {
  if (table->count > table->mask)
    grow(table);
  entry->hash = hash;
  gy_list_append(&table->chains[hash & table->mask], &entry->link);
  table->count++;
}

void gy_table_remove(struct gy_table *table, struct gy_table_entry *entry) {
  if (!gy_linked(&entry->link))
    return;
  gy_list_remove(&entry->link);
  table->count--;
}
