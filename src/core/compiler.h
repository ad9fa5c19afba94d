/* What ISO C11 has no words for. */
#ifndef GY_CORE_COMPILER_H
#define GY_CORE_COMPILER_H

#include <stdint.h>

#ifdef __GNUC__

#define GY_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define GY_ALWAYS_INLINE inline __attribute__((always_inline))
#define GY_NEVER_INLINE __attribute__((noinline))
#define GY_PREFETCH(address) __builtin_prefetch(address)
#ifdef __MINGW32__
#define GY_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define GY_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif
/* Where this function returns to, or the one that it is always inlined in. */
#define GY_RETURN_ADDRESS() __builtin_extract_return_addr(__builtin_return_address(0))

/* The numbers of the lowest and of the highest bit set, in a word that is not 0. */
static inline unsigned gy_lowest_bit(uint64_t word) {
  return (unsigned)__builtin_ctzll(word);
}

static inline unsigned gy_highest_bit(uint64_t word) {
  return 63U - (unsigned)__builtin_clzll(word);
}

/* Tells the processor that this is a spin. */
static inline void gy_cpu_relax(void) {
#if defined(__x86_64__) || defined(__i386__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  __asm__ volatile("yield");
#endif
}

#else

#include <intrin.h>

#define GY_UNLIKELY(condition) (condition)
#define GY_ALWAYS_INLINE __forceinline
#define GY_NEVER_INLINE __declspec(noinline)
#define GY_PREFETCH(address) PreFetchCacheLine(PF_TEMPORAL_LEVEL_1, address)
#define GY_PRINTF(format_at, first_at)
#define GY_RETURN_ADDRESS() _ReturnAddress()

static inline unsigned gy_lowest_bit(uint64_t word) {
  unsigned long bit;
  _BitScanForward64(&bit, word);
  return bit;
}

static inline unsigned gy_highest_bit(uint64_t word) {
  unsigned long bit;
  _BitScanReverse64(&bit, word);
  return bit;
}

static inline void gy_cpu_relax(void) {
#ifdef _M_ARM64
  __yield();
#else
  _mm_pause();
#endif
}

#endif

#endif
