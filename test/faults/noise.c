/* The random tester, with nothing excused, while calls keep having faults that must not show. */
#include "inject.h"
#include "random/model.h"

static void play_with_noise(bool old_kernel) {
  static struct plan plan = {.noise = 5};
  plan.old_kernel = old_kernel;
  follow_plan(&plan);
  play_rounds();
  follow_plan(NULL);
  assert_true(plan.strikes > 0);
}

TEST_IN_CHILD(model_holds_under_hidden_faults) {
  play_with_noise(false);
}

TEST_IN_CHILD(model_holds_on_an_old_kernel) {
  play_with_noise(true);
}
