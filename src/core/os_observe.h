/* What observing needs of the system. */
#ifndef GY_CORE_OS_OBSERVE_H
#define GY_CORE_OS_OBSERVE_H

#include <stdbool.h>
#include <uv.h>

#define GY_NAME_SIZE 400

/* Both names are terminated, may be cut short, and may hold any bytes. */
struct gy_symbol {
  char function[GY_NAME_SIZE]; /* demangled; empty if not known */
  char module[GY_NAME_SIZE];   /* without its directory; empty if not known */
  uintptr_t offset;            /* the address as the module's file has it */
};

/* Fills in what is known of any address, in a zeroed `symbol`. It may be slow. */
void gy_os_find_symbol(const void *address, struct gy_symbol *symbol);

/* Takes a file for this process until it is closed. UV_EBUSY if another process has it. */
int gy_os_claim_file(uv_file file);

/* Exchanges 4 bytes at each of two places that are inside a file, a multiple of 4 from its start.
 * The writes are a few instructions apart, so a kill hardly ever parts them. If it fails, nothing
 * has changed. */
int gy_os_swap_words(uv_file file, uint64_t first, uint64_t second);

/* Writes to standard error, also if the program has made that non-blocking. */
void gy_os_write_error(const char *text, size_t length);
/* Calls a function whose failed writes must raise no signal. */
void gy_os_without_write_signals(void (*function)(void *), void *arg);
/* Starts a detached thread that takes none of the program's signals. */
int gy_os_start_deaf_thread(uv_thread_cb entry, void *arg);

#endif
