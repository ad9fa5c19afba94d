/* How the system's folders hand out records that hold strings. Each answer is one block, the
 * records first and their strings after them, so that one gy_free releases it on every system. */
#ifndef GY_CORE_FACTS_H
#define GY_CORE_FACTS_H

/* Copies a string to `*space`, which it moves past the copy. Returns the copy. */
char *gy_pack_string(char **space, const char *text);

/* Frees the copy of the arguments that uv_setup_args may have made. */
void gy_os_forget_args(void);

#endif
