#include "judge/hints/probing.h"

#include "base/memory.h"
#include "base/random.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/workers.h"

#include <pthread.h>

enum { PROBE_SEED = 1, PROBES_A_RIVAL = 4, MOST_HANGS = 6, RELATIVES = 7 };

// What the threads of one round share. The lock guards this and the prober.
typedef struct {
    prober *state;
    probe_round round;
    uint64_t last_draw;
    int wanted[MOST_WATCHED]; // Probes for each of the watched.
    int seats, hangs;
    bool broken;
    pthread_mutex_t lock;
} shift;

// Where the rewrite changes nothing, the outcome is the one that is known.
static trial_outcome run_rewritten(program_tester *tester, trial_manner manner,
                                   const problem_fault *fault, const test_case *item,
                                   trial_outcome outcome) {
    g_auto(tl_text) text = {0};
    fault->rewrite(tl_text_span(&item->input), &text);
    tl_span fed = tl_text_span(&text);
    if (!tl_span_equal(fed, tl_text_span(&item->input))) {
        manner.fed = &fed;
        g_auto(trial) result = trial_run(tester, item, manner);
        outcome = result.outcome;
    }
    return outcome;
}

void prober_start(prober *state) {
    const problem_model *problem = state->tester->context.problem;
    const failure *found = state->found;
    state->called_off_at = state->manner.give_up_at;
    state->manner.give_up_at = &state->deadline;
    for (size_t i = 0; i < problem->fault_count && !state->misreading; i++)
        if (problem->faults[i].rewrite &&
            run_rewritten(state->tester, state->manner, &problem->faults[i], &found->item,
                          TRIAL_FAILED) == TRIAL_PASSED)
            state->misreading = &problem->faults[i];
    evidence_add(&state->known, &found->item, &found->result, state->misreading);
    memo_add(&state->seen, signature_of(tl_text_span(&found->item.input)));
    state->helpers = tl_allocate((size_t)state->jobs, sizeof *state->helpers);
}

// Fresh cases, and among the first of them the finding's relatives and then the fixed ones.
static work_outcome draw_probe(problem_context *context, const failure *found, uint64_t index,
                               test_case *out) {
    static const draw_series in_turn[] = {DRAW_TINY, DRAW_SMALL, DRAW_MEDIUM, DRAW_SMALL};
    const problem_model *problem = context->problem;
    uint64_t special = index / 2;
    if (index % 2 && special < RELATIVES && !found->item.large && problem->source->relative &&
        problem->source->relative(context, &found->item, special, out) == WORK_DONE)
        return problem_answer(context, out, ANSWER_QUICKLY);
    if (index % 2 && special >= RELATIVES && special - RELATIVES < problem->fixed_count)
        return problem_draw(context, (case_draw){DRAW_FIXED, .index = special - RELATIVES}, out);
    return problem_draw(context,
                        (case_draw){in_turn[special % COUNT_OF(in_turn)], PROBE_SEED, index}, out);
}

static bool has_time(const prober *state) {
    double now = clock_seconds();
    return now < state->deadline && (!state->called_off_at || now < *state->called_off_at) &&
           !interrupted();
}

static bool take_draw(shift *work, uint64_t *index) {
    pthread_mutex_lock(&work->lock);
    bool wanted = work->round.plain > 0;
    for (size_t i = 0; i < work->round.watched_count; i++)
        wanted |= work->wanted[i] > 0;
    wanted &= work->state->drawn < work->last_draw && !work->broken && work->hangs < MOST_HANGS &&
              has_time(work->state);
    if (wanted)
        *index = work->state->drawn++;
    pthread_mutex_unlock(&work->lock);
    return wanted;
}

// Whether the case is new and one of those that the round still wants.
static bool claim(shift *work, problem_context *context, const test_case *item) {
    bool errs[MOST_WATCHED] = {false};
    for (size_t i = 0; i < work->round.watched_count; i++)
        errs[i] = context->problem->catalogue->combination_errs(
            context, &work->round.watched[i].combination, item);
    uint64_t signature = signature_of(tl_text_span(&item->input));
    pthread_mutex_lock(&work->lock);
    bool wanted = false;
    if (!memo_find(&work->state->seen, signature, &(int64_t){0})) {
        wanted = work->round.plain-- > 0;
        for (size_t i = 0; i < work->round.watched_count; i++)
            if (i == 0 ? errs[0] : errs[i] != errs[0])
                wanted |= work->wanted[i]-- > 0;
    }
    if (wanted)
        memo_add(&work->state->seen, signature);
    pthread_mutex_unlock(&work->lock);
    return wanted;
}

static void run_probe(shift *work, program_tester *tester, const test_case *item,
                      const problem_fault *misreading) {
    prober *state = work->state;
    g_auto(trial) result = trial_run(tester, item, state->manner);
    bool hung = result.outcome == TRIAL_FAILED && result.verdict == TIME_LIMIT;
    // A slow case says nothing of a wrong one.
    bool counts = !hung || state->found->result.verdict == TIME_LIMIT;
    trial_outcome rewritten = TRIAL_FAILED;
    if (result.outcome != TRIAL_BROKEN && counts && misreading)
        rewritten = run_rewritten(tester, state->manner, misreading, item, result.outcome);
    bool broken = result.outcome == TRIAL_BROKEN || rewritten == TRIAL_BROKEN;
    pthread_mutex_lock(&work->lock);
    work->broken |= broken;
    work->hangs += hung;
    if (counts && !broken)
        evidence_add(&state->known, item, &result, rewritten == TRIAL_PASSED);
    pthread_mutex_unlock(&work->lock);
}

static program_tester *take_seat(shift *work) {
    pthread_mutex_lock(&work->lock);
    int seat = work->seats++;
    pthread_mutex_unlock(&work->lock);
    program_tester *first = work->state->tester,
                   *tester = seat ? &work->state->helpers[seat] : first;
    if (!tester->tested)
        tester_open(tester, first->context.problem, first->tested);
    return tester;
}

static void probe_on(void *shared) {
    shift *work = shared;
    program_tester *tester = take_seat(work);
    g_auto(test_case) item = {0};
    for (uint64_t index = 0; take_draw(work, &index);)
        if (draw_probe(&tester->context, work->state->found, index, &item) == WORK_DONE &&
            claim(work, &tester->context, &item))
            run_probe(work, tester, &item, work->state->misreading);
}

bool prober_run(prober *state, probe_round round) {
    shift work = {state, round, state->drawn + round.draws, .lock = PTHREAD_MUTEX_INITIALIZER};
    for (size_t i = 0; i < round.watched_count; i++)
        work.wanted[i] = i ? PROBES_A_RIVAL : round.erring;
    workers_run(state->jobs, probe_on, &work);
    for (size_t i = 0; i < state->known.count; i++)
        if (!state->known.probes[i].passes_rewritten)
            state->misreading = NULL;
    return !work.broken && has_time(state);
}

void prober_close(prober *state) {
    tl_error *error = &state->tester->context.error;
    for (int seat = 1; seat < state->jobs; seat++)
        if (state->helpers[seat].tested)
            tester_close(&state->helpers[seat],
                         error->kind == TL_NO_ERROR ? error : &(tl_error){0});
    free(state->helpers);
    memo_free(&state->seen);
    evidence_free(&state->known);
}
