// libFuzzer tells apart eight sizes of a counter, the last being 128 and more. That would hide the
// way to a queue's thousandth push, and the fifth letter of a word from the sixth. So the sizes are
// told apart here, and each gets a counter of its own.
#include "judge/guided/feedback.h"

#include "base/random.h"
#include "problem/problem.h"
#include "runner/support/fuzzer_link.h"

enum { EXACT_COUNTS = 8, LEVEL_BITS = 3 };

// The count itself while it is small; then eight levels to a doubling.
static int level_of(uint64_t count) {
    if (count < EXACT_COUNTS)
        return (int)count;
    int doublings = 63 - __builtin_clzll(count) - LEVEL_BITS;
    return (doublings << LEVEL_BITS) + (int)(count >> doublings);
}

// Once there are more features than counters, they share.
static bool set_counter(feedback *known, uint64_t feature, uint8_t *counters) {
    int64_t number = (int64_t)known->numbers.count;
    bool is_new = !memo_find(&known->numbers, feature, &number);
    if (is_new)
        memo_set(&known->numbers, feature, number);
    counters[1 + number % (FUZZER_COUNTERS - 1)] = 1;
    return is_new;
}

bool feedback_of_edges(feedback *known, const coverage *counted, uint8_t *counters) {
    bool any_is_new = false;
    for (size_t i = 0; i < counted->count; i++) {
        uint64_t edge = scramble(counted->edges[i].edge);
        int64_t level = level_of(counted->edges[i].count), record = 0;
        memo_find(&known->records, edge, &record);
        if (level > record)
            memo_set(&known->records, edge, level);
        // Below its record only the doublings count, or the corpus would fill up with look-alikes.
        if (level >= record)
            any_is_new |= set_counter(known, edge + (uint64_t)level, counters);
        int64_t rough = level < EXACT_COUNTS / 2 ? level
                        : level < EXACT_COUNTS   ? EXACT_COUNTS / 2
                                                 : level >> LEVEL_BITS << LEVEL_BITS;
        any_is_new |= set_counter(known, edge + (uint64_t)rough, counters);
    }
    return any_is_new;
}

bool feedback_of_features(feedback *known, const uint8_t *features, uint8_t *counters) {
    bool any_is_new = false;
    for (size_t i = 0; i < CASE_FEATURES; i++)
        if (features[i])
            any_is_new |= set_counter(known, ~(uint64_t)i, counters);
    return any_is_new;
}

void feedback_free(feedback *known) {
    memo_free(&known->numbers);
    memo_free(&known->records);
}
