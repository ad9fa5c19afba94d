/* How the system's folders hand out records that hold strings. Each answer is one block, the
 * records first and their strings after them, so that one gy_free releases it on every system. */
#ifndef GY_CORE_FACTS_H
#define GY_CORE_FACTS_H

#include <uv.h>

/* Copies a string to `*space`, which it moves past the copy. Returns the copy. */
char *gy_pack_string(char **space, const char *text);

/* Answers uv_os_environ from "name=value" strings that end with NULL. */
int gy_pack_environment(char *const *variables, uv_env_item_t **envitems, int *count);
/* Answers uv_os_homedir from this variable, or else from the user's record. */
int gy_home_directory(const char *variable, char *buffer, size_t *size);

#endif
