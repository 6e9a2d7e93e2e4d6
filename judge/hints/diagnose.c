// Probes in rounds. Single faults are suspected first, and pairs once every single one is cleared.
#include "judge/hints/diagnose.h"

#include "base/numbers.h"
#include "base/translation.h"
#include "judge/hints/probing.h"
#include "system/clock.h"

#include <stdlib.h>

enum {
    FIRST_PROBES = 12,  // Enough to clear everybody, for most programs.
    PLAIN_PROBES = 100, // Beside the fixed cases, which hold a killer of every fault.
    PROBES_A_ROUND = 48,
    ERRING_PROBES = 24,
    DRAWS_A_ROUND = 3000,
    MOST_TELLING_ROUNDS = 4,
};
static const double WEIGHING_SHARE = 0.1; // Of the time, kept for weighing the last probes.

typedef struct {
    prober probes;
    suspects list;
    bool paired;
    double deadline;
} inquiry;

// Returns whether anything is still suspected.
static bool weigh(inquiry *state) {
    problem_context *context = &state->probes.tester->context;
    bool in_time = suspects_weigh(&state->list, context, &state->probes.known, state->deadline);
    if (in_time && !state->list.count && !state->paired && !state->probes.found->item.large) {
        free(state->list.items);
        state->list = suspects_paired(context->problem);
        state->paired = true;
        in_time = suspects_weigh(&state->list, context, &state->probes.known, state->deadline);
    }
    if (!in_time)
        state->list.count = 0;
    return state->list.count > 0 || state->probes.misreading;
}

static bool same_faults(const fault_combination *first, const fault_combination *second) {
    bool same = first->count == second->count;
    for (size_t i = 0; i < first->count && same; i++)
        same = first->choices[i].fault == second->choices[i].fault;
    return same;
}

// The best suspect, the best way of each other combination of faults, and then other ways of the
// best.
static size_t choose_watched(const suspects *list, suspect watched[MOST_WATCHED]) {
    size_t count = 0;
    for (size_t i = 0; i < list->count && count < MOST_WATCHED / 2; i++) {
        bool is_new = true;
        for (size_t j = 0; j < count; j++)
            is_new &= !same_faults(&watched[j].combination, &list->items[i].combination);
        if (is_new)
            watched[count++] = list->items[i];
    }
    for (size_t i = 1; i < list->count && count < MOST_WATCHED; i++)
        if (same_faults(&list->items[0].combination, &list->items[i].combination))
            watched[count++] = list->items[i];
    return count;
}

// Asks for cases on which the best suspect errs, and for those that part it from its rivals. One of
// a pair that errs less often than the other is watched through the other alone.
static bool probe_suspects(inquiry *state) {
    suspect watched[MOST_WATCHED];
    size_t count = choose_watched(&state->list, watched);
    if (state->paired) {
        count = (size_t)lesser((int)count, MOST_WATCHED - 2);
        for (size_t i = 0; i < 2; i++)
            watched[count++] = (suspect){{1, {watched[0].combination.choices[i]}}};
    }
    return prober_run(&state->probes,
                      (probe_round){DRAWS_A_ROUND, 0, ERRING_PROBES, watched, count});
}

static bool is_convicted(inquiry *state) {
    return state->list.count &&
           suspect_is_convicted(state->list.items, &state->probes.tester->context,
                                &state->probes.known);
}

// Returns whether the suspects were put to the test, as opposed to the time running out before
// that.
static bool investigate(inquiry *state) {
    const problem_model *problem = state->probes.tester->context.problem;
    bool hangs = state->probes.found->result.verdict == TIME_LIMIT;
    int plain = hangs ? FIRST_PROBES + PROBES_A_ROUND
                      : PLAIN_PROBES + (int)problem->fixed_count + (int)problem->fixed_count / 2;
    for (int done = 0, next = FIRST_PROBES; done < plain; done += next, next = PROBES_A_ROUND) {
        if (!weigh(state))
            return false;
        if (state->probes.misreading && rewrite_is_convicted(&state->probes.known))
            return true;
        if (!prober_run(&state->probes, (probe_round){DRAWS_A_ROUND, next}))
            return weigh(state) && done >= PROBES_A_ROUND;
    }
    for (int round = 0; round < MOST_TELLING_ROUNDS && weigh(state) && state->list.count; round++) {
        fault_combination best = state->list.items[0].combination;
        bool has_time = probe_suspects(state);
        if (!weigh(state) || !has_time ||
            (is_convicted(state) && same_faults(&best, &state->list.items[0].combination)))
            break;
    }
    return true;
}

static named_fault name_of(const problem_model *problem, fault_choice choice) {
    const problem_fault *fault = &problem->faults[choice.fault];
    return (named_fault){fault, fault->way_words ? fault->way_words[choice.way] : NULL};
}

// Whether the evidence hardly favours the best suspect over this one, which is as plain.
static bool is_rival(const suspect *best, const suspect *other) {
    return other->misses <= best->misses + best->misses / 4 &&
           combination_intricacy(&other->combination) <= combination_intricacy(&best->combination);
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

static diagnosis conclude(inquiry *state) {
    const problem_model *problem = state->probes.tester->context.problem;
    if (state->probes.misreading && rewrite_is_convicted(&state->probes.known))
        return (diagnosis){1, {{state->probes.misreading}}};
    if (!is_convicted(state))
        return (diagnosis){0};
    const suspect *best = state->list.items;
    diagnosis hint = {.count = best->combination.count};
    for (size_t i = 0; i < hint.count; i++)
        hint.named[i] = name_of(problem, best->combination.choices[i]);
    for (const suspect *other = best + 1; other < best + state->list.count && hint.count; other++) {
        if (is_rival(best, other) && state->paired)
            narrow_pair(&hint, problem, &other->combination);
        else if (is_rival(best, other))
            widen_single(&hint, name_of(problem, other->combination.choices[0]));
    }
    hint.together = state->paired && hint.count > 1;
    if (hint.count == best->combination.count)
        hint.combination = best->combination;
    return hint;
}

diagnosis diagnose(program_tester *tester, const failure *found, trial_manner manner, int jobs,
                   double seconds) {
    const problem_model *problem = tester->context.problem;
    if (!problem->fault_count)
        return (diagnosis){0};
    double deadline = clock_seconds() + seconds;
    inquiry state = {{tester, found, manner, greater(jobs, 1), deadline - WEIGHING_SHARE * seconds},
                     suspects_single(problem),
                     .deadline = deadline};
    prober_start(&state.probes);
    diagnosis hint = investigate(&state) ? conclude(&state) : (diagnosis){0};
    prober_close(&state.probes);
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
