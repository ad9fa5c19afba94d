#include "model.h"

TEST(model_holds_under_random_calls) {
  play_rounds();
}
