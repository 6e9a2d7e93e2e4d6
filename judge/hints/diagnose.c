// Runs cases in rounds. Single faults are tried first, and pairs once every single one is ruled
// out.
#include "judge/hints/diagnose.h"

#include "base/memory.h"
#include "base/translation.h"
#include "judge/hints/hypotheses.h"

enum {
    FIRST_RUNS = 12,  // Enough to rule out every fault, for most programs.
    PLAIN_RUNS = 100, // Beside the fixed cases, which hold a killer of every fault.
    RUNS_A_ROUND = 48,
    RUNS_FOR_THE_BEST = 24,
    RUNS_FOR_A_RIVAL = 4,
    DRAWS_A_ROUND = 3000,
    MOST_TELLING_ROUNDS = 4,
    MOST_HANGS_A_ROUND = 6,
};
enum { DRAWING_SEED = 1, RELATIVES = 7, MOST_COMPARED = 12 };

typedef struct {
    survey *runs;
    const failure *found;
    known_runs known;
    hypotheses list;
    bool paired;
    double weighing_deadline;        // Later than the survey's, so that its last runs still count.
    const problem_fault *misreading; // While the program has passed every case that it rewrote.

    // For the round in hand.
    hypothesis compared[MOST_COMPARED];
    size_t compared_count;
    int hangs;
} hint_search;

// Where the rewrite changes nothing, the outcome is the one that is known.
static bool passes_rewritten(const hint_search *state, program_tester *tester,
                             const problem_fault *fault, const test_case *item,
                             const trial *as_it_is) {
    g_auto(tl_text) text = {0};
    fault->rewrite(tl_text_span(&item->input), &text);
    tl_span fed = tl_text_span(&text);
    if (tl_span_equal(fed, tl_text_span(&item->input)))
        return as_it_is->outcome == TRIAL_PASSED;
    trial_manner manner = state->runs->manner;
    manner.fed = &fed;
    manner.give_up_at = &state->runs->deadline;
    g_auto(trial) result = trial_run(tester, item, manner);
    return result.outcome == TRIAL_PASSED;
}

// Fresh cases, and among the first of them the finding's relatives and then the fixed ones.
static work_outcome draw_numbered(problem_context *context, const failure *found, uint64_t number,
                                  test_case *out) {
    static const draw_series in_turn[] = {DRAW_TINY, DRAW_SMALL, DRAW_MEDIUM, DRAW_SMALL};
    const problem_model *problem = context->problem;
    uint64_t special = number / 2;
    if (number % 2 && special < RELATIVES && !found->item.large && problem->source->relative &&
        problem->source->relative(context, &found->item, special, out) == WORK_DONE)
        return problem_answer(context, out, ANSWER_QUICKLY);
    if (number % 2 && special >= RELATIVES && special - RELATIVES < problem->fixed_count)
        return problem_draw(context, (case_draw){DRAW_FIXED, .index = special - RELATIVES}, out);
    return problem_draw(
        context, (case_draw){in_turn[special % COUNT_OF(in_turn)], DRAWING_SEED, number}, out);
}

static work_outcome draw_case(void *shared, surveyed_case *next) {
    const hint_search *state = shared;
    problem_context *context = &next->tester->context;
    test_case *out = &next->item;
    if (draw_numbered(context, state->found, next->number, out) != WORK_DONE ||
        tl_span_equal(tl_text_span(&out->input), tl_text_span(&state->found->item.input)))
        return WORK_SKIPPED;
    if (state->compared_count)
        next->kinds = hypotheses_told_apart(state->compared, state->compared_count, context, out);
    return WORK_DONE;
}

static bool take_case(void *shared, const surveyed_case *done) {
    hint_search *state = shared;
    bool hung = done->result.verdict == TIME_LIMIT;
    // A slow case says nothing of a wrong one.
    if (!hung || state->found->result.verdict == TIME_LIMIT) {
        if (state->misreading &&
            !passes_rewritten(state, done->tester, state->misreading, &done->item, &done->result))
            state->misreading = NULL;
        known_runs_add(&state->known, &done->item, &done->result);
    }
    return (state->hangs += hung) < MOST_HANGS_A_ROUND;
}

// Returns whether another round may follow.
static bool run_round(hint_search *state, int first_kind) {
    survey_round round = {DRAWS_A_ROUND, draw_case, take_case, state, {first_kind}};
    for (size_t i = 1; i < state->compared_count; i++)
        round.wanted[i] = RUNS_FOR_A_RIVAL;
    state->hangs = 0;
    return survey_run(state->runs, round);
}

// Returns whether anything is still possible.
static bool weigh(hint_search *state) {
    problem_context *context = &state->runs->testers->context;
    double deadline = state->weighing_deadline;
    bool in_time = hypotheses_weigh(&state->list, context, &state->known, deadline);
    if (in_time && !state->list.count && !state->paired && !state->found->item.large) {
        free(state->list.items);
        state->list = hypotheses_paired(context->problem);
        state->paired = true;
        in_time = hypotheses_weigh(&state->list, context, &state->known, deadline);
    }
    state->runs->ran_out_of_time |= !in_time;
    if (!in_time)
        state->list.count = 0;
    return state->list.count > 0 || state->misreading;
}

static bool same_faults(const fault_combination *first, const fault_combination *second) {
    bool same = first->count == second->count;
    for (size_t i = 0; i < first->count && same; i++)
        same = first->choices[i].fault == second->choices[i].fault;
    return same;
}

// The best hypothesis, the best way of each other fault combination, and then other ways of the
// best.
static size_t choose_compared(const hypotheses *list, hypothesis compared[MOST_COMPARED]) {
    size_t count = 0;
    for (size_t i = 0; i < list->count && count < MOST_COMPARED / 2; i++) {
        bool is_new = true;
        for (size_t j = 0; j < count; j++)
            is_new &= !same_faults(&compared[j].faults, &list->items[i].faults);
        if (is_new)
            compared[count++] = list->items[i];
    }
    for (size_t i = 1; i < list->count && count < MOST_COMPARED; i++)
        if (same_faults(&list->items[0].faults, &list->items[i].faults))
            compared[count++] = list->items[i];
    return count;
}

// Asks for cases on which the best hypothesis errs, and for those that part it from its rivals. One
// of a pair that errs less often than the other is tested through the other alone.
static bool run_telling_round(hint_search *state) {
    hypothesis *compared = state->compared;
    size_t count = choose_compared(&state->list, compared);
    if (state->paired) {
        count = MIN(count, MOST_COMPARED - 2);
        for (size_t i = 0; i < 2; i++)
            compared[count++] = (hypothesis){{1, {compared[0].faults.choices[i]}}};
    }
    state->compared_count = count;
    return run_round(state, RUNS_FOR_THE_BEST);
}

static bool is_established(hint_search *state) {
    return state->list.count &&
           hypothesis_is_established(state->list.items, &state->runs->testers->context,
                                     &state->known);
}

// Returns whether the hypotheses were put to the test before the runs were used up.
static bool test_hypotheses(hint_search *state, const problem_model *problem) {
    bool hangs = state->found->result.verdict == TIME_LIMIT;
    int plain = hangs ? FIRST_RUNS + RUNS_A_ROUND
                      : PLAIN_RUNS + (int)problem->fixed_count + (int)problem->fixed_count / 2;
    for (int done = 0, next = FIRST_RUNS; done < plain; done += next, next = RUNS_A_ROUND) {
        if (!weigh(state))
            return false;
        if (state->misreading && misreading_is_established(&state->known))
            return true;
        if (!run_round(state, next))
            return weigh(state) && done >= RUNS_A_ROUND;
    }
    for (int round = 0; round < MOST_TELLING_ROUNDS && weigh(state) && state->list.count; round++) {
        fault_combination best = state->list.items[0].faults;
        bool goes_on = run_telling_round(state);
        if (!weigh(state) || !goes_on ||
            (is_established(state) && same_faults(&best, &state->list.items[0].faults)))
            break;
    }
    return true;
}

static named_fault name_of(const problem_model *problem, fault_choice choice) {
    const problem_fault *fault = &problem->faults[choice.fault];
    return (named_fault){fault, fault->way_words ? fault->way_words[choice.way] : NULL};
}

// Whether the evidence hardly favours the best hypothesis over this one, which is as plain.
static bool is_rival(const hypothesis *best, const hypothesis *other) {
    return other->false_alarms <= best->false_alarms + best->false_alarms / 4 &&
           fault_combination_complexity(&other->faults) <=
               fault_combination_complexity(&best->faults);
}

// Of a pair, only what all its rivals share is named.
static void narrow_pair(diagnosis *hint, const problem_model *problem,
                        const fault_combination *rival) {
    size_t kept = 0;
    for (size_t i = 0; i < hint->count; i++) {
        for (size_t j = 0; j < rival->count; j++) {
            named_fault own = hint->named[i], theirs = name_of(problem, rival->choices[j]);
            if (own.fault == theirs.fault)
                hint->named[kept++] =
                    (named_fault){own.fault, own.where == theirs.where ? own.where : NULL};
        }
    }
    hint->count = kept;
}

// A second fault with the same effect is named beside the first. With a third there is no hint.
static void widen_single(diagnosis *hint, named_fault rival) {
    for (size_t i = 0; i < hint->count; i++) {
        if (hint->named[i].fault != rival.fault)
            continue;
        if (hint->named[i].where != rival.where)
            hint->named[i].where = NULL;
        return;
    }
    if (hint->count == 1)
        hint->named[hint->count++] = rival;
    else
        hint->count = 0;
}

static diagnosis conclude(hint_search *state, const problem_model *problem) {
    if (state->misreading && misreading_is_established(&state->known))
        return (diagnosis){1, {{state->misreading}}};
    if (!is_established(state))
        return (diagnosis){0};
    const hypothesis *best = state->list.items;
    diagnosis hint = {.count = best->faults.count};
    for (size_t i = 0; i < hint.count; i++)
        hint.named[i] = name_of(problem, best->faults.choices[i]);
    for (size_t i = 1; i < state->list.count && hint.count; i++) {
        if (is_rival(best, &best[i]) && state->paired)
            narrow_pair(&hint, problem, &best[i].faults);
        else if (is_rival(best, &best[i]))
            widen_single(&hint, name_of(problem, best[i].faults.choices[0]));
    }
    hint.together = state->paired && hint.count > 1;
    if (hint.count == best->faults.count)
        hint.combination = best->faults;
    return hint;
}

diagnosis diagnose(survey *runs, const failure *found, double seconds) {
    program_tester *tester = runs->testers;
    const problem_model *problem = tester->context.problem;
    survey_begin(runs, seconds);
    if (!problem->fault_count || !survey_may_go_on(runs))
        return (diagnosis){0};
    hint_search state = {runs, found, .list = hypotheses_single(problem),
                         .weighing_deadline = runs->deadline + seconds / 4};
    for (size_t i = 0; i < problem->fault_count && !state.misreading; i++)
        if (problem->faults[i].rewrite &&
            passes_rewritten(&state, tester, &problem->faults[i], &found->item, &found->result))
            state.misreading = &problem->faults[i];
    known_runs_add(&state.known, &found->item, &found->result);
    diagnosis hint = test_hypotheses(&state, problem) ? conclude(&state, problem) : (diagnosis){0};
    known_runs_free(&state.known);
    free(state.list.items);
    return tester->context.error.kind == TL_NO_ERROR ? hint : (diagnosis){0};
}

static void write_fault(const problem_fault *fault, const char *where, tl_text *out) {
    if (where)
        tl_text_format(out, "%s, %s.\n%s", fault->summary, where, fault->advice);
    else
        tl_text_format(out, "%s.\n%s", fault->summary, fault->advice);
}

void diagnosis_write(const diagnosis *hint, tl_text *out) {
    const char *alternative = _("\nOr, with the same effect: ");
    for (size_t i = 0; i < hint->count; i++) {
        const named_fault *named = &hint->named[i];
        if (i > 0)
            tl_text_add(out, hint->together ? _("\nAnd a second one: ") : alternative);
        write_fault(named->fault, named->where, out);
        if (named->fault->twin && named->fault->twin != hint->named[hint->count - 1 - i].fault) {
            tl_text_add(out, alternative);
            write_fault(named->fault->twin, named->where, out);
        }
    }
}
