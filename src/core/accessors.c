/* Sizes, names and fields of handles and requests, for bindings that can't read C structures. */
#include <uv.h>

// clang-format off
#define SIZE_CASE(upper, lower) case UV_##upper: return sizeof(uv_##lower##_t);
#define NAME_CASE(upper, lower) case UV_##upper: return #lower;
// clang-format on

size_t uv_handle_size(uv_handle_type type) {
  switch (type) {
    UV_HANDLE_TYPE_MAP(SIZE_CASE)
  default: return (size_t)-1;
  }
}

size_t uv_req_size(uv_req_type type) {
  switch (type) {
    UV_REQ_TYPE_MAP(SIZE_CASE)
  default: return (size_t)-1;
  }
}

const char *uv_handle_type_name(uv_handle_type type) {
  switch (type) {
    UV_HANDLE_TYPE_MAP(NAME_CASE)
  case UV_FILE: return "file";
  default: return NULL;
  }
}

const char *uv_req_type_name(uv_req_type type) {
  switch (type) {
    UV_REQ_TYPE_MAP(NAME_CASE)
  default: return NULL;
  }
}

uv_handle_type uv_handle_get_type(const uv_handle_t *handle) {
  return handle->type;
}

uv_loop_t *uv_handle_get_loop(const uv_handle_t *handle) {
  return handle->loop;
}

void *uv_handle_get_data(const uv_handle_t *handle) {
  return handle->data;
}

void uv_handle_set_data(uv_handle_t *handle, void *data) {
  handle->data = data;
}

uv_req_type uv_req_get_type(const uv_req_t *req) {
  return req->type;
}

void *uv_req_get_data(const uv_req_t *req) {
  return req->data;
}

void uv_req_set_data(uv_req_t *req, void *data) {
  req->data = data;
}

uv_buf_t uv_buf_init(char *base, unsigned int len) {
  return (uv_buf_t){.base = base, .len = len};
}
