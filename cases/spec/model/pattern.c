#include "cases/spec/model/pattern.h"

#include <string.h>

// The steps that the word so far can have led to.
typedef struct {
    uint16_t steps[PATTERN_MOST_STEPS + 1];
    size_t count;
} step_set;

static void reach(step_set *set, bool *is_reached, size_t step) {
    if (!is_reached[step])
        set->steps[set->count++] = (uint16_t)step;
    is_reached[step] = true;
}

// Adds the steps that need no character, and clears the marks. True if the end is among them.
static bool follow_jumps(const spec_pattern *pattern, step_set *set, bool *is_reached) {
    for (size_t i = 0; i < set->count; i++) {
        const spec_pattern_step *step = &pattern->steps[set->steps[i]];
        if (set->steps[i] < pattern->step_count && !step->characters) {
            reach(set, is_reached, step->targets[0]);
            reach(set, is_reached, step->targets[1]);
        }
    }
    bool is_at_end = is_reached[pattern->step_count];
    for (size_t i = 0; i < set->count; i++)
        is_reached[set->steps[i]] = false;
    return is_at_end;
}

static bool takes(const spec_pattern *characters, int64_t code) {
    for (size_t i = 0; characters && i < characters->range_count; i++)
        if (characters->ranges[i].least <= code && code <= characters->ranges[i].most)
            return true;
    return false;
}

bool spec_pattern_matches(const spec_pattern *pattern, const spec_rows *word) {
    bool is_reached[PATTERN_MOST_STEPS + 1];
    memset(is_reached, 0, pattern->step_count + 1);
    step_set sets[2];
    sets[0].count = 0;
    reach(&sets[0], is_reached, 0);
    for (size_t at = 0;; at++) {
        step_set *now = &sets[at % 2], *next = &sets[1 - at % 2];
        bool is_at_end = follow_jumps(pattern, now, is_reached);
        if (at == word->count || now->count == 0)
            return is_at_end;
        next->count = 0;
        for (size_t i = 0; i < now->count; i++)
            if (now->steps[i] < pattern->step_count &&
                takes(pattern->steps[now->steps[i]].characters, word->cells[at].number))
                reach(next, is_reached, now->steps[i] + 1U);
    }
}
