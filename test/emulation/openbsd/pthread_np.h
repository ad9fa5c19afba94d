#include <pthread.h>

void pthread_set_name_np(pthread_t thread, const char *name);
void pthread_get_name_np(pthread_t thread, char *name, size_t len);
