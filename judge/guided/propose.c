// Makes the next case of the guided search: a fixed one, a new one from the generators, or mostly a
// mutation of the best case for an edge or of the entry that libFuzzer chose.
#include "judge/guided/worker.h"

#include "runner/support/fuzzer_link.h"
#include "system/clock.h"
#include "system/files.h"

enum { PERCENT_DRAWN = 10, PERCENT_ON_BEST_CASES = 65, TRIES_TO_MUTATE = 4 };
enum { MOST_MISSES = 1000 }; // In a row. A --count would otherwise never be reached.
// Of the time. Large cases stay out of the corpus, but only they show overflow and slowness.
static const double SHARE_FOR_LARGE = 0.15;

static work_outcome take_merged(guided_worker *self, const char *path) {
    problem_context *context = &self->plain.context;
    if (!file_read(path, &self->entry, &context->error))
        return WORK_BROKEN;
    work_outcome outcome =
        context->problem->source->read_entry(context, tl_text_span(&self->entry), &self->item);
    if (outcome == WORK_REJECTED ||
        (outcome == WORK_DONE && (self->item.large || self->entry.length > LONGEST_ENTRY)))
        self->shared->refused_entries++;
    self->origin = CASE_IS_STORED;
    return outcome;
}

static work_outcome take_drawn(guided_worker *self, case_draw draw) {
    return problem_generate_entry(&self->plain.context, draw, &self->entry, &self->item);
}

static work_outcome take_fixed(guided_worker *self, uint64_t index) {
    self->origin = index < self->shared->fixed_in_opening ? CASE_WAS_COUNTED : CASE_IS_STORED;
    return take_drawn(self, (case_draw){DRAW_FIXED, .index = index});
}

static work_outcome take_generated(guided_worker *self) {
    guided_state *shared = self->shared;
    bool not_large = self->spent_on_large > SHARE_FOR_LARGE * (clock_seconds() - self->began);
    work_outcome outcome = take_drawn(
        self, (case_draw){DRAW_SEARCH, shared->job->seed, shared->next_draw++, not_large});
    // Only a problem that grows its cases makes none that is large when it is asked not to.
    bool is_unwanted = not_large && self->item.large && roll_percent(&self->random, 90);
    return outcome == WORK_DONE && is_unwanted ? WORK_SKIPPED : outcome;
}

// REJECTED: every try was illegal, or had been seen before.
static work_outcome take_mutated(guided_worker *self, entry_mutation how) {
    problem_context *context = &self->plain.context;
    for (int i = 0; i < TRIES_TO_MUTATE && !pool_is_called_off(&self->shared->pool); i++) {
        how.seed = scramble(how.seed ^ roll_bits(&self->random));
        work_outcome outcome =
            context->problem->source->mutate_entry(context, &how, &self->entry, &self->item);
        if (outcome == WORK_BROKEN ||
            (outcome == WORK_DONE && !guided_has_seen(self->shared, &self->item)))
            return outcome;
    }
    return WORK_REJECTED;
}

static work_outcome take_from_best_case(guided_worker *self, entry_mutation how) {
    guided_state *shared = self->shared;
    case_change *next = &self->change;
    pool_lock(&shared->pool);
    bool has_best_case = best_cases_choose(&shared->best, &self->random, next);
    pool_unlock(&shared->pool);
    if (!has_best_case)
        return WORK_REJECTED;
    how.partner = how.parent;
    how.parent = tl_text_span(&next->parent);
    how.marked = next->marked;
    how.parts = next->parts;
    how.drops = next->drops;
    how.focus = next->focus;
    return take_mutated(self, how);
}

// A change that made no case, or none that was traced, must not be taken for the next one's.
static void end_change(guided_worker *self) {
    pool_lock(&self->shared->pool);
    best_cases_report(&self->shared->best, &self->change, NULL);
    pool_unlock(&self->shared->pool);
}

static work_outcome take_next(guided_worker *self, entry_mutation how) {
    guided_state *shared = self->shared;
    const problem_model *problem = shared->job->problem;
    uint64_t seed = shared->next_seed++;
    if (shared->only_merges)
        return seed < shared->merged.count ? take_merged(self, shared->merged.items[seed])
                                           : WORK_BROKEN;
    if (seed < problem->fixed_count)
        return take_fixed(self, seed);
    self->origin = CASE_IS_GENERATED;
    end_change(self);
    work_outcome outcome = WORK_REJECTED;
    int kind = roll_below(&self->random, 100);
    if (kind < PERCENT_ON_BEST_CASES && shared->counts)
        outcome = take_from_best_case(self, how);
    else if (kind < 100 - PERCENT_DRAWN || !problem->generates)
        outcome = take_mutated(self, how);
    if (outcome != WORK_REJECTED)
        return outcome;
    end_change(self);
    if (problem->generates)
        return take_generated(self);
    return take_drawn(self, (case_draw){DRAW_FIXED, .index = seed % problem->fixed_count});
}

bool guided_propose(guided_worker *self, entry_mutation how) {
    for (int misses = 0; !pool_is_called_off(&self->shared->pool) && misses < MOST_MISSES;) {
        double before = clock_seconds();
        work_outcome outcome = take_next(self, how);
        if (outcome == WORK_BROKEN)
            return false;
        if (outcome == WORK_DONE && guided_is_repeat(self))
            outcome = WORK_REJECTED;
        misses = outcome == WORK_DONE || self->shared->only_merges ? 0 : misses + 1;
        if (outcome != WORK_DONE)
            continue;
        if (!self->item.large && self->entry.length && self->entry.length <= LONGEST_ENTRY)
            return true;
        guided_examine(self, NULL);
        if (self->item.large)
            self->spent_on_large += clock_seconds() - before;
    }
    return false;
}
