/* Posting to a loop. */
#include "support.h"

#include <gyre.h>

enum { SENDERS = 3, POSTS = 2000 };

struct sender {
  uv_loop_t *loop;
  uv_thread_t thread;
  gyre_post_t posts[POSTS];
  int refused;
  int arrived;
};

static void take_post(gyre_post_t *post) {
  struct sender *sender = post->data;
  assert_ptr_equal(post, &sender->posts[sender->arrived++]);
}

static void send_posts(void *arg) {
  struct sender *sender = arg;
  for (int i = 0; i < POSTS; i++) {
    sender->posts[i].data = sender;
    sender->refused += gyre_post(sender->loop, &sender->posts[i], take_post) != 0;
  }
}

TEST(posts_from_threads_arrive_once_each_and_in_order) {
  struct sender *senders = NEW_ARRAY(struct sender, SENDERS);
  assert_ok(uv_async_init(loop, NEW(uv_async_t), NULL));
  for (int i = 0; i < SENDERS; i++) {
    senders[i].loop = loop;
    assert_ok(uv_thread_create(&senders[i].thread, send_posts, &senders[i]));
  }
  for (int i = 0; i < SENDERS; i++) {
    RUN_UNTIL(loop, senders[i].arrived == POSTS);
    assert_ok(uv_thread_join(&senders[i].thread));
    assert_int_equal(senders[i].refused, 0);
  }
}

TEST(post_keeps_its_loop_alive) {
  struct sender *sender = NEW(struct sender);
  sender->posts[0].data = sender;
  assert_status(gyre_post(loop, sender->posts, NULL), UV_EINVAL);
  assert_false(uv_loop_alive(loop));
  assert_ok(gyre_post(loop, sender->posts, take_post));
  assert_int_equal(sender->arrived, 0);
  assert_status(uv_loop_close(loop), UV_EBUSY);
  assert_ok(uv_run(loop, UV_RUN_DEFAULT));
  assert_int_equal(sender->arrived, 1);
}
