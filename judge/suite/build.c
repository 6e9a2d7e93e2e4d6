// Builds a suite: fills a pool of candidates, has select.c choose, and makes sure of the answers.
#include "base/characters.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "judge/suite/branches.h"
#include "judge/suite/mutants.h"
#include "judge/suite/pool.h"
#include "judge/suite/rejected.h"
#include "problem/tests/case_files.h"
#include "problem/tests/samples.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool goes_well(const pool_builder *state) {
    return state->context.error.kind == TL_NO_ERROR && !interrupted();
}

static void announce(const suite_recipe *recipe, const char *stage) {
    if (recipe->announce)
        recipe->announce(stage);
}

// Small cases go first, so that a program's first failure is one that can be read.
static choice *choose_by_size(const pool_builder *state, size_t *count) {
    choice *chosen = select_cases(&state->pool, count),
           *sorted = tl_allocate(*count, sizeof *sorted);
    test_cases view = {tl_allocate(*count, sizeof(test_case)), *count};
    for (size_t i = 0; i < *count; i++)
        view.items[i] = state->cases.items[chosen[i].place];
    g_autofree size_t *order = test_cases_by_size(&view);
    for (size_t i = 0; i < *count; i++)
        sorted[i] = chosen[order[i]];
    free(view.items);
    free(chosen);
    return sorted;
}

static void add_rejecting_case(pool_builder *state, const suite_recipe *recipe,
                               rejected_program *entry) {
    size_t count = 0;
    g_autofree choice *chosen = choose_by_size(state, &count);
    test_cases at_hand = {tl_allocate(count, sizeof(test_case)), count}, found = {0};
    for (size_t i = 0; i < count; i++)
        at_hand.items[i] = state->cases.items[chosen[i].place];
    announce(recipe, entry->path);
    rejected_find_case(entry, state->context.problem, recipe, &at_hand, &found,
                       &state->context.error);
    if (found.count) {
        text_set(&found.items->name, string_span(entry->path));
        found.items->purpose = NULL;
        pool_require(state, found.items, "rejects");
    }
    test_cases_free(&found);
    free(at_hand.items);
}

static bool has_room(pool_builder *state) {
    size_t required = 0, size = state->pool.size;
    for (size_t i = 0; i < state->pool.count; i++)
        required += state->pool.items[i].is_required;
    return size == 0 || required <= size ||
           TL_FAIL(&state->context.error, TL_BAD_INPUT,
                   "--count %zu is too small: --case and the rejected programs need %zu cases",
                   size, required);
}

static char *label_of(const candidate_pool *pool, const test_case *item, int target) {
    if (target != NO_TARGET && (size_t)target < first_mutant(pool))
        return string_format("kills-%s", pool->problem->faults[target].name);
    const char *purpose = item->purpose ? item->purpose : "variety";
    if (target != NO_TARGET)
        purpose = (size_t)target < first_edge(pool) ? "mutants" : "coverage";
    // A fixed case is named by its path.
    g_autofree char *origin = case_file_stem(path_last_part(tl_text_string(&item->name)));
    return string_format("%s-%.*s", purpose, (int)tl_span_clip(string_span(origin), 100).length,
                         origin);
}

// A stored case is named by its path, which starts with the problem's folder as the user spelt it.
static bool is_stored_sample(const problem_model *problem, const test_case *item) {
    if (!problem->place || !item->purpose || strcmp(item->purpose, "fixed") != 0)
        return false;
    const char *path = tl_text_string(&item->name);
    bool is_inside = false;
    const char *slash = path;
    while (*path && !is_inside && (slash = strchr(slash + 1, '/'))) {
        g_autofree char *above = string_format("%.*s", (int)(slash - path), path),
                        *real = realpath(above, NULL);
        is_inside = real && strcmp(real, problem->place) == 0;
    }
    return is_inside && path_names_a_sample(slash + 1);
}

static void name_case(test_case *item, size_t number, size_t count, const char *label) {
    g_autofree char *name =
        string_format("%0*zu-%s", greater(snprintf(NULL, 0, "%zu", count), 3), number, label);
    for (char *letter = name; *letter; letter++)
        if (!isalnum((unsigned char)*letter) && *letter != '_')
            *letter = '-';
    text_set(&item->name, string_span(name));
}

// A case with no sure answer leaves the pool, so that another is chosen in its place.
static bool answers_are_sure(pool_builder *state, const choice *chosen, size_t count, bool *sure) {
    bool all = true;
    for (size_t i = 0; i < count && goes_well(state); i++) {
        size_t place = chosen[i].place;
        if (!sure[place])
            sure[place] = pool_confirm(state, place);
        state->pool.items[place].is_barred = !sure[place];
        all &= sure[place];
    }
    return all;
}

static void count_targets(const candidate_pool *pool, const choice *chosen, size_t count,
                          test_suite *suite) {
    g_autofree bool *caught = tl_allocate(first_edge(pool) + pool->edge_count, sizeof *caught);
    for (size_t i = 0; i < count; i++) {
        const number_list *catches = &pool->items[chosen[i].place].catches;
        for (size_t j = 0; j < catches->count; j++)
            caught[catches->items[j]] = true;
    }
    for (size_t i = 0; i < pool->mutant_count; i++)
        suite->mutants.caught += caught[first_mutant(pool) + i];
    for (size_t i = 0; i < pool->edge_count; i++)
        suite->edges.covered += caught[first_edge(pool) + i];
    suite->edges.reached = pool->edge_count;
}

static void adopt_choice(pool_builder *state) {
    test_suite *suite = state->suite;
    g_autofree bool *sure = tl_allocate(state->pool.count, sizeof *sure);
    size_t count = 0;
    choice *chosen = choose_by_size(state, &count);
    while (!answers_are_sure(state, chosen, count, sure) && goes_well(state)) {
        free(chosen);
        chosen = choose_by_size(state, &count);
    }
    for (size_t i = 0; i < count && goes_well(state); i++) {
        test_case *item = test_cases_add(&suite->cases, &state->cases.items[chosen[i].place]);
        g_autofree char *label = label_of(&state->pool, item, chosen[i].target);
        item->is_sample = is_stored_sample(suite->problem, item);
        name_case(item, i + 1, count, label);
    }
    count_targets(&state->pool, chosen, count, suite);
    for (size_t fault = 0; fault < suite->problem->fault_count; fault++)
        suite->caught_when_left_out[fault] = caught_when_left_out(&state->pool, (int)fault);
    free(chosen);
}

static bool gather(pool_builder *state, const suite_recipe *recipe) {
    if (!pool_fill(state, recipe) || !has_room(state) ||
        !suite_require_sound_judging(&state->context, &state->cases))
        return false;
    for (size_t i = 0; recipe->rejected && i < recipe->rejected->paths.count && goes_well(state);
         i++)
        add_rejecting_case(state, recipe, &recipe->rejected->items[i]);
    if (!goes_well(state) || !has_room(state))
        return false;
    if (recipe->studies_references && state->context.problem->references.count) {
        announce(recipe, C_("stage", "mutants"));
        mutants_add_targets(&state->pool, &state->cases, recipe, &state->suite->mutants);
        announce(recipe, C_("stage", "branches"));
        state->suite->edges.ran_out_of_time =
            !branches_add_targets(&state->pool, &state->cases, recipe->mutating.seconds / 2);
    }
    return goes_well(state);
}

bool suite_build(test_suite *suite, const problem_model *problem, const suite_recipe *recipe,
                 tl_error *error) {
    *suite = (test_suite){.problem = problem,
                          .seed = recipe->seed,
                          .caught_when_left_out = tl_allocate(problem->fault_count, sizeof(bool))};
    pool_builder state = {.suite = suite,
                          .context = problem_context_open(problem),
                          .pool = {.problem = problem, .size = recipe->size}};
    if (gather(&state, recipe))
        adopt_choice(&state);
    if (suite->cases.count == 0 && goes_well(&state))
        tl_error_set(&state.context.error, TL_BAD_INPUT, "no case has an answer: %s",
                     tl_text_string(&suite->first_skip));
    return pool_close(&state, error) && !interrupted();
}
