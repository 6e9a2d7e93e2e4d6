#include "runner/support/tape/engines.h"

#include "base/random.h"
#include "runner/support/tape/tape.h"

// The algorithms and constants are those of the C++ standard, [rand.eng] and [rand.predef].

typedef struct {
    int width;
    size_t count, middle; // The word after the state is the place of the next draw.
    uint64_t twist, seeding_multiplier;
    int shifts[4];
    uint64_t masks[3];
} twister;

static const twister NARROW = {
    32, 624, 397, 0x9908B0DF, 1812433253, {11, 7, 15, 18}, {0xFFFFFFFF, 0x9D2C5680, 0xEFC60000}};
static const twister WIDE = {64,
                             312,
                             156,
                             0xB5026F5AA96619E9,
                             6364136223846793005,
                             {29, 17, 37, 43},
                             {0x5555555555555555, 0x71D67FFFEDA60000, 0xFFF7EEE000000000}};

static uint64_t twist(const twister *kind, uint64_t *words, uint64_t *position) {
    const uint64_t low = 0x7FFFFFFF;
    size_t count = kind->count;
    if (words[count] >= count) {
        for (size_t i = 0; i < count; i++) {
            uint64_t joined = (words[i] & ~low) | (words[(i + 1) % count] & low);
            words[i] = words[(i + kind->middle) % count] ^ joined >> 1 ^ (joined & 1) * kind->twist;
        }
        words[count] = 0;
    }
    uint64_t value = words[words[count]++];
    *position = scramble(value) + words[words[count] % count];
    value ^= value >> kind->shifts[0] & kind->masks[0];
    value ^= value << kind->shifts[1] & kind->masks[1];
    value ^= value << kind->shifts[2] & kind->masks[2];
    return value ^ value >> kind->shifts[3];
}

enum { PRIME = 2147483647 };

static uint64_t multiply(uint64_t multiplier, uint64_t *state, uint64_t *position) {
    *position = scramble(*state) + multiplier;
    return *state = *state * multiplier % PRIME;
}

// After the state come the carry, the place of the next draw, and how much of a block is used.
typedef struct {
    int width;
    size_t short_lag, count, block, used;
} subtracter;

static const subtracter LUX_24 = {24, 10, 24, 223, 23}, LUX_48 = {48, 5, 12, 389, 11};

static uint64_t subtract(const subtracter *kind, uint64_t *words, uint64_t *position) {
    uint64_t *carry = &words[kind->count], *place = carry + 1;
    uint64_t from = words[(*place + kind->count - kind->short_lag) % kind->count],
             taken = words[*place] + *carry;
    uint64_t value = words[*place] = (from - taken) & (UINT64_MAX >> (64 - kind->width));
    *carry = from < taken;
    *place = (*place + 1) % kind->count;
    *position = scramble(scramble(from) + taken) + words[*place];
    return value;
}

static uint64_t discard(const subtracter *kind, uint64_t *words, uint64_t *position) {
    uint64_t *used = &words[kind->count + 2];
    if (*used >= kind->used) {
        for (; *used < kind->block; ++*used)
            subtract(kind, words, position);
        *used = 0;
    }
    ++*used;
    return subtract(kind, words, position);
}

#define DEFINE_ENGINE(name, least, greatest, algorithm, kind)                                      \
    static uint64_t next_of_##name(uint64_t *self, uint64_t *position) {                           \
        return algorithm(kind, self, position);                                                    \
    }                                                                                              \
    const engine tiltlab_##name = {least, greatest, next_of_##name}

DEFINE_ENGINE(mt19937, 0, UINT32_MAX, twist, &NARROW);
DEFINE_ENGINE(mt19937_64, 0, UINT64_MAX, twist, &WIDE);
DEFINE_ENGINE(minstd_rand0, 1, PRIME - 1, multiply, 16807);
DEFINE_ENGINE(minstd_rand, 1, PRIME - 1, multiply, 48271);
DEFINE_ENGINE(ranlux24_base, 0, 0xFFFFFF, subtract, &LUX_24);
DEFINE_ENGINE(ranlux48_base, 0, 0xFFFFFFFFFFFF, subtract, &LUX_48);
DEFINE_ENGINE(ranlux24, 0, 0xFFFFFF, discard, &LUX_24);
DEFINE_ENGINE(ranlux48, 0, 0xFFFFFFFFFFFF, discard, &LUX_48);

static void seed_twister(const twister *kind, uint64_t *words, uint64_t value) {
    uint64_t mask = UINT64_MAX >> (64 - kind->width);
    words[0] = tiltlab_tape_reseed(value) & mask;
    for (size_t i = 1; i < kind->count; i++)
        words[i] =
            ((words[i - 1] ^ words[i - 1] >> (kind->width - 2)) * kind->seeding_multiplier + i) &
            mask;
    words[kind->count] = kind->count;
}

static void seed_congruential(uint64_t modulus, uint64_t *state, uint64_t value) {
    uint64_t rest = tiltlab_tape_reseed(value) % modulus;
    *state = rest ? rest : 1;
}

// These catch an engine with no seed or a constant one. The last is what seeds a ranlux.
#define HOOK_SEEDING(name, type, algorithm, kind)                                                  \
    void hook_seed_##name(uint64_t *self, uint64_t value) __asm__("_ZN" type "4seedEm");           \
    void hook_seed_##name(uint64_t *self, uint64_t value) {                                        \
        algorithm(kind, self, value);                                                              \
    }

HOOK_SEEDING(mt19937, TWISTER_32, seed_twister, &NARROW)
HOOK_SEEDING(mt19937_64, TWISTER_64, seed_twister, &WIDE)
HOOK_SEEDING(minstd_rand0, CONGRUENTIAL(16807, 2147483647), seed_congruential, PRIME)
HOOK_SEEDING(minstd_rand, CONGRUENTIAL(48271, 2147483647), seed_congruential, PRIME)
HOOK_SEEDING(ranlux, CONGRUENTIAL(40014, 2147483563), seed_congruential, 2147483563)
