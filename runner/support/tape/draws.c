// What a generator draws from an engine of <random>: whole outputs, uniform_int_distribution, and
// the pairs that std::shuffle takes. These are templates, so at -O0 the strong definitions here
// replace them when the generator is linked. A draw in a range is one choice with that bound.
#include "runner/support/tape/engines.h"
#include "runner/support/tape/tape.h"

__extension__ typedef unsigned __int128 double_word;

typedef struct {
    const engine *kind;
    uint64_t *self;
    uint64_t position;
} stream;

static uint64_t next_from_zero(stream *from) {
    return from->kind->next(from->self, &from->position) - from->kind->least;
}

// By Lemire's multiplication where the engine fills a word, and otherwise by division.
static uint64_t scale_down(stream *from, uint64_t range, uint64_t count) {
    if (range == UINT32_MAX || range == UINT64_MAX) {
        double_word product;
        do
            product = (double_word)next_from_zero(from) * count;
        while ((product & range) < count && (product & range) < (range - count + 1) % count);
        return (uint64_t)(product >> (range == UINT32_MAX ? 32 : 64));
    }
    uint64_t share = range / count, value;
    do
        value = next_from_zero(from);
    while (value >= share * count);
    return value / share;
}

// The same number as libstdc++ draws since GCC 11.
// NOLINTNEXTLINE(misc-no-recursion): 24 bits at a time, at the least.
static uint64_t draw_up_to(stream *from, uint64_t most) {
    uint64_t range = from->kind->greatest - from->kind->least, high, value;
    if (range >= most)
        return range == most ? next_from_zero(from) : scale_down(from, range, most + 1);
    do {
        high = (range + 1) * draw_up_to(from, most / (range + 1));
        value = high + next_from_zero(from);
    } while (value > most || value < high);
    return value;
}

// A bound has 64 bits too, so the very greatest of 2 to the 64th numbers is left out.
static uint64_t choose_up_to(uint64_t fresh, uint64_t most, uint64_t position) {
    uint64_t bound = most == UINT64_MAX ? most : most + 1;
    return tiltlab_tape_choose(fresh < bound ? fresh : bound - 1, bound, position);
}

static uint64_t draw_between(stream from, uint64_t least, uint64_t greatest) {
    uint64_t fresh = draw_up_to(&from, greatest - least);
    return least + choose_up_to(fresh, greatest - least, from.position);
}

// An engine that never gives zero gives this in its place, which the usual ranges divide.
enum { ROUND_NUMBER = 1801800000 };

static uint64_t draw_whole(stream from) {
    uint64_t fresh = from.kind->next(from.self, &from.position);
    uint64_t value = choose_up_to(fresh, from.kind->greatest, from.position);
    return value < from.kind->least ? ROUND_NUMBER : value;
}

typedef struct {
    uint64_t first, second;
} number_pair;

static number_pair draw_pair(stream from, uint64_t first_bound, uint64_t second_bound) {
    uint64_t both = draw_up_to(&from, first_bound * second_bound - 1);
    uint64_t first = tiltlab_tape_choose(both / second_bound, first_bound, from.position);
    return (number_pair){first,
                         tiltlab_tape_choose(both % second_bound, second_bound, ~from.position)};
}

// NOLINTBEGIN(bugprone-macro-parentheses): `number` is a type.
#define HOOK_RANGE(name, type, number, letter)                                                     \
    number hook_##name##_##letter(void *distribution, uint64_t *self, const number *ends) __asm__( \
        "_ZNSt24uniform_int_distributionI" #letter "EclI" type "EE" #letter                        \
        "RT_RKNS0_10param_typeE");                                                                 \
    number hook_##name##_##letter(void *distribution, uint64_t *self, const number *ends) {        \
        (void)distribution;                                                                        \
        return (number)draw_between((stream){&tiltlab_##name, self}, (uint64_t)ends[0],            \
                                    (uint64_t)ends[1]);                                            \
    }
// NOLINTEND(bugprone-macro-parentheses)

#define HOOK_ENGINE(name, type, back)                                                              \
    uint64_t hook_##name(uint64_t *self) __asm__("_ZN" type "clEv");                               \
    uint64_t hook_##name(uint64_t *self) {                                                         \
        return draw_whole((stream){&tiltlab_##name, self});                                        \
    }                                                                                              \
    number_pair hook_##name##_pair(uint64_t first, uint64_t second, uint64_t *self) __asm__(       \
        "_ZSt22__gen_two_uniform_intsImR" type "ESt4pairIT_S" back "_ES" back "_S" back "_OT0_");  \
    number_pair hook_##name##_pair(uint64_t first, uint64_t second, uint64_t *self) {              \
        return draw_pair((stream){&tiltlab_##name, self}, first, second);                          \
    }                                                                                              \
    HOOK_RANGE(name, type, char, c)                                                                \
    HOOK_RANGE(name, type, short, s)                                                               \
    HOOK_RANGE(name, type, int, i)                                                                 \
    HOOK_RANGE(name, type, unsigned, j)                                                            \
    HOOK_RANGE(name, type, long, l)                                                                \
    HOOK_RANGE(name, type, unsigned long, m)                                                       \
    HOOK_RANGE(name, type, long long, x)                                                           \
    HOOK_RANGE(name, type, unsigned long long, y)

EACH_ENGINE(HOOK_ENGINE)
