// Builds a suite: fills a pool of candidates, has select.c choose, and makes sure of the answers.
#include "base/memory.h"
#include "base/random.h"
#include "judge/suite/select.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/memo.h"
#include "task/case_files.h"
#include "task/loading.h"

#include <ctype.h>

// A reference that answers nothing is not worth waiting for again and again.
enum { SKIPS_BEFORE_GIVING_UP = 3, SKIPS_FORGIVEN_A_CASE = 9 };

typedef struct {
    test_suite *suite;
    task_context context;
    task_cases cases; // In the order of the pool.
    candidate_pool pool;
    memo seen;
} builder;

static void add_number(number_list *list, size_t number) {
    list->items = tl_reallocate(list->items, list->count + 1, sizeof *list->items);
    list->items[list->count++] = (int)number;
}

static candidate describe(task_context *context, const task_case *item) {
    const task *problem = context->problem;
    candidate entry = {.is_landmark = item->purpose != NULL};
    for (size_t fault = 0; fault < problem->fault_count; fault++)
        if (problem->table->try_fault(context, fault, item) == TASK_REJECTED)
            add_number(&entry.catches, fault);
    uint8_t counters[TASK_FEATURES] = {0};
    if (problem->table->features)
        problem->table->features(context, item, counters);
    for (size_t i = 0; i < TASK_FEATURES; i++)
        if (counters[i])
            add_number(&entry.features, i);
    return entry;
}

static task_outcome answer_or_count(builder *state, task_case *item, answer_manner manner) {
    task_outcome outcome = task_answer(&state->context, item, manner);
    if (outcome == TASK_SKIPPED && state->suite->skipped++ == 0)
        text_set(&state->suite->first_skip, tl_text_span(&state->context.why));
    return outcome;
}

static void add_candidate(builder *state, const task_case *item) {
    candidate_pool *pool = &state->pool;
    pool->items = tl_reallocate(pool->items, pool->count + 1, sizeof *pool->items);
    pool->items[pool->count++] = describe(&state->context, item);
    task_cases_add(&state->cases, item);
}

// A case that was asked for is never left out in silence: if it is illegal or has no answer, that
// is an error.
static bool add_given(builder *state, char *const *paths) {
    task_cases given = {0};
    bool loaded = task_load_all(&state->context, paths, &given);
    for (size_t i = 0; i < given.count && loaded; i++) {
        task_case *item = &given.items[i];
        item->purpose = "given";
        loaded = item->answered || task_insist_on_answer(&state->context, item);
        if (loaded && memo_add(&state->seen, signature_of(tl_text_span(&item->input))))
            add_candidate(state, item);
    }
    task_cases_free(&given);
    return state->context.error.kind == TL_NO_ERROR;
}

// Returns whether the series goes on.
static bool offer(builder *state, case_draw draw) {
    task_case item = {0};
    task_outcome outcome = task_generate(&state->context, draw, &item);
    // Two files may hold one input, and each is to be judged under its own answer.
    bool is_new =
        outcome == TASK_DONE &&
        (memo_add(&state->seen, signature_of(tl_text_span(&item.input))) || item.answered);
    if (is_new && (outcome = answer_or_count(state, &item, ANSWER_QUICKLY)) == TASK_DONE)
        add_candidate(state, &item);
    task_case_free(&item);
    return (outcome == TASK_DONE || outcome == TASK_SKIPPED) && !interrupted();
}

static bool fill_pool(builder *state) {
    static const draw_series in_turn[] = {DRAW_TINY, DRAW_SMALL, DRAW_SMALL, DRAW_MEDIUM};
    const test_suite *suite = state->suite;
    for (uint64_t i = 0; offer(state, (case_draw){DRAW_LANDMARK, suite->seed, i}); i++)
        continue;
    size_t landmarks = state->pool.count, skipped_landmarks = suite->skipped;
    bool goes_on = suite->problem->generates && state->context.error.kind == TL_NO_ERROR;
    for (uint64_t i = 0; goes_on && i < suite->problem->pool_size; i++) {
        goes_on = offer(state, (case_draw){in_turn[i % COUNT_OF(in_turn)], suite->seed, i});
        size_t forgiven =
            SKIPS_BEFORE_GIVING_UP + SKIPS_FORGIVEN_A_CASE * (state->pool.count - landmarks);
        if (suite->skipped - skipped_landmarks > forgiven)
            return TL_FAIL(&state->context.error, TL_BAD_INPUT,
                           "nearly every generated case had to be skipped: %s",
                           tl_text_string(&state->context.why));
    }
    return state->context.error.kind == TL_NO_ERROR && !interrupted();
}

// A fixed case is named by its path.
static char *origin_of(const task_case *item) {
    return case_file_stem(path_last_part(tl_text_string(&item->name)));
}

static void name_case(task_case *item, size_t number, const task_fault *killed) {
    char *origin = origin_of(item);
    char *name = killed ? string_format("%03zu-kills-%s", number, killed->name)
                        : string_format("%03zu-%s-%.100s", number,
                                        item->purpose ? item->purpose : "variety", origin);
    free(origin);
    for (char *letter = name; *letter; letter++)
        if (!isalnum((unsigned char)*letter) && *letter != '_')
            *letter = '-';
    text_set(&item->name, string_span(name));
    free(name);
}

// Small cases go first, so that a program's first failure is one that can be read.
static void adopt_choice(builder *state) {
    test_suite *suite = state->suite;
    size_t count = 0;
    choice *chosen = select_cases(&state->pool, NO_FAULT, &count);
    task_cases view = {tl_allocate(count, sizeof(task_case)), count};
    for (size_t i = 0; i < count; i++)
        view.items[i] = state->cases.items[chosen[i].place];
    size_t *order = task_cases_by_size(&view);
    for (size_t i = 0; i < count && state->context.error.kind == TL_NO_ERROR && !interrupted();
         i++) {
        choice next = chosen[order[i]];
        task_case *item = &state->cases.items[next.place];
        if (answer_or_count(state, item, ANSWER_SURELY) != TASK_DONE)
            continue;
        name_case(item, suite->cases.count + 1,
                  next.fault == NO_FAULT ? NULL : &suite->problem->faults[next.fault]);
        task_cases_add(&suite->cases, item);
    }
    free(order);
    free(view.items);
    free(chosen);
}

bool suite_build(test_suite *suite, const task *problem, uint64_t seed, char *const *given,
                 tl_error *error) {
    *suite = (test_suite){.problem = problem,
                          .seed = seed,
                          .caught_when_left_out = tl_allocate(problem->fault_count, sizeof(bool))};
    builder state = {
        .suite = suite, .context = task_context_open(problem), .pool.problem = problem};
    if (add_given(&state, given) && fill_pool(&state)) {
        adopt_choice(&state);
        for (size_t fault = 0; fault < problem->fault_count; fault++)
            suite->caught_when_left_out[fault] = caught_when_left_out(&state.pool, (int)fault);
    }
    if (suite->cases.count == 0)
        tl_error_set(&state.context.error, TL_BAD_INPUT, "no case has an answer: %s",
                     tl_text_string(&suite->first_skip));
    for (size_t i = 0; i < state.pool.count; i++) {
        free(state.pool.items[i].catches.items);
        free(state.pool.items[i].features.items);
    }
    free(state.pool.items);
    memo_free(&state.seen);
    task_cases_free(&state.cases);
    return task_context_close(&state.context, error) && !interrupted();
}
