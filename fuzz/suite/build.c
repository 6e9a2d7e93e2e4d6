// Builds a suite: fills a pool of candidates, has select.c choose, and has the solvers agree.
//
// The pool owes nothing to the catalogue of faults (corpus/*/hard is not in it), so building the
// suite again without one fault is a fair test of how well it catches mistakes that nobody listed.
#include "base/memory.h"
#include "fuzz/generate.h"
#include "fuzz/panel.h"
#include "fuzz/suite/select.h"
#include "system/files.h"

enum {
    GENERATED = 6000,
    PLAIN_ONES = 8,
    RECORDS = 3,
    TRIES_AT_FULL_SIZE = 2,
    ROOM = GENERATED + 200
};

typedef struct {
    const puzzle *subject;
    fault_bench bench;
    case_list cases;
    candidate entries[ROOM];
    uint64_t signatures[ROOM];
} candidate_pool;

static void offer(candidate_pool *pool, const void *input, const char *origin,
                  const char *purpose) {
    const tl_problem *problem = pool->subject->problem;
    uint64_t signature = case_signature(problem, input);
    for (size_t i = 0; i < pool->cases.count; i++)
        if (pool->signatures[i] == signature)
            return;
    tl_answer expected;
    candidate entry = {.origin = origin,
                       .purpose = purpose,
                       .catches = fault_bench_try(&pool->bench, input, &expected)};
    uint8_t features[FEATURE_COUNT] = {0};
    pool->subject->lab->note_features(input, &expected, features);
    for (int i = 0; i < FEATURE_COUNT && entry.feature_count < MOST_FEATURES_KEPT; i++)
        if (features[i])
            entry.features[entry.feature_count++] = (uint16_t)i;
    pool->signatures[pool->cases.count] = signature;
    pool->entries[pool->cases.count] = entry;
    cases_add(&pool->cases, problem, input);
}

// The least case is what is left when every shrink step is taken.
static void offer_smallest(candidate_pool *pool, uint64_t seed, void *input) {
    const puzzle *subject = pool->subject;
    void *simpler = tl_case_new(subject->problem);
    generate_in_tier(subject, seed, 0, TIER_TINY, input);
    step_outcome outcome = STEP_TAKEN;
    for (size_t step = 0; outcome != STEPS_ENDED; step = outcome == STEP_TAKEN ? 0 : step + 1)
        if ((outcome = subject->lab->shrink(input, step, simpler)) == STEP_TAKEN)
            tl_case_copy(subject->problem, input, simpler);
    free(simpler);
    offer(pool, input, "smallest", "boundary");
}

static void offer_fixed_cases(candidate_pool *pool, uint64_t seed, void *input) {
    const puzzle *subject = pool->subject;
    offer_smallest(pool, seed, input);
    dice random = dice_for(seed, UINT64_MAX);
    for (int i = 0; i <= PLAIN_ONES; i++) {
        case_request request = {.problem = subject->problem,
                                .tier =
                                    i < PLAIN_ONES ? (size_tier)(TIER_SMALL + i % 2) : TIER_FULL};
        if (subject->lab->families->make(&request, &random, input))
            offer(pool, input, subject->lab->families->name, i < PLAIN_ONES ? "plain" : "largest");
    }
    for (const case_family *family = subject->lab->families; family->name; family++) {
        case_plan plan = {.subject = subject, .seed = seed, .family = family};
        tl_error none_found = {0};
        for (uint64_t i = 0; family->use == AT_FULL_SIZE && i < TRIES_AT_FULL_SIZE; i++)
            if (generate_case(&plan, i, input, &none_found))
                offer(pool, input, family->name, "largest");
    }
    case_list records = {0};
    cases_add_corpus(&records, subject, "records");
    for (size_t i = records.count > RECORDS ? records.count - RECORDS : 0; i < records.count; i++)
        offer(pool, records.items[i], "record", "deepest");
    cases_free(&records);
}

static fault_set caught_when_left_out(const candidate_pool *pool, const solver_list *faults) {
    fault_set caught = 0;
    for (size_t fault = 0; fault < faults->count; fault++) {
        choice chosen[MOST_SUITE_CASES];
        fault_set bit = 1ULL << fault;
        size_t count = select_cases(pool->entries, pool->cases.count, faults, ~bit, chosen);
        for (size_t i = 0; i < count; i++)
            caught |= pool->entries[chosen[i].place].catches & bit;
    }
    return caught;
}

static char *name_of(const test_suite *suite, const candidate *entry, int fault) {
    size_t number = suite->cases.count + 1;
    if (fault >= 0)
        return string_format("%03zu-kills-%s", number, suite->faults.solvers[fault]->name);
    return string_format("%03zu-%s-%s", number, entry->purpose ? entry->purpose : "variety",
                         entry->origin);
}

// Small cases go first, so that a program's first failure is one that can be read.
static void adopt_choice(test_suite *suite, const candidate_pool *pool) {
    choice chosen[MOST_SUITE_CASES];
    void *inputs[MOST_SUITE_CASES];
    size_t count = select_cases(pool->entries, pool->cases.count, &suite->faults, ~0ULL, chosen);
    for (size_t i = 0; i < count; i++)
        inputs[i] = pool->cases.items[chosen[i].place];
    size_t *order = cases_by_weight(&(case_list){inputs, count}, suite->subject->problem);
    for (size_t i = 0; i < count; i++) {
        const candidate *entry = &pool->entries[chosen[order[i]].place];
        suite_add(suite, inputs[order[i]], name_of(suite, entry, chosen[order[i]].fault),
                  entry->catches);
    }
    free(order);
}

static bool solvers_agree_on(const test_suite *suite, tl_error *error) {
    solver_list solvers = solvers_fit(suite->subject);
    solver_panel panel;
    panel_open(&panel, suite->subject, &solvers);
    for (size_t i = 0; i < suite->cases.count; i++) {
        panel_solve(&panel, (const void *const *)&suite->cases.items[i], 1);
        if (panel_compare(&panel, suite->cases.items[i], 0).kind != NO_DISPUTE)
            tl_error_set(error, TL_FAILURE,
                         "the solvers do not agree on case %s; run `tiltlab check %s`",
                         suite->names.items[i], suite->subject->problem->id);
    }
    panel_close(&panel);
    return error->kind == TL_NO_ERROR;
}

bool suite_build(test_suite *suite, const puzzle *subject, uint64_t seed, tl_error *error) {
    *suite = (test_suite){.subject = subject, .faults = faults_fit(subject), .seed = seed};
    candidate_pool *pool = tl_allocate(1, sizeof *pool);
    pool->subject = subject;
    fault_bench_open(&pool->bench, suite);
    void *input = tl_case_new(subject->problem);
    offer_fixed_cases(pool, seed, input);
    for (uint64_t i = 0; i < GENERATED; i++) {
        static const size_tier tiers[] = {TIER_TINY, TIER_SMALL, TIER_SMALL, TIER_MEDIUM};
        offer(pool, input,
              generate_in_tier(subject, seed, i, tiers[i % COUNT_OF(tiers)], input)->name, NULL);
    }
    adopt_choice(suite, pool);
    suite->caught_when_left_out = caught_when_left_out(pool, &suite->faults);
    free(input);
    fault_bench_close(&pool->bench);
    cases_free(&pool->cases);
    free(pool);
    return solvers_agree_on(suite, error);
}
