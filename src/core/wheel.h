/* A hierarchical timing wheel, whose tick is the unit of its timers' `timeout`. Where that is
 * the millisecond, `fraction_ns` says when within the tick a timer is due.
 *
 * A deadline has eight digits of eight bits. A timer lies on the level of the highest digit in
 * which its deadline differs from the wheel's time, in that digit's slot, and moves down when the
 * time reaches the slot. So timers with equal deadlines share one slot, in the order started,
 * and no timer is due before the first slot that has one.
 *
 * A slot stays occupied after its last timer is stopped, until it is the first. So starting and
 * stopping have no branch that is hard to predict.
 *
 * Leaving a slot writes to two other timers, which among many are seldom in the processor's cache.
 * So a timer above the lowest level may be postponed: it stays put, however often that is done,
 * until the time reaches its slot. The lowest level is then sorted back into the order started. */
#ifndef GY_CORE_WHEEL_H
#define GY_CORE_WHEEL_H

#include "core/compiler.h"
#include "core/list.h"

#define GY_WHEEL_DIGIT_BITS 8U
#define GY_WHEEL_DIGITS (1U << GY_WHEEL_DIGIT_BITS)
#define GY_WHEEL_SLOTS (GY_WHEEL_DIGITS * (64U / GY_WHEEL_DIGIT_BITS))

/* Valid only while occupied, so that a wheel's memory stays untouched until it is used. */
struct gy_slot {
  struct gy_link timers;
  uint64_t least; /* no deadline here is earlier */
};

struct gy_wheel {
  uint64_t time;
  uint64_t starts;
  uint64_t occupied_words;
  uint64_t occupied[GY_WHEEL_SLOTS / 64];
  /* Timers with no delay. In a slot they could wait behind one due later in the tick. */
  struct gy_link undelayed;
  struct gy_link due;
  struct gy_slot slots[GY_WHEEL_SLOTS];
};

static inline uv_timer_t *gy_timer_of(const struct gy_link *link) {
  return GY_CONTAINER(link, uv_timer_t, link);
}

void gy_wheel_init(struct gy_wheel *wheel, uint64_t now);

/* The deadline must not be before the wheel's time. */
static inline void gy_wheel_insert(struct gy_wheel *wheel, uv_timer_t *timer) {
  uint64_t deadline = timer->timeout;
  unsigned level = gy_highest_bit((deadline ^ wheel->time) | 1) / GY_WHEEL_DIGIT_BITS;
  unsigned digit = (unsigned)(deadline >> (level * GY_WHEEL_DIGIT_BITS)) % GY_WHEEL_DIGITS;
  unsigned index = level * GY_WHEEL_DIGITS + digit;
  struct gy_slot *slot = &wheel->slots[index];
  uint64_t bit = (uint64_t)1 << (index % 64);
  if (GY_UNLIKELY(!(wheel->occupied[index / 64] & bit))) {
    wheel->occupied[index / 64] |= bit;
    wheel->occupied_words |= (uint64_t)1 << (index / 64);
    gy_list_init(&slot->timers);
    slot->least = deadline;
  }
  slot->least = GY_MIN(slot->least, deadline);
  timer->postponed = 0;
  gy_list_append(&slot->timers, &timer->link);
}

static inline void gy_wheel_insert_undelayed(struct gy_wheel *wheel, uv_timer_t *timer) {
  timer->postponed = 0;
  gy_list_append(&wheel->undelayed, &timer->link);
}

/* Also takes a timer that has left its slot for a list of due ones. An insertion has to follow. */
static inline void gy_wheel_remove(uv_timer_t *timer) {
  timer->link.prev->next = timer->link.next;
  timer->link.next->prev = timer->link.prev;
}

/* The deadline by which the timer's slot was chosen. */
static inline uint64_t gy_wheel_placed_at(const uv_timer_t *timer) {
  return timer->timeout - timer->postponed;
}

/* Lets an active timer stay put if it can, given the deadline that it is about to get. */
static inline bool gy_wheel_postpone(uv_timer_t *timer, uint64_t deadline, uint64_t now) {
  uint64_t placed_at = gy_wheel_placed_at(timer);
  if (deadline < placed_at || deadline - placed_at > UINT32_MAX ||
      placed_at / GY_WHEEL_DIGITS <= now / GY_WHEEL_DIGITS)
    return false;
  timer->postponed = (uint32_t)(deadline - placed_at);
  return true;
}

/* Moves every timer whose deadline has come to wheel->due, earliest first. */
void gy_wheel_advance(struct gy_wheel *wheel, uint64_t now, uint32_t fraction_ns);

/* When to advance next, so that one wake-up serves the timers of one tick. Among many
 * timers, or with a postponed one, it may name a time when none is due yet. Returns false if no
 * slot has a timer. */
bool gy_wheel_next(const struct gy_wheel *wheel, uint64_t *deadline, uint32_t *fraction_ns);

#endif
