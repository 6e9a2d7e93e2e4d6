// A fault fits when it gives the program's own wrong output on every case that the program fails.
// Real programs often fail on only some of a fault's cases, so the reverse is not required; but the
// fewer of them the program fails, the more it takes to rule out a coincidence.
#include "judge/diagnose.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "task/compare.h"

enum {
    MOST_DRAWS = 12000,
    PROBES_A_SUSPECT = 80,
    PLAIN_PROBES = 150,
    LEAST_FAILURES = 3,
    PROBE_SEED = 1
};
// The share of a fault's cases that the program must fail too.
static const double SHARE_IF_OUTPUTS_VARY = 0.2, SHARE_IF_ALL_ALIKE = 0.75;

typedef struct {
    bool errs;         // On the case in hand.
    bool fits;         // So far.
    int errors;        // Probes on which the fault errs,
    int shared_errors; // and the program with it.
} suspect;

typedef struct {
    tester *bench;
    const task *problem;
    suspect *suspects; // By fault.
    int failures;
    tl_text first_wrong;
    bool wrong_outputs_vary;
} evidence;

// Returns whether some suspect that still fits errs on the case and has not been probed enough.
static bool ask_suspects(evidence *known, const task_case *item) {
    bool telling = false;
    for (size_t i = 0; i < known->problem->fault_count; i++) {
        suspect *fault = &known->suspects[i];
        if (!fault->fits)
            continue;
        fault->errs =
            known->problem->table->try_fault(&known->bench->context, i, item) == TASK_REJECTED;
        telling |= fault->errs && fault->errors < PROBES_A_SUSPECT;
    }
    return telling;
}

// Returns whether any suspect still fits.
static bool weigh(evidence *known, const task_case *item, const trial *result) {
    bool failed = result->outcome == TRIAL_FAILED, any_fits = false;
    tl_span output = trial_output(result);
    for (size_t i = 0; i < known->problem->fault_count; i++) {
        suspect *fault = &known->suspects[i];
        if (!fault->fits)
            continue;
        fault->errors += fault->errs || failed;
        fault->shared_errors += failed;
        if (failed)
            fault->fits = known->problem->table->fault_explains(&known->bench->context, i, item,
                                                                result->verdict, output);
        any_fits |= fault->fits;
    }
    if (failed && known->failures++ == 0)
        text_set(&known->first_wrong, output);
    else if (failed)
        known->wrong_outputs_vary |=
            !tokens_agree(tl_text_span(&known->first_wrong), output, 0, NULL);
    return any_fits;
}

// Probe number `index`: a fixed case, a relative of the finding, or a fresh one.
static task_outcome draw_probe(const evidence *known, const failure *found, uint64_t index,
                               task_case *out) {
    static const draw_series in_turn[] = {DRAW_TINY, DRAW_SMALL, DRAW_MEDIUM};
    task_context *context = &known->bench->context;
    const task *problem = known->problem;
    if (index < problem->fixed_count)
        return task_draw(context, (case_draw){DRAW_FIXED, .index = index}, out);
    if (problem->table->mutate &&
        problem->table->mutate(context, &found->item, index - problem->fixed_count, out) ==
            TASK_DONE)
        return task_answer(context, out, ANSWER_QUICKLY);
    draw_series series = index % 4 ? DRAW_SMALL : in_turn[index / 4 % COUNT_OF(in_turn)];
    return task_draw(context, (case_draw){series, PROBE_SEED, index}, out);
}

// Some probes are taken whatever the suspects say, since a failure there clears them all.
static bool is_plain_probe(const task *problem, uint64_t index) {
    return index >= problem->fixed_count &&
           index < problem->fixed_count + 3 * (size_t)PLAIN_PROBES && index % 3 == 0;
}

static void probe(evidence *known, const failure *found, trial_manner manner, double seconds) {
    task_case item = {0};
    double deadline = clock_seconds() + seconds;
    bool goes_on = true;
    for (uint64_t index = 0;
         index < MOST_DRAWS && goes_on && clock_seconds() < deadline && !interrupted(); index++) {
        if (draw_probe(known, found, index, &item) != TASK_DONE ||
            (!ask_suspects(known, &item) && !is_plain_probe(known->problem, index)))
            continue;
        trial result = trial_run(known->bench, &item, manner);
        // A slow case says nothing of a wrong one.
        bool counts = result.verdict != TIME_LIMIT || found->result.verdict == TIME_LIMIT;
        goes_on = result.outcome != TRIAL_BROKEN && (!counts || weigh(known, &item, &result));
        trial_free(&result);
    }
    task_case_free(&item);
}

static double share_of(const suspect *fault) {
    return (double)fault->shared_errors / fault->errors;
}

static diagnosis conclude(const evidence *known) {
    const suspect *best = NULL;
    diagnosis result = {0};
    for (size_t i = 0; i < known->problem->fault_count; i++) {
        const suspect *fault = &known->suspects[i];
        if (fault->fits && (!best || share_of(fault) > share_of(best))) {
            best = fault;
            result = (diagnosis){1, {{&known->problem->faults[i]}}};
        } else if (fault->fits && result.count == 1 && fault->errors == best->errors) {
            result.named[result.count++].fault = &known->problem->faults[i];
        }
    }
    if (!best || !result.count || known->failures < LEAST_FAILURES)
        return (diagnosis){0};
    double needed = known->wrong_outputs_vary ? SHARE_IF_OUTPUTS_VARY : SHARE_IF_ALL_ALIKE;
    return result.named[0].fault->telltale || share_of(best) >= needed ? result : (diagnosis){0};
}

diagnosis diagnose(tester *bench, const failure *found, trial_manner manner, int jobs,
                   double seconds) {
    (void)jobs;
    const task *problem = bench->context.problem;
    evidence known = {bench, problem, tl_allocate(problem->fault_count, sizeof(suspect))};
    for (size_t i = 0; i < problem->fault_count; i++)
        known.suspects[i].fits = true;
    ask_suspects(&known, &found->item);
    if (weigh(&known, &found->item, &found->result))
        probe(&known, found, manner, seconds);
    diagnosis result = conclude(&known);
    tl_text_free(&known.first_wrong);
    free(known.suspects);
    return result;
}

void diagnosis_write(const diagnosis *hint, tl_text *out) {
    for (size_t i = 0; i < hint->count; i++) {
        const named_fault *named = &hint->named[i];
        if (i > 0)
            tl_text_add(out,
                        hint->together ? "\nAnd a second one: " : "\nOr, with the same effect: ");
        if (named->where)
            tl_text_format(out, "%s, but only %s.\n", named->fault->summary, named->where);
        else
            tl_text_format(out, "%s.\n", named->fault->summary);
        tl_text_add(out, named->fault->advice);
    }
}
