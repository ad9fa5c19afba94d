/* getloadavg. */
#include <stdlib.h>
