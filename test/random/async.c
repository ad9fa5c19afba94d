/* An async handle is called once for its sends. */
#include "model.h"

struct async {
  struct actor actor;
  bool owed;
};

static void on_async(uv_async_t *handle) {
  struct async *async = called(handle);
  expect(async->owed);
  async->owed = false;
  react();
}

static void send_async(void *handle) {
  expect_ok(uv_async_send(handle));
}

static void step_async(struct actor *actor) {
  uv_thread_t thread;
  ((struct async *)actor)->owed = true;
  if (!one_in(50)) {
    send_async(actor->handle);
    return;
  }
  expect_ok(uv_thread_create(&thread, send_async, actor->handle));
  expect_ok(uv_thread_join(&thread));
}

static bool settle_async(struct actor *actor) {
  return !((struct async *)actor)->owed;
}

static struct kind async_kind;

static void create_async(void) {
  struct actor *actor = new_actor(&async_kind, UV_ASYNC);
  expect_ok(uv_async_init(&model_loop, (uv_async_t *)actor->handle, on_async));
}

static struct kind async_kind = {.name = "async handle",
                                 .size = sizeof(struct async),
                                 .weight = 2,
                                 .create = create_async,
                                 .step = step_async,
                                 .settle = settle_async};
REGISTER_KIND(async_kind)
