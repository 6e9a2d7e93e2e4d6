#include "problem/programs/legality.h"

#include "base/translation.h"
#include "problem/compare/compare.h"

#include <sys/wait.h>

enum { KATTIS_LEGAL = 42 };

work_outcome validator_judge(problem_context *context, tl_span text) {
    programs_context *own = context->own;
    role_program *validator = own->shared->validator;
    tl_text_truncate(&context->why, 0);
    if (!validator)
        return WORK_SKIPPED;
    if (!role_program_run(context, &own->runner, validator, (run_order){.input = text},
                          ROLE_SECONDS, RUN_QUICKLY))
        return WORK_BROKEN;
    const supervisor_report *report = &own->runner.outcome.report;
    bool is_legal = report->status == 0 || report->status == W_EXITCODE(KATTIS_LEGAL, 0);
    if (report->over == WITHIN_LIMITS && is_legal)
        return WORK_DONE;
    role_program_describe_ending(&own->runner, validator, &context->why);
    if (report->over != WITHIN_LIMITS)
        return fault_of_problem(context, C_("ending", "%s %s"), validator->path,
                                tl_text_string(&context->why));
    return WORK_REJECTED;
}

static work_outcome judge_saved_text(problem_context *context, tl_text *text) {
    bool mends = programs_of(context)->use.mends_inputs;
    if (mends)
        text_make_strict(text);
    work_outcome outcome = validator_judge(context, tl_text_span(text));
    if (outcome != WORK_REJECTED)
        return outcome;
    g_auto(tl_text) trimmed = {0};
    text_add_trimmed(&trimmed, tl_text_span(text));
    if (!tl_span_equal(tl_text_span(&trimmed), tl_text_span(text)))
        outcome = validator_judge(context, tl_text_span(&trimmed));
    if (outcome == WORK_DONE && mends)
        text_set(text, tl_text_span(&trimmed));
    return outcome;
}

work_outcome validator_take_saved(problem_context *context, test_case *item) {
    const programs_context *own = context->own;
    text_make_plain(&item->input);
    work_outcome outcome = judge_saved_text(context, &item->input);
    recipe_set(item, (case_recipe){.origin = FROM_USER});
    if (outcome == WORK_REJECTED) {
        g_autofree char *flaw =
            string_format(_("%s: is refused by %s: %s"), tl_text_string(&item->name),
                          own->shared->validator->path, tl_text_string(&context->why));
        text_set(&context->why, string_span(flaw));
    }
    return outcome;
}

work_outcome validator_require_legal(problem_context *context, test_case *item) {
    const programs_context *own = context->own;
    bool was_saved = recipe_of(item).origin == FROM_FILE || recipe_of(item).origin == FROM_USER;
    work_outcome outcome = was_saved ? judge_saved_text(context, &item->input)
                                     : validator_judge(context, tl_text_span(&item->input));
    if (outcome != WORK_REJECTED)
        return outcome == WORK_BROKEN ? WORK_BROKEN : WORK_DONE;
    g_autofree char *origin = case_origin(own->shared, item);
    return fault_of_problem(context, "%s is illegal according to %s: %s", origin,
                            own->shared->validator->path, tl_text_string(&context->why));
}
