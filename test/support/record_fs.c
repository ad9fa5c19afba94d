/* File requests that record their callbacks. */
#include "support/record.h"

void record_fs(uv_fs_t *request) {
  record_outcome(request, (int)request->result);
  uv_fs_req_cleanup(request);
}
