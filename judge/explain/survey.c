#include "judge/explain/survey.h"

#include "base/memory.h"
#include "base/random.h"
#include "judge/explain/experiments.h"
#include "system/clock.h"
#include "system/workers.h"

#include <stdatomic.h>

enum { SURVEY_SEED = 3, MOST_DRAWS_A_ROUND = 12000, LONGEST_INPUT = 8000 };

typedef struct {
    const explain_job *job;
    const survey_round *round;
    program_tester *first_bench;
    atomic_int workers_begun;
    double deadline;

    pthread_mutex_t lock; // For the rest.
    survey *result;
    uint64_t end;
} surveying;

// A problem's generator is the best there is; built-in ones also have a mix of their families.
static case_draw draw_number(const problem_model *problem, uint64_t number) {
    if (!problem->generates)
        return (case_draw){DRAW_FIXED, .index = number};
    draw_series series = !problem->place && number % 2 ? DRAW_SEARCH : DRAW_SMALL;
    return (case_draw){series, SURVEY_SEED, problem->place ? number : number / 2, true};
}

static bool claim(surveying *state, uint64_t *number) {
    pthread_mutex_lock(&state->lock);
    bool goes_on = state->result->next_draw < state->end && clock_seconds() < state->deadline &&
                   !explain_is_called_off(state->job) &&
                   !state->round->has_enough(state->round->context, state->result);
    if (goes_on)
        *number = state->result->next_draw++;
    pthread_mutex_unlock(&state->lock);
    return goes_on;
}

static bool is_wanted(surveying *state, const test_case *item, const case_measures *measures) {
    pthread_mutex_lock(&state->lock);
    bool wanted = (!state->round->wants || state->round->wants(state->round->context, measures)) &&
                  memo_add(&state->result->seen, signature_of(tl_text_span(&item->input)));
    pthread_mutex_unlock(&state->lock);
    return wanted;
}

static void note(surveying *state, surveyed_case entry) {
    pthread_mutex_lock(&state->lock);
    survey *result = state->result;
    result->items = tl_reallocate(result->items, result->count + 1, sizeof entry);
    result->items[result->count++] = entry;
    result->failures += entry.failed;
    pthread_mutex_unlock(&state->lock);
}

static void try_case(surveying *state, program_tester *tester, const test_case *item) {
    case_measures measures = measures_of(&tester->context, item);
    if (!is_wanted(state, item, &measures))
        return;
    g_auto(trial) result = trial_run(tester, item, state->job->manner);
    miss how = {0};
    if (result.verdict == WRONG_ANSWER)
        how = miss_of(trial_output(&result), tl_text_span(&item->expected));
    if (result.outcome != TRIAL_BROKEN && !result.was_cut_off)
        note(state, (surveyed_case){measures, result.outcome == TRIAL_FAILED,
                                    signature_of(trial_output(&result)),
                                    signature_of(tl_text_span(&item->expected)), how});
}

static void work(void *shared) {
    surveying *state = shared;
    program_tester own, *tester = state->first_bench;
    if (state->workers_begun++) {
        tester = &own;
        tester_open(tester, state->job->problem, state->job->tested);
        tester->context.deadline = state->deadline;
    }
    g_auto(test_case) item = {0};
    work_outcome drawn = WORK_DONE;
    for (uint64_t number; drawn != WORK_REJECTED && tester->context.error.kind == TL_NO_ERROR &&
                          claim(state, &number);) {
        drawn = problem_draw(&tester->context, draw_number(state->job->problem, number), &item);
        if (drawn == WORK_DONE && !item.large && item.input.length <= LONGEST_INPUT)
            try_case(state, tester, &item);
    }
    if (tester == &own)
        tester_close(tester, &(tl_error){0});
}

void survey_take(const explain_job *job, program_tester *tester, const survey_round *round,
                 survey *result) {
    surveying state = {.job = job,
                       .round = round,
                       .first_bench = tester,
                       .deadline = clock_seconds() + round->seconds,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .result = result,
                       .end = result->next_draw + MOST_DRAWS_A_ROUND};
    workers_run(job->jobs, work, &state);
}

void survey_free(survey *result) {
    free(result->items);
    memo_free(&result->seen);
    *result = (survey){0};
}
