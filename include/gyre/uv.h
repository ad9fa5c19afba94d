/* libuv's API, as gyre implements it. gyre.h has the extensions. */
#ifndef UV_H
#define UV_H

#include "uv/address.h"
#include "uv/async.h"
#include "uv/dl.h"
#include "uv/dns.h"
#include "uv/errno.h"
#include "uv/fs.h"
#include "uv/handle.h"
#include "uv/library.h"
#include "uv/loop.h"
#include "uv/phase.h"
#include "uv/pipe.h"
#include "uv/poll.h"
#include "uv/process.h"
#include "uv/request.h"
#include "uv/signal.h"
#include "uv/stream.h"
#include "uv/system.h"
#include "uv/tcp.h"
#include "uv/text.h"
#include "uv/thread.h"
#include "uv/time.h"
#include "uv/timer.h"
#include "uv/tty.h"
#include "uv/udp.h"
#include "uv/version.h"
#include "uv/watch.h"
#include "uv/work.h"

#define GY_MEMBER(upper, lower) uv_##lower##_t lower;

/* Room for any handle, and for any request. */
union uv_any_handle {
  UV_HANDLE_TYPE_MAP(GY_MEMBER)
};

union uv_any_req {
  UV_REQ_TYPE_MAP(GY_MEMBER)
};

#undef GY_MEMBER

#endif
