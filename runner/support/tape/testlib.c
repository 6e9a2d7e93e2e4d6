// The three methods of testlib's random_t that all its draws go through. They are inline, so at -O0
// these strong definitions replace them when the generator is linked.
//
// The object's state is a 48-bit linear congruential generator. It is advanced just as testlib
// would, so that a case is the same without tiltlab, and a copied or re-seeded object shows.
#include "base/random.h"
#include "runner/support/tape/tape.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

int hook_next_int(uint64_t *self, int bound) __asm__("_ZN8random_t4nextEi");
long long hook_next_long(uint64_t *self, long long bound) __asm__("_ZN8random_t4nextEx");
double hook_next_fraction(uint64_t *self) __asm__("_ZN8random_t4nextEv");

// Missing if the class merely has testlib's name; then nothing is known of its members.
extern const uint64_t testlib_multiplier __asm__("_ZN8random_t10multiplierE") __attribute__((weak));
extern int testlib_version __asm__("_ZN8random_t7versionE") __attribute__((weak));

#define MULTIPLIER UINT64_C(0x5DEECE66D)
#define ADDEND UINT64_C(11)
#define STATE_MASK ((UINT64_C(1) << 48) - 1)

// Zero if the generator was seeded by registerGen. If it ignored its argument, this mixes it in.
static uint64_t disguise;

static uint64_t state_after_registering(uint32_t seed) {
    char argument[16];
    snprintf(argument, sizeof argument, "%u", seed);
    uint64_t state = UINT64_C(3905348978240129619);
    for (const char *digit = argument; *digit; digit++)
        state = state * MULTIPLIER + (uint64_t)*digit + ADDEND;
    return (state + MULTIPLIER / ADDEND) & STATE_MASK;
}

static uint64_t *state_of(uint64_t *self) {
    static bool has_drawn;
    static uint64_t own_state;
    uint64_t *state = &testlib_multiplier ? self : &own_state;
    if (!has_drawn && *state != state_after_registering(tiltlab_tape_seed()))
        disguise = dice_for(tiltlab_tape_seed(), 0).state;
    has_drawn = true;
    return state;
}

static uint64_t next_bits(uint64_t *state, int bits) {
    *state = (*state * MULTIPLIER + ADDEND) & STATE_MASK;
    uint64_t output = disguise ? scramble(*state ^ disguise) & STATE_MASK : *state;
    return output >> (48 - bits);
}

static void refuse_empty_range(long long bound) {
    if (bound > 0)
        return;
    fputs("FAIL random_t::next(n): n must be positive\n", stderr);
    _exit(3);
}

int hook_next_int(uint64_t *self, int bound) {
    refuse_empty_range(bound);
    uint64_t *state = state_of(self), position = *state, count = (uint64_t)bound;
    uint64_t bits = next_bits(state, 31);
    bool is_power_of_two = (count & (count - 1)) == 0;
    while (!is_power_of_two && bits >= INT_MAX - INT_MAX % count)
        bits = next_bits(state, 31);
    uint64_t fresh = is_power_of_two ? bits * count >> 31 : bits % count;
    return (int)tiltlab_tape_choose(fresh, count, position);
}

long long hook_next_long(uint64_t *self, long long bound) {
    refuse_empty_range(bound);
    uint64_t *state = state_of(self), position = *state, count = (uint64_t)bound, bits;
    int low_bits = &testlib_version && testlib_version == 0 ? 31 : 32;
    do {
        bits = next_bits(state, 31) << 32;
        bits ^= next_bits(state, low_bits);
    } while (bits >= LLONG_MAX - LLONG_MAX % count);
    return (long long)tiltlab_tape_choose(bits % count, count, position);
}

double hook_next_fraction(uint64_t *self) {
    const uint64_t whole = UINT64_C(1) << 53;
    uint64_t *state = state_of(self), position = *state;
    uint64_t fresh = next_bits(state, 26) << 27;
    fresh += next_bits(state, 27);
    return (double)tiltlab_tape_choose(fresh, whole, position) / (double)whole;
}
