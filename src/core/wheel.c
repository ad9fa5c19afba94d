#include "core/wheel.h"

#include <string.h>

/* How many timers of a slot are read to find its earliest. */
#define SCAN_MAX 32

void gy_wheel_init(struct gy_wheel *wheel, uint64_t now) {
  memset(wheel, 0, offsetof(struct gy_wheel, slots));
  wheel->time = now;
  gy_list_init(&wheel->undelayed);
  gy_list_init(&wheel->due);
}

static unsigned first_slot(const struct gy_wheel *wheel) {
  unsigned word = gy_lowest_bit(wheel->occupied_words);
  return word * 64 + gy_lowest_bit(wheel->occupied[word]);
}

static void vacate(struct gy_wheel *wheel, unsigned index) {
  wheel->occupied[index / 64] &= ~((uint64_t)1 << (index % 64));
  if (!wheel->occupied[index / 64])
    wheel->occupied_words &= ~((uint64_t)1 << (index / 64));
}

static const struct gy_slot *first_with_timer(const struct gy_wheel *wheel) {
  for (uint64_t words = wheel->occupied_words; words; words &= words - 1) {
    unsigned word = gy_lowest_bit(words);
    for (uint64_t bits = wheel->occupied[word]; bits; bits &= bits - 1) {
      const struct gy_slot *slot = &wheel->slots[word * 64 + gy_lowest_bit(bits)];
      if (!gy_list_empty(&slot->timers))
        return slot;
    }
  }
  return NULL;
}

static uint64_t slot_start(const struct gy_wheel *wheel, unsigned index) {
  unsigned shift = index / GY_WHEEL_DIGITS * GY_WHEEL_DIGIT_BITS;
  uint64_t higher_digits = (wheel->time >> shift) & ~(uint64_t)(GY_WHEEL_DIGITS - 1);
  return (higher_digits | index % GY_WHEEL_DIGITS) << shift;
}

static uint64_t start_order(const struct gy_link *link) {
  return gy_timer_of(link)->order;
}

static void sort_lowest_level(struct gy_wheel *wheel) {
  for (unsigned word = 0; word < GY_WHEEL_DIGITS / 64; word++)
    for (uint64_t bits = wheel->occupied[word]; bits; bits &= bits - 1)
      gy_list_sort(&wheel->slots[word * 64 + gy_lowest_bit(bits)].timers, start_order);
}

/* The slot is the first, so the lowest level begins empty. */
static void cascade(struct gy_wheel *wheel, unsigned index) {
  struct gy_link *timers = &wheel->slots[index].timers;
  uint64_t last = 0;
  bool shuffled = false;
  vacate(wheel, index);
  for (struct gy_link *link = timers->next, *next; link != timers; link = next) {
    next = link->next;
    shuffled |= start_order(link) < last;
    last = start_order(link);
    gy_wheel_insert(wheel, gy_timer_of(link));
  }
  if (shuffled)
    sort_lowest_level(wheel);
}

static void expire_undelayed_before(struct gy_wheel *wheel, uint64_t time) {
  struct gy_link *list = &wheel->undelayed;
  while (!gy_list_empty(list) && gy_timer_of(list->next)->timeout < time)
    gy_list_move(&wheel->due, list->next);
}

/* The current tick's timers keep their order, so one that is not due holds back the rest,
 * at most until the tick ends. */
static void expire_until(struct gy_wheel *wheel, unsigned index, uint32_t fraction_ns) {
  struct gy_link *timers = &wheel->slots[index].timers;
  while (!gy_list_empty(timers) && gy_timer_of(timers->next)->fraction_ns <= fraction_ns)
    gy_list_move(&wheel->due, timers->next);
  if (gy_list_empty(timers))
    vacate(wheel, index);
}

void gy_wheel_advance(struct gy_wheel *wheel, uint64_t now, uint32_t fraction_ns) {
  while (wheel->occupied_words) {
    unsigned index = first_slot(wheel);
    if (gy_list_empty(&wheel->slots[index].timers)) {
      vacate(wheel, index);
      continue;
    }
    uint64_t start = slot_start(wheel, index);
    if (start > now)
      break;
    wheel->time = start;
    if (index >= GY_WHEEL_DIGITS) {
      cascade(wheel, index);
      continue;
    }
    expire_undelayed_before(wheel, start);
    if (start == now) {
      expire_until(wheel, index, fraction_ns);
      break;
    }
    gy_list_splice(&wheel->due, &wheel->slots[index].timers);
    vacate(wheel, index);
  }
  wheel->time = now;
  gy_list_splice(&wheel->due, &wheel->undelayed);
}

/* It changes nothing, since hosts ask for the timeout from other threads. */
bool gy_wheel_next(const struct gy_wheel *wheel, uint64_t *deadline, uint32_t *fraction_ns) {
  const struct gy_slot *slot = first_with_timer(wheel);
  if (!slot)
    return false;
  const uv_timer_t *best = gy_timer_of(slot->timers.prev);
  const struct gy_link *link = slot->timers.next;
  for (int i = 0; i < SCAN_MAX && link != &slot->timers; i++, link = link->next) {
    const uv_timer_t *timer = gy_timer_of(link);
    if (gy_wheel_placed_at(timer) < gy_wheel_placed_at(best) ||
        (gy_wheel_placed_at(timer) == gy_wheel_placed_at(best) &&
         timer->fraction_ns > best->fraction_ns))
      best = timer;
  }
  bool exact = link == &slot->timers || gy_wheel_placed_at(best) == slot->least;
  *deadline = exact ? gy_wheel_placed_at(best) : slot->least;
  *fraction_ns = exact ? best->fraction_ns : 0;
  return true;
}
