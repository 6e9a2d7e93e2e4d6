// Shows that a problem can tell a wrong output from a right one, before its verdicts are believed.
#include "problem/problem.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include "problem/dialogue.h"
#include <ctype.h>

enum { MOST_DRAWS = 400, MOST_CASES_FOR_THE_CHECKER = 12, DRAWING_SEED = 5 };
static const double MOST_SECONDS = 3;

typedef struct {
    problem_context *context;
    size_t cases, with_tokens, wrong_outputs;
    tl_text other_answer; // That of the case before.
    bool has_refused;
    executor *silent; // For an interactive problem: a program that says nothing.
} evidence;

// A checker that crashes on nonsense has shown nothing, but one that crashes on a well-formed wrong
// output, as by `assert`, does tell right from wrong.
static void offer(evidence *known, const test_case *item, tl_span output, bool is_well_formed) {
    if (known->has_refused || known->context->error.kind != TL_NO_ERROR ||
        tokens_agree(tl_text_span(&item->expected), output))
        return;
    known->wrong_outputs++;
    known->has_refused =
        problem_check(known->context, item, output, OUTPUT_PRINTED) == WORK_REJECTED ||
        (problem_forgive_problem(known->context) && is_well_formed);
}

static char next_of_its_kind(char character) {
    if (isdigit((unsigned char)character))
        return (char)(character == '9' ? '1' : character + 1);
    if (isalpha((unsigned char)character))
        return (char)(tolower((unsigned char)character) == 'z' ? character - 1 : character + 1);
    return character;
}

// Where nearly any output is right, one refusal of any of these is enough.
static void try_checker(evidence *known, const test_case *item) {
    g_auto(tl_text) changed = {0};
    text_set(&changed, tl_text_span(&item->expected));
    for (size_t i = 0; i < changed.length; i++)
        changed.data[i] = next_of_its_kind(changed.data[i]);
    offer(known, item, string_span(""), false);
    offer(known, item, tl_text_span(&changed), true);
    if (known->other_answer.length)
        offer(known, item, tl_text_span(&known->other_answer), true);
    offer(known, item, string_span("-987654321987654321\n?!\n"), false);
    text_set(&known->other_answer, tl_text_span(&item->expected));
}

// An interactor that crashes at the end of its input does not accept it either.
static void try_interactor(evidence *known, const test_case *item) {
    g_auto(run_outcome) outcome = {0};
    g_auto(conversation) talk = {
        {known->silent, {.limits = known->silent->program->limits}, &outcome}};
    work_outcome held = problem_converse(known->context, item, &talk);
    known->wrong_outputs += held == WORK_DONE;
    known->has_refused =
        problem_forgive_problem(known->context) || (held == WORK_DONE && talk.verdict != PASSED);
}

static void weigh(evidence *known, const test_case *item) {
    tl_span answer = tl_text_span(&item->expected);
    known->cases++;
    if (known->silent) {
        known->with_tokens++;
        try_interactor(known, item);
        return;
    }
    if (tl_span_word(&answer).length == 0)
        return;
    known->with_tokens++;
    if (problem_program(known->context->problem, ROLE_CHECKER))
        try_checker(known, item);
}

static bool is_settled(const evidence *known) {
    bool must_refuse = known->silent || problem_program(known->context->problem, ROLE_CHECKER);
    return (known->with_tokens && (!must_refuse || known->has_refused)) ||
           known->with_tokens == MOST_CASES_FOR_THE_CHECKER ||
           known->context->error.kind != TL_NO_ERROR || interrupted();
}

static void draw_cases(evidence *known, draw_series series) {
    problem_context *context = known->context;
    g_auto(test_case) item = {0};
    work_outcome drawn = WORK_DONE;
    for (uint64_t i = 0;
         drawn != WORK_REJECTED && !is_settled(known) &&
         (series == DRAW_FIXED || (i < MOST_DRAWS && clock_seconds() < context->deadline));
         i++)
        if ((drawn = problem_draw(context, (case_draw){series, DRAWING_SEED, i}, &item)) ==
            WORK_DONE)
            weigh(known, &item);
}

static void conclude(const evidence *known) {
    const problem_model *problem = known->context->problem;
    g_autofree char *fault = NULL;
    if (known->cases && !known->with_tokens && problem->programs[ROLE_REFERENCE].count)
        fault = string_format(
            P_("the reference %s prints nothing on the %zu case that was tried, so no answer can "
               "be checked. It must read standard input, and print its answer",
               "the reference %s prints nothing on all %zu cases that were tried, so no answer can "
               "be checked. It must read standard input, and print its answer",
               known->cases),
            problem->programs[ROLE_REFERENCE].items[0], known->cases);
    else if (known->cases && !known->with_tokens)
        fault = tl_duplicate(_("every answer file is empty, so no answer can be checked"));
    else if (known->wrong_outputs && !known->has_refused && known->silent)
        fault = string_format(_("the interactor %s accepts even a program that says nothing. To "
                                "refuse one it must exit with status 1, or with 43 if 42 accepts"),
                              problem_program(problem, ROLE_INTERACTOR));
    else if (known->wrong_outputs && !known->has_refused)
        fault = string_format(
            _("the checker %s refuses none of %zu wrong outputs, such as an empty one. It is "
              "called with INPUT OUTPUT ANSWER, and must exit with status 1 if the output is "
              "wrong"),
            problem_program(problem, ROLE_CHECKER), known->wrong_outputs);
    if (fault)
        tl_error_set(&known->context->error, TL_BAD_INPUT, "%s%s", PROBLEM_AT_FAULT, fault);
}

static bool require_sound(problem_context *context, const test_case *answered, executor *silent) {
    evidence known = {context, .silent = silent};
    double deadline = context->deadline;
    context->deadline = 0;
    if (answered && answered->answered)
        weigh(&known, answered);
    draw_cases(&known, DRAW_FIXED);
    context->deadline = clock_seconds() + MOST_SECONDS;
    if (context->problem->generates)
        draw_cases(&known, DRAW_MIX);
    context->deadline = deadline;
    if (!interrupted())
        conclude(&known);
    tl_text_free(&known.other_answer);
    return context->error.kind == TL_NO_ERROR;
}

bool problem_require_sound_judging(problem_context *context, const test_case *answered) {
    if (!problem_is_interactive(context->problem))
        return require_sound(context, answered, NULL);
    program_request request = problem_request(context->problem, NULL);
    request.command = (char *[]){"true", NULL};
    g_auto(program) silent = {0};
    if (!program_build(&silent, &request, &context->error))
        return false;
    executor runs;
    executor_open(&runs, &silent);
    bool is_sound = require_sound(context, answered, &runs);
    executor_close(&runs);
    return is_sound;
}
