/* The level of libuv's API that these headers describe. gyre.h has gyre's own version. */
#ifndef GYRE_UV_VERSION_H
#define GYRE_UV_VERSION_H

#define UV_VERSION_MAJOR 1
#define UV_VERSION_MINOR 52
#define UV_VERSION_PATCH 1
#define UV_VERSION_IS_RELEASE 1
#define UV_VERSION_SUFFIX ""
#define UV_VERSION_HEX (UV_VERSION_MAJOR * 0x10000 + UV_VERSION_MINOR * 0x100 + UV_VERSION_PATCH)

#endif
