// Runs one case of the guided search. The counting program screens it; the plain one has the say.
#include "judge/guided/worker.h"

#include "judge/trial/confirm.h"
#include "runner/support/fuzzer_link.h"

#include <string.h>

// Undefined behaviour may show in only one of the two builds, so the plain one also gets whatever
// reaches something new and a share of the rest; and fresh processes get a share of those.
enum { PLAIN_EVERY = 8, FRESH_EVERY = 32 };
// Counting is given up when it has failed this much more often than it has worked.
enum { FORGIVEN_FAILURES = 8 };
static const double PATIENCE_FACTOR = 4;

bool guided_has_seen(guided_state *shared, const test_case *item) {
    uint64_t signature = signature_of(tl_text_span(&item->input));
    pool_lock(&shared->pool);
    bool seen = memo_find(&shared->seen, signature, &(int64_t){0});
    pool_unlock(&shared->pool);
    return seen;
}

// With the lock. The opening has used the numbers before its `next`.
static case_novelty note_novelty(const guided_worker *self) {
    search_result *result = self->shared->result;
    return repeats_note(&result->seen, tl_text_span(&self->item.input), result->next++,
                        self->origin != CASE_IS_GENERATED, self->shared->job->budget.jobs);
}

bool guided_is_repeat(guided_worker *self) {
    guided_state *shared = self->shared;
    if (self->origin != CASE_IS_GENERATED)
        return false;
    uint64_t signature = signature_of(tl_text_span(&self->item.input));
    pool_lock(&shared->pool);
    case_novelty novelty = note_novelty(self);
    bool is_repeat = novelty != CASE_IS_FIRST && !memo_add(&shared->seen, signature);
    shared->result->tally.repeats += is_repeat;
    pool_unlock(&shared->pool);
    if (novelty != CASE_IS_FIRST) // A case of the opening has yet to have its edges counted.
        self->origin = CASE_WAS_COUNTED;
    return is_repeat;
}

// Returns whether the counting program passed, with its edges then in `counted`.
static bool trace(guided_worker *self) {
    guided_state *shared = self->shared;
    if (!shared->counts)
        return false;
    trial_manner manner = {
        .quick = true, .cut_off = PATIENCE_FACTOR * shared->patience, .variation = self->variation};
    if (self->item.large)
        manner.cut_off /= PATIENCE_FACTOR;
    g_auto(trial) run = trial_run(&self->counting, &self->item, manner);
    bool passed = run.outcome == TRIAL_PASSED;
    if (passed)
        coverage_read(&run.run, &self->counted);
    // What is really broken fails the plain run too.
    self->counting.context.error.kind = TL_NO_ERROR;
    pool_lock(&shared->pool);
    if (passed) {
        shared->learnt->traced++;
        reach_add(&shared->reached, &self->counted, tl_text_span(&self->item.input));
    } else if (!self->item.large &&
               ++shared->untraced > FORGIVEN_FAILURES + shared->learnt->traced) {
        shared->counts = false;
    }
    pool_unlock(&shared->pool);
    return passed;
}

// Returns whether any counter is set for the first time.
static bool set_counters(guided_worker *self, bool traced, uint8_t *counters) {
    guided_state *shared = self->shared;
    const problem_model *problem = shared->job->problem;
    uint8_t features[CASE_FEATURES] = {0};
    // A folder's features know nothing of its problem, and would only dilute a program's own edges.
    bool are_telling = problem->fault_count || !traced || shared->learnt->source != BY_OWN_COVERAGE;
    if (problem->source->features && are_telling)
        problem->source->features(&self->plain.context, &self->item, features);
    pool_lock(&shared->pool);
    bool is_new = feedback_of_features(&shared->known, features, counters);
    is_new |= traced && feedback_of_edges(&shared->known, &self->counted, counters);
    pool_unlock(&shared->pool);
    return is_new;
}

static void update_best_cases(guided_worker *self, bool traced, bool is_in_corpus) {
    guided_state *shared = self->shared;
    const case_source *source = shared->job->problem->source;
    if (!traced || !is_in_corpus || self->item.large)
        return;
    traced_case made = {&self->counted, tl_text_span(&self->entry)};
    if (source->count_parts)
        made.parts = source->count_parts(&self->plain.context, made.entry);
    pool_lock(&shared->pool);
    best_cases_report(&shared->best, &self->change, &made);
    best_cases_note(&shared->best, &made);
    pool_unlock(&shared->pool);
}

static case_outcome try_plainly(guided_worker *self) {
    const guided_state *shared = self->shared;
    trial_manner manner = {.variation = (uint32_t)roll_bits(&self->random)};
    if (!self->item.large && !shared->result->quick_misled &&
        roll_below(&self->random, FRESH_EVERY))
        manner = (trial_manner){
            .quick = true, .cut_off = shared->patience, .variation = self->variation};
    return case_try(&self->plain, &self->item, manner, FOLLOW_UP_TIME_OUTS);
}

static void record(guided_worker *self, case_outcome *outcome) {
    guided_state *shared = self->shared;
    search_result *result = shared->result;
    if (failure_exists(&result->found))
        return;
    if (outcome->conclusion != CASE_BROKEN && outcome->conclusion != CASE_SKIPPED)
        memo_add(&shared->seen, signature_of(tl_text_span(&self->item.input)));
    if (search_record(result, &self->plain.context, &self->item, self->origin, outcome)) {
        shared->learnt->cases++;
        result->tally.duplicates +=
            self->origin == CASE_IS_STORED && note_novelty(self) != CASE_IS_FIRST;
        budget_report(&shared->job->budget, result->tally.cases);
    }
    pool_fail(&shared->pool, &self->plain.context.error);
    if (outcome->conclusion == CASE_FAILED) {
        failure_set(&result->found, &self->item, &outcome->last);
        pool_end_at(&shared->pool, 0);
    }
}

static case_outcome judge(guided_worker *self, uint8_t *counters) {
    problem_context *context = &self->plain.context;
    work_outcome answered = problem_answer(context, &self->item, ANSWER_CROSS_CHECKED);
    if (answered == WORK_SKIPPED && context->was_too_slow) {
        pool_lock(&self->shared->pool);
        search_record_skip(self->shared->result, context, self->origin);
        pool_unlock(&self->shared->pool);
        return try_plainly(self);
    }
    if (answered != WORK_DONE)
        return (case_outcome){.conclusion = answered == WORK_BROKEN ? CASE_BROKEN : CASE_SKIPPED};
    bool traced = trace(self);
    bool is_new = counters && set_counters(self, traced, counters);
    update_best_cases(self, traced, counters != NULL);
    bool is_screened = traced && self->shared->learnt->source == BY_OWN_COVERAGE;
    if (is_screened && !is_new && counters && roll_below(&self->random, PLAIN_EVERY))
        return (case_outcome){.conclusion = CASE_PASSED, .screened_quickly = true};
    // The opening has run it plainly already.
    bool is_done_with = self->item.large && self->origin == CASE_WAS_COUNTED;
    return is_done_with ? (case_outcome){.conclusion = CASE_PASSED} : try_plainly(self);
}

void guided_examine(guided_worker *self, uint8_t *counters) {
    guided_state *shared = self->shared;
    if (self->origin != CASE_WAS_COUNTED && !pool_claim(self->worker)) {
        pool_end_at(&shared->pool, 0);
        return;
    }
    g_auto(case_outcome) outcome = judge(self, counters);
    pool_lock(&shared->pool);
    record(self, &outcome);
    pool_unlock(&shared->pool);
    // A case that has no answer stays out of the corpus, and a finding is kept elsewhere.
    if (counters && (!self->item.answered || outcome.conclusion == CASE_FAILED))
        memset(counters, 0, FUZZER_COUNTERS);
}
