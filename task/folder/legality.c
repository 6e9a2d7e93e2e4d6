// Asks a problem folder's validator whether inputs are legal.
#include "task/folder/state.h"

#include "base/memory.h"
#include "base/translation.h"
#include "task/compare.h"
#include "task/package.h"

#include <sys/wait.h>

enum { KATTIS_LEGAL = 42 };

task_outcome folder_judge_text(task_context *context, tl_span text) {
    folder_context *own = context->own;
    problem_part *validator = own->shared->validator;
    tl_text_truncate(&context->why, 0);
    if (!validator)
        return TASK_SKIPPED;
    if (!part_run(context, &own->runner, validator, (run_order){.input = text}, PART_SECONDS,
                  PART_QUICKLY))
        return TASK_BROKEN;
    const warden_report *report = &own->runner.outcome.report;
    bool is_legal = report->status == 0 || report->status == W_EXITCODE(KATTIS_LEGAL, 0);
    if (report->over == WITHIN_LIMITS && is_legal)
        return TASK_DONE;
    part_describe_ending(&own->runner, validator, &context->why);
    if (report->over != WITHIN_LIMITS)
        return blame_problem(context, C_("ending", "%s %s"), validator->path,
                             tl_text_string(&context->why));
    return TASK_REJECTED;
}

static task_outcome judge_saved_text(task_context *context, tl_text *text) {
    bool mends = ((const folder_context *)context->own)->shared->request.mends_inputs;
    if (mends)
        package_make_plain(text);
    task_outcome outcome = folder_judge_text(context, tl_text_span(text));
    if (outcome != TASK_REJECTED)
        return outcome;
    tl_text trimmed = {0};
    text_add_trimmed(&trimmed, tl_text_span(text));
    if (!tl_span_equal(tl_text_span(&trimmed), tl_text_span(text)))
        outcome = folder_judge_text(context, tl_text_span(&trimmed));
    if (outcome == TASK_DONE && mends)
        text_set(text, tl_text_span(&trimmed));
    tl_text_free(&trimmed);
    return outcome;
}

task_outcome folder_validate(task_context *context, task_case *item) {
    const folder_context *own = context->own;
    text_make_plain(&item->input);
    task_outcome outcome = judge_saved_text(context, &item->input);
    recipe_set(item, (case_recipe){.origin = FROM_USER}, string_span(""));
    if (outcome == TASK_REJECTED) {
        char *flaw = string_format(_("%s: is refused by %s: %s"), tl_text_string(&item->name),
                                   own->shared->validator->path, tl_text_string(&context->why));
        text_set(&context->why, string_span(flaw));
        free(flaw);
    }
    return outcome;
}

task_outcome folder_require_legal(task_context *context, task_case *item) {
    const folder_context *own = context->own;
    bool was_saved = recipe_of(item).origin == FROM_FILE || recipe_of(item).origin == FROM_USER;
    task_outcome outcome = was_saved ? judge_saved_text(context, &item->input)
                                     : folder_judge_text(context, tl_text_span(&item->input));
    if (outcome != TASK_REJECTED)
        return outcome == TASK_BROKEN ? TASK_BROKEN : TASK_DONE;
    char *origin = case_origin(own->shared, item);
    blame_problem(context, "%s is illegal according to %s: %s", origin,
                  own->shared->validator->path, tl_text_string(&context->why));
    free(origin);
    return TASK_BROKEN;
}
