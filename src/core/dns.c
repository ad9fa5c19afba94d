/* Name look-ups. One that only converts numbers can't block, and is answered on the spot. */
#include "core/address.h"
#include "core/inet.h"
#include "core/memory.h"
#include "core/os_lookup.h"
#include "core/pool.h"
#include "core/text.h"

#include <string.h>

/* With no hints glibc lists the machine's addresses to filter the answer, which takes a hundred
 * times as long as converting a number does. These are the hints that POSIX says none stand for. */
static const struct addrinfo plain_hints = {.ai_family = AF_UNSPEC};

static bool is_numeric(const char *node, const char *service, const struct addrinfo *hints) {
  if (!node || (service && *service && gy_decimal(service) < 0))
    return false;
  if (hints && hints->ai_flags & AI_ADDRCONFIG)
    return false;
  /* The resolver would ask a name server about an address with a zone that it doesn't know. */
  if (strchr(node, '%'))
    return false;
  struct in6_addr parsed;
  return uv_inet_pton(strchr(node, ':') ? AF_INET6 : AF_INET, node, &parsed) == 0;
}

static void resolve(uv_getaddrinfo_t *req, const char *node, const char *service,
                    const struct addrinfo *hints) {
  /* glibc would keep the low 16 bits. */
  if (service && gy_decimal(service) > UINT16_MAX)
    req->retcode = UV_EAI_SERVICE;
  else
    req->retcode = gy_os_getaddrinfo(node, service, hints, &req->addrinfo);
}

/* The copies share one block. It starts with the hints, whether they were given or not. */
struct question {
  struct addrinfo hints;
  char text[];
};

static int keep_question(uv_getaddrinfo_t *req, const char *node, const char *service,
                         const struct addrinfo *hints) {
  size_t node_size = node ? strlen(node) + 1 : 0;
  size_t service_size = service ? strlen(service) + 1 : 0;
  struct question *question = gy_malloc(sizeof(*question) + node_size + service_size);
  if (!question)
    return UV_ENOMEM;
  req->question = question;
  if (hints)
    req->hints = memcpy(&question->hints, hints, sizeof(*hints));
  if (node)
    req->hostname = memcpy(question->text, node, node_size);
  if (service)
    req->service = memcpy(question->text + node_size, service, service_size);
  return 0;
}

static void forget_question(uv_getaddrinfo_t *req) {
  gy_free(req->question);
  req->question = NULL;
  req->hints = NULL;
  req->hostname = req->service = NULL;
}

static void run_getaddrinfo(uv_req_t *job) {
  uv_getaddrinfo_t *req = (uv_getaddrinfo_t *)job;
  resolve(req, req->hostname, req->service, req->hints);
}

static void discard_getaddrinfo(uv_req_t *job, int status) {
  uv_getaddrinfo_t *req = (uv_getaddrinfo_t *)job;
  (void)status;
  forget_question(req);
  uv_freeaddrinfo(req->addrinfo);
  req->addrinfo = NULL;
  req->retcode = UV_EAI_CANCELED;
}

static void finish_getaddrinfo(uv_req_t *job, int status) {
  uv_getaddrinfo_t *req = (uv_getaddrinfo_t *)job;
  /* After a fork, a job may be cancelled when it has already run. */
  if (status)
    discard_getaddrinfo(job, status);
  forget_question(req);
  GY_CALL(req->loop, "getaddrinfo", req->cb, req, req->retcode, req->addrinfo);
}

static const struct gy_job_kind getaddrinfo_kind = {.lane = GY_LANE_LOOKUP,
                                                    .run = run_getaddrinfo,
                                                    .done = finish_getaddrinfo,
                                                    .discard = discard_getaddrinfo};

int uv_getaddrinfo(uv_loop_t *loop, uv_getaddrinfo_t *req, uv_getaddrinfo_cb cb, const char *node,
                   const char *service, const struct addrinfo *hints) {
  if (!req)
    return UV_EINVAL;
  *req = (uv_getaddrinfo_t){.data = req->data, .type = UV_GETADDRINFO, .loop = loop, .cb = cb};
  if ((!node && !service) || (cb && !loop))
    return UV_EINVAL;

  char ascii[GY_HOST_NAME_SIZE];
  bool numeric = is_numeric(node, service, hints);
  if (numeric && !hints)
    hints = &plain_hints;
  if (node && !numeric) {
    if (gy_host_name_to_ascii(node, ascii) < 0)
      return UV_EINVAL;
    node = ascii;
  }

  if (!cb) {
    resolve(req, node, service, hints);
    return req->retcode;
  }
  if (numeric && gy_pool_allows_inline()) {
    resolve(req, node, service, hints);
    gy_job_complete(loop, (uv_req_t *)req, &getaddrinfo_kind);
    return 0;
  }
  GY_NOTE_REQUEST_ORIGIN(req);
  int error = keep_question(req, node, service, hints);
  if (!error)
    error = gy_job_submit(loop, (uv_req_t *)req, &getaddrinfo_kind);
  if (error)
    forget_question(req);
  return error;
}

static void run_getnameinfo(uv_req_t *job) {
  uv_getnameinfo_t *req = (uv_getnameinfo_t *)job;
  req->retcode = gy_os_getnameinfo(req, gy_os_address_length((struct sockaddr *)&req->storage));
}

static void finish_getnameinfo(uv_req_t *job, int status) {
  uv_getnameinfo_t *req = (uv_getnameinfo_t *)job;
  if (status)
    req->retcode = UV_EAI_CANCELED;
  bool found = req->retcode == 0;
  GY_CALL(req->loop, "getnameinfo", req->cb, req, req->retcode, found ? req->host : NULL,
          found ? req->service : NULL);
}

static const struct gy_job_kind getnameinfo_kind = {
    .lane = GY_LANE_LOOKUP, .run = run_getnameinfo, .done = finish_getnameinfo};

int uv_getnameinfo(uv_loop_t *loop, uv_getnameinfo_t *req, uv_getnameinfo_cb cb,
                   const struct sockaddr *addr, int flags) {
  if (!req)
    return UV_EINVAL;
  uv_req_t *job = (uv_req_t *)req;
  req->type = UV_GETNAMEINFO;
  gy_job_clear(job);
  GY_NOTE_REQUEST_ORIGIN(req);
  if (!gy_is_inet(addr) || (cb && !loop))
    return UV_EINVAL;
  memmove(&req->storage, addr, gy_os_address_length(addr));
  req->loop = loop;
  req->cb = cb;
  req->flags = flags;
  req->host[0] = req->service[0] = '\0';

  bool numeric = flags & NI_NUMERICHOST && flags & NI_NUMERICSERV;
  if (cb && !(numeric && gy_pool_allows_inline()))
    return gy_job_submit(loop, job, &getnameinfo_kind);
  run_getnameinfo(job);
  if (!cb)
    return req->retcode;
  gy_job_complete(loop, job, &getnameinfo_kind);
  return 0;
}

void uv_freeaddrinfo(struct addrinfo *ai) {
  if (ai)
    freeaddrinfo(ai);
}
