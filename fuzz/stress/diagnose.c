// A fault fits when it gives the program's own wrong output on every case that the program fails.
// Real programs often fail on only some of a fault's cases, so the reverse is not required; but the
// fewer of them the program fails, the more it takes to rule out a coincidence.
#include "fuzz/stress/diagnose.h"

#include "base/memory.h"
#include "fuzz/catalogue.h"
#include "fuzz/generate.h"
#include "system/clock.h"
#include "system/interrupt.h"

enum { MOST_DRAWS = 12000, PROBES_A_SUSPECT = 80, PLAIN_PROBES = 150, LEAST_FAILURES = 3 };
static const double SECONDS = 4;

typedef struct {
    tl_call call;
    tl_answer answer;  // To the case in hand.
    bool errs;         // On it.
    bool fits;         // So far.
    int errors;        // Probes on which the fault errs,
    int shared_errors; // and the program with it.
} suspect;

typedef struct {
    const tl_problem *problem;
    suspect suspects[MOST_SOLVERS];
    size_t count;
    int failures;
    tl_text first_wrong;
    bool wrong_outputs_vary;
} inquiry;

static bool same_words(tl_span first, tl_span second, size_t most) {
    for (size_t i = 0; i < most; i++) {
        tl_span word = tl_span_word(&first);
        if (!tl_span_equal(word, tl_span_word(&second)))
            return false;
        if (word.length == 0)
            break;
    }
    return true;
}

// Which of several routes a program picks is its own affair. So where a fault garbles a route, it
// says how to undo that, and the program's route is judged after the repair.
static bool repaired_route_wins(const inquiry *state, const known_fault *fault, const void *input,
                                const tl_answer *expected, tl_span output) {
    tl_span count = tl_span_word(&output), route = tl_span_word(&output);
    bool wins = false;
    for (int way = 0; way < ROUTE_REPAIR_WAYS && !wins; way++) {
        tl_text text = {0};
        tl_text_format(&text, "%.*s ", (int)count.length, count.data);
        fault->repair_route(route, way, &text);
        wins = tl_output_agrees(state->problem, input, expected, tl_text_span(&text), NULL);
        tl_text_free(&text);
    }
    return wins;
}

static bool explains(const inquiry *state, const suspect *fault, const void *input,
                     const tl_answer *expected, verdict kind, tl_span output) {
    const known_fault *entry = (const known_fault *)fault->call.solver;
    if (fault->answer.count == 0 || kind != WRONG_ANSWER)
        return fault->answer.count == 0 && kind == (entry->hangs ? TIME_LIMIT : RUNTIME_ERROR);
    if (entry->repair_route)
        return repaired_route_wins(state, entry, input, expected, output);
    tl_text text = {0};
    tl_answer_write(state->problem, &fault->answer, &text);
    bool count_is_wrong = fault->answer.route[0] && fault->answer.values[0] != expected->values[0];
    bool alike =
        fault->errs && same_words(tl_text_span(&text), output, count_is_wrong ? 1 : SIZE_MAX);
    tl_text_free(&text);
    return alike;
}

// Returns whether some suspect that still fits errs on the case and has not been probed enough.
static bool consult(inquiry *state, const void *input, const tl_answer *expected) {
    bool telling = false;
    for (suspect *fault = state->suspects; fault < state->suspects + state->count; fault++) {
        if (!fault->fits)
            continue;
        tl_solve(&fault->call, input, &fault->answer);
        fault->errs = !tl_answer_agrees(state->problem, input, expected, &fault->answer);
        telling |= fault->errs && fault->errors < PROBES_A_SUSPECT;
    }
    return telling;
}

// Returns whether any suspect still fits.
static bool weigh(inquiry *state, const void *input, const tl_answer *expected, verdict kind,
                  tl_span output) {
    bool any = false;
    for (suspect *fault = state->suspects; fault < state->suspects + state->count; fault++) {
        if (!fault->fits)
            continue;
        fault->errors += fault->errs || kind != PASSED;
        if (kind != PASSED) {
            fault->fits = explains(state, fault, input, expected, kind, output);
            fault->shared_errors++;
        }
        any |= fault->fits;
    }
    if (kind != PASSED && state->failures++ == 0)
        tl_text_append(&state->first_wrong, output.data, output.length);
    else if (kind != PASSED)
        state->wrong_outputs_vary |=
            !same_words(tl_text_span(&state->first_wrong), output, SIZE_MAX);
    return any;
}

// Draw number `index`: a known hard case, a neighbour of the finding, or a fresh one.
static void draw(const puzzle *subject, const case_list *known, const failure *found,
                 uint64_t index, void *input) {
    const problem_lab *lab = subject->lab;
    if (index < known->count) {
        tl_case_copy(subject->problem, input, known->items[index]);
    } else if (index - known->count < (uint64_t)lab->symmetry_count) {
        lab->transform(found->input, (int)(index - known->count) + 1, input);
    } else {
        generate_in_tier(subject, 1, index,
                         index % 4 ? TIER_SMALL : (size_tier)(index / 4 % TIER_FULL), input);
    }
}

static void probe(inquiry *state, const puzzle *subject, examiner *judge, const failure *found) {
    case_list known = {0};
    cases_add_known(&known, subject);
    void *input = tl_case_new(state->problem);
    double deadline = clock_seconds() + SECONDS;
    bool any_fits = true;
    for (uint64_t index = 0;
         index < MOST_DRAWS && any_fits && clock_seconds() < deadline && !interrupted(); index++) {
        draw(subject, &known, found, index, input);
        tl_answer expected;
        tl_solve(&judge->oracle, input, &expected);
        bool plain = index >= known.count && index < known.count + 3 * (size_t)PLAIN_PROBES &&
                     index % 3 == 0;
        if (!consult(state, input, &expected) && !plain)
            continue;
        verdict kind = examine(judge, input, RUN_QUICK);
        if (kind != TIME_LIMIT ||
            found->kind == TIME_LIMIT) // A slow case says nothing of a wrong one.
            any_fits = weigh(state, input, &expected, kind, examiner_output(judge));
    }
    free(input);
    cases_free(&known);
}

static double share_of(const suspect *fault) {
    return fault->fits ? (double)fault->shared_errors / fault->errors : 0;
}

static diagnosis conclude(const inquiry *state) {
    const suspect *best = NULL, *twin = NULL;
    for (const suspect *fault = state->suspects; fault < state->suspects + state->count; fault++) {
        if (fault->fits && (!best || share_of(fault) > share_of(best))) {
            best = fault;
            twin = NULL;
        } else if (fault->fits && !twin && fault->errors == best->errors) {
            twin = fault;
        }
    }
    if (!best || state->failures < LEAST_FAILURES)
        return (diagnosis){0};
    const known_fault *likely = (const known_fault *)best->call.solver;
    double needed = state->wrong_outputs_vary ? 0.2 : 0.75;
    if (!likely->telltale && share_of(best) < needed)
        return (diagnosis){0};
    return (diagnosis){likely, twin ? (const known_fault *)twin->call.solver : NULL};
}

diagnosis diagnose(const puzzle *subject, examiner *judge, const failure *found) {
    solver_list faults = faults_fit(subject);
    inquiry *state = tl_allocate(1, sizeof *state);
    state->problem = subject->problem;
    state->count = faults.count;
    for (size_t i = 0; i < faults.count; i++)
        state->suspects[i] =
            (suspect){.call = tl_call_open(subject->problem, faults.solvers[i]), .fits = true};
    tl_answer expected;
    tl_solve(&judge->oracle, found->input, &expected);
    consult(state, found->input, &expected);
    if (weigh(state, found->input, &expected, found->kind, tl_text_span(&found->output)))
        probe(state, subject, judge, found);
    diagnosis result = conclude(state);
    for (size_t i = 0; i < faults.count; i++)
        tl_call_close(&state->suspects[i].call);
    tl_text_free(&state->first_wrong);
    free(state);
    return result;
}
