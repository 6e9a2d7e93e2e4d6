#include "problem/builtin/builtin.h"

#include "base/memory.h"
#include "base/translation.h"
#include "fuzz/panel.h"
#include "fuzz/shrink.h"
#include "problem/compare/difference.h"
#include "system/memo.h"

#include "fuzz/finding.h"
#include "problem/builtin/parts.h"
#include <ctype.h>
#include <math.h>

enum { OUTPUT_BYTES = 1 << 20, POOL_SIZE = 6000 };
_Static_assert((int)FEATURE_COUNT == (int)CASE_FEATURES, "a lab's counters are the problem's");

// The opening was chosen from among the known cases and others, so it has some of them already.
static void add_rest_of_known(builtin_state *shared) {
    const tl_problem *problem = shared->plan.builtin->problem;
    g_auto(memo) met = {0};
    for (size_t i = 0; i < shared->fixed.count; i++)
        memo_add(&met, case_signature(problem, shared->fixed.items[i]));
    for (size_t i = 0; i < shared->known.count; i++)
        if (memo_add(&met, case_signature(problem, shared->known.items[i])))
            cases_add(&shared->fixed, problem, shared->known.items[i]);
}

static bool prepare(problem_model *problem, int needs, int jobs, tl_error *error) {
    (void)jobs;
    builtin_state *shared = problem->own;
    if (!(needs & NEEDS_FIXED) || shared->fixed.count || builtin_is_narrowed(&shared->plan))
        return true;
    bool whole = cases_add_opening(&shared->fixed, shared->plan.builtin, error) &&
                 cases_add_known(&shared->known, shared->plan.builtin, error);
    add_rest_of_known(shared);
    problem->fixed_count = shared->fixed.count;
    return whole;
}

static void close_problem(problem_model *problem) {
    g_autofree builtin_state *shared = problem->own;
    solvers_free(&shared->solvers);
    solvers_free(&shared->faults);
    cases_free(&shared->known);
    cases_free(&shared->fixed);
    free(shared->way_words);
}

static void *open_context(const problem_model *problem) {
    builtin_context *own = tl_allocate(1, sizeof *own);
    own->shared = problem->own;
    own->builtin = own->shared->plan.builtin;
    own->problem = own->builtin->problem;
    own->fastest = tl_call_open(own->problem, tl_fastest_solver(own->problem));
    own->input = tl_case_new(own->problem);
    own->fault_calls = tl_allocate(problem->fault_count, sizeof *own->fault_calls);
    for (size_t i = 0; i < problem->fault_count; i++)
        own->fault_calls[i] = tl_call_open(own->problem, own->shared->faults.solvers[i]);
    return own;
}

static void close_context(void *context) {
    g_autofree builtin_context *own = context;
    for (size_t i = 0; i < own->shared->faults.count; i++)
        tl_call_close(&own->fault_calls[i]);
    free(own->fault_calls);
    tl_call_close(&own->fastest);
    tl_text_free(&own->text);
    free(own->input);
}

static work_outcome validate(problem_context *context, test_case *item) {
    builtin_context *own = context->own;
    g_autofree char *name = tl_duplicate(tl_text_string(&item->name));
    tl_error flaw = {0};
    tl_text_truncate(&own->text, 0);
    if (tl_case_parse(own->problem, tl_text_span(&item->input), name, own->input, &flaw))
        builtin_give_case(own, own->input, name, item);
    else
        tl_text_add(&context->why, flaw.message);
    return flaw.kind == TL_NO_ERROR ? WORK_DONE : WORK_REJECTED;
}

// Gives the answer of the first solver that takes the case, which is the reference where it can
// be: which route the fastest one finds may depend on the machine.
static bool solvers_confirm(const builtin_context *own, tl_answer *answer) {
    g_auto(solver_list) solvers = {0};
    for (const tl_solver *const *solver = own->problem->solvers; *solver; solver++)
        if (!tl_solver_unfit(*solver, own->problem))
            solvers_add(&solvers, *solver);
    g_auto(solver_panel) panel = {0};
    panel_open(&panel, own->builtin, &solvers);
    panel_solve(&panel, (const void *const *)&own->input, 1);
    bool agreed =
        panel_compare(&panel, own->input, 0).kind == NO_DISPUTE &&
        tl_answer_agrees(own->problem, own->input, panel_first_answer(&panel, 0), &own->answer);
    if (agreed)
        *answer = *panel_first_answer(&panel, 0);
    return agreed;
}

static work_outcome answer(problem_context *context, test_case *item, answer_manner manner) {
    const builtin_context *own = builtin_take_case(context, item);
    tl_answer expected = own->answer;
    if (manner == ANSWER_SURELY && !solvers_confirm(own, &expected)) {
        tl_error_set(&context->error, TL_FAILURE,
                     "tiltlab's own solvers do not agree on a case; run `tiltlab check %s`",
                     own->problem->id);
        return WORK_BROKEN;
    }
    tl_text_truncate(&item->expected, 0);
    tl_answer_write(own->problem, &expected, &item->expected);
    item->answered = true;
    return WORK_DONE;
}

// Every letter of a right output is a capital.
static work_outcome check(problem_context *context, const test_case *item, tl_span output,
                          output_source source) {
    const builtin_context *own = builtin_take_case(context, item);
    const comparison *how = &context->problem->compared;
    g_auto(tl_text) changed = {0};
    if (how->ignores_case || source == OUTPUT_SAVED) {
        text_set(&changed, output);
        if (source == OUTPUT_SAVED)
            text_make_plain(&changed);
        for (size_t i = 0; i < changed.length && how->ignores_case; i++)
            changed.data[i] = (char)toupper((unsigned char)changed.data[i]);
        output = tl_text_span(&changed);
    }
    bool right = (source == OUTPUT_SAVED ? tl_saved_output_agrees : tl_output_agrees)(
        own->problem, own->input, &own->answer, output, &context->why);
    difference found = {NO_DIFFERENCE};
    if (right)
        found = layouts_compare(how, tl_text_span(&item->expected), output);
    difference_describe(tl_text_span(&item->expected), output, &found, &context->why);
    context->differences.layout = found.kind == OTHER_LAYOUT;
    return right && found.kind == NO_DIFFERENCE ? WORK_DONE : WORK_REJECTED;
}

typedef struct {
    builtin_context *own;
    const simplify_job *job;
    test_case candidate;
    bool broken;
} shrinker;

static bool still_fails(void *context, const void *input) {
    shrinker *state = context;
    builtin_give_case(state->own, input, "shrunk", &state->candidate);
    work_outcome outcome = state->job->still_fails(state->job->context, &state->candidate);
    state->broken = outcome == WORK_BROKEN;
    return outcome == WORK_DONE;
}

static work_outcome shrink(problem_context *context, test_case *item, const simplify_job *job) {
    shrinker state = {.own = builtin_take_case(context, item), .job = job};
    g_autofree void *best = tl_case_new(state.own->problem);
    tl_case_copy(state.own->problem, best, state.own->input);
    bool from_corpus = context->problem->fixed_count > 0;
    shrink_case(&(shrink_job){state.own->builtin, still_fails, &state, INFINITY, from_corpus,
                              job->candidates, &state.broken},
                best);
    builtin_give_case(state.own, best, "shrunk", item);
    test_case_free(&state.candidate);
    return context->error.kind == TL_NO_ERROR ? WORK_DONE : WORK_BROKEN;
}

static work_outcome relative(problem_context *context, const test_case *item, size_t way,
                             test_case *out) {
    builtin_context *own = builtin_take_case(context, item);
    if (way >= (size_t)own->builtin->lab->symmetry_count)
        return WORK_REJECTED;
    g_autofree void *image = tl_case_new(own->problem);
    own->builtin->lab->transform(own->input, (int)way + 1, image);
    builtin_give_case(own, image, "symmetric", out);
    return WORK_DONE;
}

static void features(problem_context *context, const test_case *item,
                     uint8_t counters[CASE_FEATURES]) {
    const builtin_context *own = builtin_take_case(context, item);
    own->builtin->lab->note_features(own->input, &own->answer, counters);
}

static const case_source SOURCE = {
    .generate = builtin_generate,
    .validate = validate,
    .write_entry = builtin_write_entry,
    .read_entry = builtin_read_entry,
    .mutate_entry = builtin_mutate_entry,
    .shrink = shrink,
    .relative = relative,
    .features = features,
    .traits = builtin_traits,
    .separate = builtin_separate,
    .split = builtin_split,
    .shape = builtin_shape,
    .square = builtin_square,
    .grow = builtin_grow,
};

static const fault_catalogue CATALOGUE = {
    .describe_effort = builtin_describe_effort,
    .explain = builtin_explain,
    .explain_output = builtin_explain_output,
    .try_fault = builtin_try_fault,
    .fault_combination_errs = builtin_combination_errs,
    .fault_combination_explains = builtin_combination_explains,
    .time_solver = builtin_time_solver,
    .write_package = builtin_write_package,
};

static const answer_source ANSWERS = {
    .prepare = prepare,
    .close = close_problem,
    .open_context = open_context,
    .close_context = close_context,
    .answer = answer,
    .check = check,
};

problem_model problem_of_builtin(const case_plan *plan) {
    const tl_problem *problem = plan->builtin->problem;
    builtin_state *shared = tl_allocate(1, sizeof *shared);
    *shared = (builtin_state){
        .plan = *plan, .solvers = solvers_fit(plan->builtin), .faults = faults_fit(plan->builtin)};
    problem_model result = {.answers = &ANSWERS,
                            .source = &SOURCE,
                            .catalogue = &CATALOGUE,
                            .own = shared,
                            .id = tl_duplicate(problem->id),
                            .storage = tl_duplicate(problem->id),
                            .title = tl_duplicate(_(problem->title)),
                            .seconds = problem->seconds,
                            .megabytes = problem->megabytes,
                            .output_bytes = OUTPUT_BYTES,
                            .compared = {COMPARE_TOKENS},
                            .generates = true,
                            .validates = true,
                            .pool_size = POOL_SIZE};
    list_add(&result.words, problem->id);
    builtin_list_traits(plan->builtin->lab->traits, &result);
    for (size_t i = 0; i < shared->solvers.count; i++)
        list_add(&result.solver_names, shared->solvers.solvers[i]->name);
    builtin_list_faults(&result);
    return result;
}

const case_plan *problem_solvers(const problem_model *problem) {
    return problem->answers == &ANSWERS ? &((const builtin_state *)problem->own)->plan : NULL;
}
