#include "fuzz/hint.h"

#include "base/memory.h"
#include "base/translation.h"
#include "fuzz/cases.h"
#include "fuzz/generate.h"
#include "fuzz/guard/guarded.h"
#include "fuzz/ways.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <string.h>

enum { FRESH_CASES = 3000, RELATIVES = 400, SEED = 1 };
enum { LEAST_FAILURES = 8, LEAST_PASSES = 100, LEAST_VARIETY = 3 };
static const double MOST_SECONDS = 3, PATIENCE = 0.5;

// A fault, made in one of its ways, that has given the solver's answer wherever that was wrong.
typedef struct {
    const known_fault *fault;
    int way;
    int false_alarms; // Cases that the solver got right, and it did not.
} suspect;

typedef struct {
    const builtin_problem *builtin;
    tl_call solver, model;
    GArray *suspects;
    GHashTable *tried, *wrong_values, *right_values;
    case_list failed;
    int passes;
    double deadline;
    bool is_cut_short;
} hint_search;

// Which of several right routes is taken says nothing, but a wrong route must be the same.
static bool gives(const tl_answer *model, const tl_answer *got, const tl_answer *right) {
    size_t size = (size_t)got->count * sizeof(int);
    bool only_route_is_wrong =
        got->count == right->count && memcmp(got->values, right->values, size) == 0;
    return model->count == got->count && memcmp(model->values, got->values, size) == 0 &&
           (!only_route_is_wrong || strcmp(model->route, got->route) == 0);
}

// Otherwise the solver's wrong answers are too varied to be the suspect's by chance.
static bool is_too_eager(const hint_search *search, const suspect *held) {
    bool answers_vary = g_hash_table_size(search->wrong_values) >= LEAST_VARIETY;
    return held->false_alarms > (answers_vary ? (int)search->failed.count / 4 : 0);
}

static void weigh(hint_search *search, const void *input, const tl_answer *got,
                  const tl_answer *right, bool passed) {
    for (guint i = search->suspects->len; i-- > 0;) {
        suspect *held = &g_array_index(search->suspects, suspect, i);
        mistake_set mistakes = mistake_alone(held->fault->solver.variant, held->way);
        tl_answer model;
        search->builtin->lab->solve_mistakenly(&search->model, &mistakes, input, &model);
        if (passed)
            held->false_alarms += !tl_answer_agrees(search->builtin->problem, input, right, &model);
        if (passed ? held->false_alarms > FRESH_CASES / 50 : !gives(&model, got, right))
            g_array_remove_index(search->suspects, i);
    }
}

static bool is_new(GHashTable *seen, uint64_t key) {
    return g_hash_table_add(seen, g_memdup2(&key, sizeof key));
}

static bool goes_on(hint_search *search) {
    search->is_cut_short |= clock_seconds() > search->deadline;
    return search->suspects->len && !search->is_cut_short && !interrupted();
}

static void try_case(hint_search *search, const void *input) {
    const tl_problem *problem = search->builtin->problem;
    if (!goes_on(search) || case_is_large(problem, input) ||
        tl_solver_declines(search->model.solver, input) ||
        !is_new(search->tried, case_signature(problem, input)))
        return;
    tl_answer got, right;
    tl_solve(&search->solver, input, &got);
    if (got.count <= 0)
        return;
    tl_solve_once(problem, input, &right);
    bool passed = tl_answer_agrees(problem, input, &right, &got);
    is_new(passed ? search->right_values : search->wrong_values, (uint64_t)got.values[0]);
    search->passes += passed;
    if (!passed)
        cases_add(&search->failed, problem, input);
    weigh(search, input, &got, &right, passed);
}

// The known cases hold one that every fault errs on. Returns whether all of them were tried.
static bool try_cases(hint_search *search, const void *input) {
    const builtin_problem *builtin = search->builtin;
    g_autofree void *next = tl_case_new(builtin->problem);
    g_auto(case_list) known = {0};
    try_case(search, input);
    if (!search->failed.count || !cases_add_known(&known, builtin, &(tl_error){0}))
        return false;
    for (size_t i = 0; i < known.count; i++)
        try_case(search, known.items[i]);
    if (!goes_on(search))
        return false;
    for (uint64_t i = 0; i < RELATIVES && goes_on(search); i++) {
        const void *model = search->failed.items[i % search->failed.count];
        dice random = dice_for(SEED, i);
        int way = roll_between(&random, 0, builtin->lab->symmetry_count);
        if (way)
            builtin->lab->transform(model, way, next);
        else
            tl_case_copy(builtin->problem, next, model);
        builtin->lab->mutate(next, &random);
        try_case(search, next);
    }
    for (uint64_t i = 0; i < FRESH_CASES && goes_on(search); i++) {
        generate_in_tier(builtin, SEED, i, (size_tier)(i % TIER_FULL), next);
        try_case(search, next);
    }
    return !interrupted();
}

static void write_suspect(const suspect *held, bool is_only_way, tl_text *out) {
    g_autofree char *where = is_only_way ? way_describe(held->fault, held->way) : NULL;
    tl_text_format(out, "%s%s%s.\n%s", _(held->fault->solver.summary), where ? ", " : "",
                   where ? where : "", _(held->fault->advice));
}

// Two faults that fit equally well are both named. With a third there is no hint.
static void conclude(const hint_search *search, tl_text *out) {
    const suspect *all = (const suspect *)search->suspects->data, *named[3];
    int fewest = INT_MAX, ways[3] = {0};
    size_t count = 0;
    for (size_t i = 0; i < search->suspects->len; i++)
        fewest = MIN(fewest, all[i].false_alarms);
    for (size_t i = 0; i < search->suspects->len && count < 3; i++) {
        if (all[i].false_alarms > fewest || is_too_eager(search, &all[i]))
            continue;
        if (count == 0 || named[count - 1]->fault != all[i].fault)
            named[count++] = &all[i];
        ways[count - 1]++;
    }
    for (size_t i = 0; i < count && count < 3; i++) {
        tl_text_add(out, i ? _("\nOr, with the same effect: ") : "");
        write_suspect(named[i], ways[i] == 1, out);
    }
}

static GHashTable *set_new(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, free, NULL);
}

void hint_write(const builtin_problem *builtin, const tl_solver *solver, const void *input,
                tl_text *out) {
    solver_list faults = faults_fit(builtin);
    g_autoptr(GArray) suspects = g_array_new(false, false, sizeof(suspect));
    for (size_t i = 0; i < faults.count; i++) {
        const known_fault *fault = (const known_fault *)faults.solvers[i];
        for (int way = 0; way < greater(fault->ways, 1) && !fault->rewrite; way++)
            g_array_append_vals(suspects, &(suspect){fault, way}, 1);
    }
    g_autoptr(GHashTable) tried = set_new(), wrong = set_new(), right = set_new();
    // All the faults of a problem need the same scratch memory.
    hint_search search = {builtin,
                          tl_call_open(builtin->problem, solver),
                          tl_call_open(builtin->problem, faults.solvers[0]),
                          suspects,
                          tried,
                          wrong,
                          right,
                          .deadline = clock_seconds() + MOST_SECONDS};
    guard_of(&search.solver)->patience = PATIENCE;
    // One that always says the same would fit whichever fault says that most.
    if (try_cases(&search, input) && search.failed.count >= LEAST_FAILURES &&
        search.passes >= LEAST_PASSES &&
        (g_hash_table_size(right) > 1 || g_hash_table_size(wrong) > 1))
        conclude(&search, out);
    cases_free(&search.failed);
    guard_stop(&search.solver);
    tl_call_close(&search.solver);
    tl_call_close(&search.model);
    solvers_free(&faults);
}
