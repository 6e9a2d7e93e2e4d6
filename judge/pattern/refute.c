#include "judge/pattern/refute.h"

#include "base/memory.h"
#include "base/random.h"
#include "judge/pattern/conditions.h"

#include <string.h>

enum { MOST_ROUNDS = 40, RUNS_A_ROUND = 24, LEAST_NEW_A_ROUND = 4 };
enum { SEED = 5, MOST_TARGETS = 6, ROUNDS_TO_STAND = 4, ROUNDS_WITH_NOTHING = 6 };
enum { ENOUGH_FAILURES = 60, DRAWS_A_RUN = 3, STEPS_FROM_A_PARENT = 3, ONE_FRESH_CASE_IN = 6 };
// For one run, the best of so many cases is taken. Each costs a run too if a program makes it.
enum { TRIES = 30, TRIES_WITH_A_PROGRAM = 2 };
enum { IS_A_CASE = 1, IS_NEAR = 2 }; // Its kinds.

// Threads that draw read only what stays as it is during a round.
typedef struct {
    const tried_cases *cases;
    const refuting_job *job;
    int tries;
    condition targets[MOST_TARGETS]; // Those of the leading pattern come first.
    size_t target_count, leading_count;
    const tried_case **parents;
    size_t parent_count;
    memo known;
} refutation;

// The best case so far for one run.
typedef struct {
    const refutation *whole;
    problem_context *context;
    const condition *aim; // NULL: it is to meet every target, and so widen the choice of parents.
    case_view view;
    test_case *best;
    bool has_best;
    int faults;
    int64_t closeness;
} choice;

static const case_measure *measure_behind(const refutation *self, const condition *test) {
    return &self->cases->measures->items[test->measure];
}

// A case has no answer yet, so whether it meets a condition on that is left to chance.
static void consider(choice *self, const test_case *item) {
    const refutation *whole = self->whole;
    if (memo_find(&whole->known, signature_of(tl_text_span(&item->input)), &(int64_t){0}) ||
        !whole->job->allows(whole->job->shared, self->context, item))
        return;
    case_view_take(&self->view, self->context, item);
    int faults = 0;
    int64_t closeness = 0;
    for (size_t i = 0; i < whole->target_count; i++) {
        const condition *test = &whole->targets[i];
        if (measure_behind(whole, test)->subject == OF_ANSWER)
            continue;
        int64_t value = measure_of(measure_behind(whole, test), &self->view);
        if (test == self->aim) {
            faults += value >= test->bound ? 4 * MOST_TARGETS : 0;
            closeness = value;
        } else if (value < test->bound) {
            faults += i < whole->leading_count ? MOST_TARGETS : 1;
        }
    }
    if (self->has_best &&
        (faults > self->faults || (faults == self->faults && closeness <= self->closeness)))
        return;
    test_case_copy(self->best, item);
    self->has_best = true;
    self->faults = faults;
    self->closeness = closeness;
}

// Of two, the one that is nearer to the bound in question, or else the smaller.
static const tried_case *pick_parent(const choice *self, dice *random) {
    const refutation *whole = self->whole;
    const tried_case *best = whole->parents[roll_below(random, (int)whole->parent_count)];
    bool is_for_a_bound = self->aim && measure_behind(whole, self->aim)->sign;
    for (int rivals = is_for_a_bound ? 8 : roll_below(random, 2); rivals; rivals--) {
        const tried_case *other = whole->parents[roll_below(random, (int)whole->parent_count)];
        if (is_for_a_bound ? other->values[self->aim->measure] < best->values[self->aim->measure]
                           : other->size < best->size)
            best = other;
    }
    return best;
}

static bool is_perfect(const choice *self) {
    return self->has_best && !self->faults &&
           !(self->aim && measure_behind(self->whole, self->aim)->sign &&
             self->closeness + 1 < self->aim->bound);
}

static void try_near_cases(choice *self, dice *random) {
    g_auto(test_case) item = {0};
    g_auto(tl_text) parent = {0}, child = {0};
    for (int i = 0; i < self->whole->tries && !is_perfect(self); i++) {
        if (i % STEPS_FROM_A_PARENT == 0)
            text_set(&parent, tl_text_span(&pick_parent(self, random)->entry));
        entry_mutation how = {tl_text_span(&parent), string_span(""), &(string_list){0},
                              roll_bits(random)};
        if (self->context->problem->source->mutate_entry(self->context, &how, &child, &item) !=
            WORK_DONE)
            continue;
        consider(self, &item);
        text_set(&parent, tl_text_span(&child));
    }
}

static void try_fresh_cases(choice *self, uint64_t number) {
    const refuting_job *job = self->whole->job;
    g_auto(test_case) item = {0};
    for (uint64_t i = 0; i < (uint64_t)self->whole->tries && !is_perfect(self); i++)
        if (job->draw(job->shared, self->context, number * TRIES + i, &item) == WORK_DONE)
            consider(self, &item);
}

// Half of the runs go against the leading pattern.
static const condition *pick_aim(const refutation *self, dice *random) {
    if (self->leading_count && roll_percent(random, 50))
        return &self->targets[roll_below(random, (int)self->leading_count)];
    if (!self->target_count || roll_percent(random, 30))
        return NULL;
    return &self->targets[roll_below(random, (int)self->target_count)];
}

static work_outcome draw_case(void *shared, surveyed_case *next) {
    const refutation *self = shared;
    dice random = dice_for(SEED, next->number);
    choice chosen = {self, &next->tester->context, pick_aim(self, &random), .best = &next->item};
    if (self->parent_count && next->number % ONE_FRESH_CASE_IN)
        try_near_cases(&chosen, &random);
    next->kinds = IS_A_CASE | (chosen.has_best ? IS_NEAR : 0);
    if (!chosen.has_best)
        try_fresh_cases(&chosen, next->number);
    case_view_free(&chosen.view);
    return chosen.has_best &&
                   self->job->answer(self->job->shared, chosen.context, &next->item) == WORK_DONE
               ? WORK_DONE
               : WORK_SKIPPED;
}

static bool take_case(void *shared, const surveyed_case *done) {
    const refutation *self = shared;
    self->job->take(self->job->shared, done, done->kinds & IS_NEAR);
    return true;
}

static void choose_targets(refutation *self, const pattern *leader) {
    condition ranked[MOST_RANKED];
    size_t count = rank_conditions(self->cases, ranked);
    memcpy(self->targets, leader->conditions, sizeof leader->conditions);
    self->target_count = self->leading_count = leader->count;
    for (size_t i = 0; i < count && self->target_count < MOST_TARGETS; i++) {
        bool is_leading = false;
        for (size_t part = 0; part < leader->count; part++)
            is_leading |= leader->conditions[part].measure == ranked[i].measure;
        if (!is_leading)
            self->targets[self->target_count++] = ranked[i];
    }
}

// Takes in the cases from `first` on.
static void note_cases(refutation *self, size_t first) {
    for (size_t i = first; i < self->cases->count; i++) {
        const tried_case *one = &self->cases->items[i];
        memo_add(&self->known, one->signature);
        if (one->entry.length)
            self->parents[self->parent_count++] = one;
    }
}

static bool are_one_pattern(const pattern *first, const pattern *second) {
    return first->count == second->count &&
           memcmp(first->conditions, second->conditions, first->count * sizeof(condition)) == 0;
}

static bool is_settled(const tried_cases *cases, const pattern *leader, int rounds_in_the_lead) {
    if (leader->count)
        return rounds_in_the_lead >= ROUNDS_TO_STAND && pattern_is_tested(cases, leader);
    return rounds_in_the_lead >= (cases->failures >= ENOUGH_FAILURES ? 1 : 3) * ROUNDS_WITH_NOTHING;
}

void refute_conditions(survey *runs, const tried_cases *cases, const refuting_job *job) {
    const problem_model *problem = cases->measures->problem;
    bool runs_programs =
        problem_program(problem, ROLE_GENERATOR) || problem_program(problem, ROLE_VALIDATOR);
    refutation self = {cases, job, runs_programs ? TRIES_WITH_A_PROGRAM : TRIES,
                       .parents = tl_allocate(cases->room + 1, sizeof(const tried_case *))};
    if (cases->finding.entry.length)
        self.parents[self.parent_count++] = &cases->finding;
    pattern leader = {0};
    size_t noted = 0;
    for (int round = 0, in_the_lead = 0; round < MOST_ROUNDS; round++) {
        pattern best = best_pattern(cases, false);
        in_the_lead = round && are_one_pattern(&best, &leader) ? in_the_lead + 1 : 0;
        leader = best;
        note_cases(&self, noted);
        noted = cases->count;
        choose_targets(&self, &leader);
        survey_round next = {
            DRAWS_A_RUN * RUNS_A_ROUND, draw_case, take_case, &self, {RUNS_A_ROUND}};
        if (!self.target_count || is_settled(cases, &leader, in_the_lead) ||
            !survey_run(runs, next) || cases->count < noted + LEAST_NEW_A_ROUND)
            break;
    }
    free((void *)self.parents);
    memo_free(&self.known);
}
