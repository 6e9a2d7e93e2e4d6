// tiltlab gen
#include "base/numbers.h"
#include "cli/options/problem.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <unistd.h>

enum { PRINTED_AT_ONCE = 1 << 16 };

typedef struct {
    problem_arguments problem;
    budget_options budget;
    output_options output;
    bool force;
} gen_options;

typedef struct {
    const gen_options *given;
    problem_context context;
    uint64_t seed, count;
    test_case item;
} generation;

static bool make_case(generation *state, uint64_t index) {
    problem_context *context = &state->context;
    if (context->error.kind != TL_NO_ERROR)
        return false;
    work_outcome outcome =
        problem_generate(context, (case_draw){DRAW_MIX, state->seed, index}, &state->item);
    if (outcome == WORK_DONE && state->given->output.out)
        outcome = problem_answer(context, &state->item, ANSWER_QUICKLY);
    if (outcome == WORK_SKIPPED)
        tl_error_set(&context->error, TL_BAD_INPUT, "case %llu: %s", (unsigned long long)index + 1,
                     tl_text_string(&context->why));
    return outcome == WORK_DONE && !interrupted();
}

static char *stem_of(const generation *state, uint64_t index) {
    int digits = greater(4, snprintf(NULL, 0, "%llu", (unsigned long long)state->count));
    return string_format("%s/%0*llu", state->given->output.out, digits,
                         (unsigned long long)index + 1);
}

// Whether a file is one that this run would write, and holds something else.
static bool would_be_lost(generation *state, const char *path, bool is_input) {
    uint64_t number = strtoull(path_last_part(path), NULL, 10);
    if (number == 0 || number > state->count)
        return false;
    g_autofree char *stem = stem_of(state, number - 1);
    g_autofree char *own = string_format("%s%s", stem, is_input ? ".in" : ".ans");
    return tl_span_equal(string_span(own), string_span(path)) && make_case(state, number - 1) &&
           file_differs(path, tl_text_span(is_input ? &state->item.input : &state->item.expected));
}

static bool nothing_is_in_the_way(generation *state) {
    g_auto(string_list) paths = {0};
    folder_list(state->given->output.out, ".in", &paths);
    size_t inputs = paths.count;
    folder_list(state->given->output.out, ".ans", &paths);
    tl_error *error = &state->context.error;
    for (size_t i = 0; i < paths.count && error->kind == TL_NO_ERROR; i++)
        if (would_be_lost(state, paths.items[i], i < inputs))
            tl_error_set(
                error, TL_BAD_INPUT,
                "%s: is there already, and differs; nothing was written. --force overwrites it",
                paths.items[i]);
    return error->kind == TL_NO_ERROR;
}

// Killed between the two files, it must not leave the old input with the new answer.
static void save_pair(generation *state, uint64_t index) {
    g_autofree char *stem = stem_of(state, index), *input = string_format("%s.in", stem);
    interrupt_hold();
    if (state->given->force)
        unlink(input);
    test_case_save(&state->item, stem, &state->context.error);
    interrupt_release();
}

static void save_cases(generation *state) {
    const gen_options *given = state->given;
    if (!folder_make(given->output.out, &state->context.error))
        return;
    g_auto(held_lock) lock = folder_lock(given->output.out);
    scratch_clear_in(given->output.out);
    if (given->force || nothing_is_in_the_way(state))
        for (uint64_t i = 0; i < state->count && make_case(state, i); i++)
            save_pair(state, i);
}

static void print_cases(generation *state) {
    tl_text out = {0};
    for (uint64_t i = 0; i < state->count && make_case(state, i); i++) {
        tl_text_append(&out, state->item.input.data, state->item.input.length);
        if (out.length >= PRINTED_AT_ONCE) {
            print_text(&out);
            output_ok(&state->context.error);
        }
    }
    print_text(&out);
}

static int run(void *options, tl_error *error) {
    gen_options *given = options;
    given->problem.options.use.may_guess = true;
    const problem_model *problem = open_problem(&given->problem, error);
    if (!problem)
        return ALL_IS_WELL;
    if (!problem->generates)
        return TL_FAIL(error, TL_BAD_INPUT, "%s: has no generator, and no input.spec", problem->id);
    if (!prepare_problem(&given->problem, NEEDS_GENERATED | (given->output.out ? NEEDS_ANSWERS : 0),
                         given->budget.jobs, error))
        return ALL_IS_WELL;
    generation state = {given, problem_context_open(problem), choose_seed(&given->budget),
                        MAX(given->budget.count, 1)};
    if (given->output.out)
        save_cases(&state);
    else
        print_cases(&state);
    test_case_free(&state.item);
    problem_context_close(&state.context, error);
    return ALL_IS_WELL;
}

#define AT(field) FIELD(gen_options, field)

static const option_row OPTIONS[] = {
    {.group = PROBLEM_OPTIONS, AT(problem)},
    {.group = CASE_OPTIONS, AT(problem), .without = "--case --no-fixed"},
    {.group = BUDGET_OPTIONS, AT(budget), .without = "--time --jobs"},
    {.group = OUTPUT_OPTIONS, AT(output), .without = "--json"},
    {.group = FORCE_OPTION, AT(force)},
    {0}};

const command gen_command = {
    .name = "gen",
    .arguments = "PROBLEM",
    .summary = N_("Generate cases"),
    .details = N_(
        "Prints one case, or --count of them back to back. With --out it writes numbered .in and "
        ".ans pairs instead, over other files only with --force. For a built-in problem, the same "
        "options and seed give the same bytes on every machine."),
    .example = "tiltlab gen 13460 --size 10x10 --answer 10 --count 3 --seed 1",
    .options = OPTIONS,
    .options_size = sizeof(gen_options),
    .run = run,
};
