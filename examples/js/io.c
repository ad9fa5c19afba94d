/* Files and TCP, as thin as can be. Calls return 0 or an error code, and bytes are ArrayBuffers. */
#include "runtime.h"

#include <stdlib.h>
#include <string.h>

#define BACKLOG 511

/* Calls listener(event, status, bytes). */
static void report(JSValueConst listener, const char *event, ssize_t status, const void *bytes) {
  bool has_bytes = bytes && status >= 0;
  JSValue values[] = {JS_NewString(js, event), JS_NewInt64(js, status),
                      has_bytes ? JS_NewArrayBufferCopy(js, bytes, (size_t)status) : JS_UNDEFINED};
  if (JS_IsException(values[2])) {
    values[1] = JS_NewInt32(js, UV_ENOMEM);
    values[2] = JS_UNDEFINED;
  }
  call_script(listener, JS_UNDEFINED, 3, values);
  JS_FreeValue(js, values[0]);
  JS_FreeValue(js, values[2]);
}

/* Files. */

typedef struct {
  uv_fs_t request;
  JSValue listener;
} file_read_t;

static void free_file_read(file_read_t *read) {
  uv_fs_req_cleanup(&read->request);
  JS_FreeValue(js, read->listener);
  free(read);
}

static void on_file(uv_fs_t *request) {
  report(((file_read_t *)request)->listener, "file", request->result, request->ptr);
  free_file_read((file_read_t *)request);
}

/* readFile(path, listener) */
NATIVE(read_file) {
  const char *path = JS_ToCString(js, argv[0]);
  if (!path)
    return JS_EXCEPTION;
  file_read_t *read = malloc(sizeof *read);
  int status = UV_ENOMEM;
  if (read) {
    read->listener = JS_DupValue(js, argv[1]);
    status = gyre_fs_read_file(loop, &read->request, path, INT32_MAX, on_file);
    if (status)
      free_file_read(read);
  }
  JS_FreeCString(js, path);
  return JS_NewInt32(js, status);
}

/* TCP. A handle keeps its object alive until it has closed, and the object then frees it. */

typedef struct {
  uv_tcp_t handle;
  uv_connect_t connect;
  uv_shutdown_t shutdown;
  JSValue object, listener;
} tcp_t;

static JSClassID tcp_class;

static void tell(void *handle, const char *event, ssize_t status, const void *bytes) {
  report(((tcp_t *)handle)->listener, event, status, bytes);
}

static void on_connection(uv_stream_t *stream, int status) {
  tell(stream, "connection", status, NULL);
}

static void on_connect(uv_connect_t *request, int status) {
  tell(request->handle, "connect", status, NULL);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buffer) {
  static char bytes[65536];
  *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer) {
  if (count == UV_EOF)
    tell(stream, "end", 0, NULL);
  else if (count)
    tell(stream, "data", count, buffer->base);
}

static void on_written(uv_write_t *request, int status) {
  tell(request->handle, "written", status, NULL);
  free(request);
}

static void on_shutdown(uv_shutdown_t *request, int status) {
  tell(request->handle, "shutdown", status, NULL);
}

static void on_close(uv_handle_t *handle) {
  tcp_t *tcp = (tcp_t *)handle;
  tell(tcp, "close", 0, NULL);
  JS_FreeValue(js, tcp->listener);
  JS_FreeValue(js, tcp->object);
}

static void finalize(JSRuntime *runtime, JSValue object) {
  js_free_rt(runtime, JS_GetOpaque(object, tcp_class));
}

/* tcp(listener) */
NATIVE(new_tcp) {
  JSValue object = JS_NewObjectClass(js, (int)tcp_class);
  tcp_t *tcp = JS_IsException(object) ? NULL : js_malloc(js, sizeof *tcp);
  if (!tcp) {
    JS_FreeValue(js, object);
    return JS_EXCEPTION;
  }
  uv_tcp_init(loop, &tcp->handle); /* It makes no socket yet, so it can't fail. */
  tcp->object = JS_DupValue(js, object);
  tcp->listener = JS_DupValue(js, argv[0]);
  JS_SetOpaque(object, tcp);
  return object;
}

/* From a numeric host and a port. */
static int open_tcp(tcp_t *tcp, JSValueConst *argv, bool listening) {
  union {
    struct sockaddr any;
    struct sockaddr_in ip4;
    struct sockaddr_in6 ip6;
  } address;
  int32_t port;
  const char *host = JS_ToInt32(js, &port, argv[1]) ? NULL : JS_ToCString(js, argv[0]);
  if (!host)
    return UV_EINVAL;
  int status = strchr(host, ':') ? uv_ip6_addr(host, port, &address.ip6)
                                 : uv_ip4_addr(host, port, &address.ip4);
  JS_FreeCString(js, host);
  if (status)
    return status;
  if (!listening)
    return uv_tcp_connect(&tcp->connect, &tcp->handle, &address.any, on_connect);
  status = uv_tcp_bind(&tcp->handle, &address.any, 0);
  return status ? status : uv_listen((uv_stream_t *)tcp, BACKLOG, on_connection);
}

static int write_copy(uv_stream_t *stream, JSValueConst array_buffer) {
  size_t size;
  const uint8_t *bytes = JS_GetArrayBuffer(js, &size, array_buffer);
  uv_write_t *request = bytes ? malloc(sizeof *request + size) : NULL;
  if (!request)
    return bytes ? UV_ENOMEM : UV_EINVAL;
  uv_buf_t buffer = uv_buf_init(memcpy(request + 1, bytes, size), (unsigned)size);
  int status = uv_write(request, stream, &buffer, 1, on_written);
  if (status)
    free(request);
  return status;
}

static int local_port(const tcp_t *tcp) {
  struct sockaddr_in6 address; /* Both families have the port in the same place. */
  int size = sizeof address;
  int status = uv_tcp_getsockname(&tcp->handle, (struct sockaddr *)&address, &size);
  return status ? status : ntohs(address.sin6_port);
}

enum { LISTEN, CONNECT, ACCEPT, READ, WRITE, SHUTDOWN, NO_DELAY, REF, PORT, CLOSE };

static int operate(tcp_t *tcp, JSValueConst *argv, int operation) {
  uv_stream_t *stream = (uv_stream_t *)tcp;
  switch (operation) {
  case LISTEN: return open_tcp(tcp, argv, true);
  case CONNECT: return open_tcp(tcp, argv, false);
  case ACCEPT: return uv_accept(stream, JS_GetOpaque(argv[0], tcp_class));
  case READ:
    return JS_ToBool(js, argv[0]) ? uv_read_start(stream, lend_buffer, on_read)
                                  : uv_read_stop(stream);
  case WRITE: return write_copy(stream, argv[0]);
  case SHUTDOWN: return uv_shutdown(&tcp->shutdown, stream, on_shutdown);
  case NO_DELAY: return uv_tcp_nodelay(&tcp->handle, JS_ToBool(js, argv[0]));
  case PORT: return local_port(tcp);
  case REF: (JS_ToBool(js, argv[0]) ? uv_ref : uv_unref)((uv_handle_t *)tcp); return 0;
  default: uv_close((uv_handle_t *)tcp, on_close); return 0;
  }
}

static JSValue tcp_method(JSContext *context, JSValueConst self, int argc, JSValueConst *argv,
                          int operation) {
  tcp_t *tcp = JS_GetOpaque2(js, self, tcp_class);
  if (!tcp)
    return JS_EXCEPTION;
  bool closing = uv_is_closing((uv_handle_t *)tcp);
  return JS_NewInt32(js, closing ? UV_EBADF : operate(tcp, argv, operation));
}

static const JSCFunctionListEntry tcp_methods[] = {
    JS_CFUNC_MAGIC_DEF("listen", 2, tcp_method, LISTEN),
    JS_CFUNC_MAGIC_DEF("connect", 2, tcp_method, CONNECT),
    JS_CFUNC_MAGIC_DEF("accept", 1, tcp_method, ACCEPT),
    JS_CFUNC_MAGIC_DEF("read", 1, tcp_method, READ),
    JS_CFUNC_MAGIC_DEF("write", 1, tcp_method, WRITE),
    JS_CFUNC_MAGIC_DEF("shutdown", 0, tcp_method, SHUTDOWN),
    JS_CFUNC_MAGIC_DEF("noDelay", 1, tcp_method, NO_DELAY),
    JS_CFUNC_MAGIC_DEF("ref", 1, tcp_method, REF),
    JS_CFUNC_MAGIC_DEF("port", 0, tcp_method, PORT),
    JS_CFUNC_MAGIC_DEF("close", 0, tcp_method, CLOSE),
};

/* Text. */

NATIVE(encode) {
  size_t length;
  const char *text = JS_ToCStringLen(js, &length, argv[0]);
  JSValue bytes = text ? JS_NewArrayBufferCopy(js, (const uint8_t *)text, length) : JS_EXCEPTION;
  JS_FreeCString(js, text);
  return bytes;
}

NATIVE(decode) {
  size_t size;
  const uint8_t *bytes = JS_GetArrayBuffer(js, &size, argv[0]);
  return bytes ? JS_NewStringLen(js, (const char *)bytes, size) : JS_EXCEPTION;
}

static JSValue describe_error(JSContext *context, JSValueConst self, int argc, JSValueConst *argv,
                              int in_words) {
  int32_t error;
  if (JS_ToInt32(js, &error, argv[0]))
    return JS_EXCEPTION;
  return JS_NewString(js, in_words ? uv_strerror(error) : uv_err_name(error));
}

static const JSCFunctionListEntry io_functions[] = {
    JS_CFUNC_DEF("readFile", 2, read_file),
    JS_CFUNC_DEF("tcp", 1, new_tcp),
    JS_CFUNC_DEF("encode", 1, encode),
    JS_CFUNC_DEF("decode", 1, decode),
    JS_CFUNC_MAGIC_DEF("errorName", 1, describe_error, false),
    JS_CFUNC_MAGIC_DEF("errorText", 1, describe_error, true),
};

void define_io(JSValueConst native) {
  JSClassDef definition = {.class_name = "TCP", .finalizer = finalize};
  DEFINE_FUNCTIONS(define_class(&tcp_class, &definition), tcp_methods);
  DEFINE_FUNCTIONS(native, io_functions);
}
