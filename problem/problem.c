#include "problem/problem.h"

#include "base/memory.h"
#include "system/files.h"

bool problem_prepare(problem_model *problem, int needs, int jobs, tl_error *error) {
    return problem->table->prepare(problem, needs, jobs, error);
}

void problem_close(problem_model *problem) {
    if (problem->table)
        problem->table->close(problem);
    free(problem->id);
    free(problem->storage);
    free(problem->title);
    free(problem->place);
    free(problem->faults);
    list_free(&problem->words);
    list_free(&problem->notes);
    list_free(&problem->solver_names);
    list_free(&problem->references);
    list_free(&problem->known_wrong);
    *problem = (problem_model){0};
}

problem_context problem_context_open(const problem_model *problem) {
    return (problem_context){.problem = problem, .own = problem->table->open_context(problem)};
}

bool problem_context_close(problem_context *context, tl_error *error) {
    context->problem->table->close_context(context->own);
    tl_text_free(&context->why);
    if (context->error.kind == TL_NO_ERROR)
        return true;
    return TL_FAIL(error, context->error.kind, "%s", context->error.message);
}

bool problem_forgive_problem(problem_context *context) {
    if (context->error.kind != TL_BAD_INPUT)
        return false;
    context->error.kind = TL_NO_ERROR;
    return true;
}

static const problem_model *ready_to_ask(problem_context *context) {
    tl_text_truncate(&context->why, 0);
    context->was_too_slow = false;
    context->slipped = (slips){0};
    return context->problem;
}

// Work that breaks off with no error has run past the deadline.
static work_outcome settled(const problem_context *context, work_outcome outcome) {
    return outcome == WORK_BROKEN && context->error.kind == TL_NO_ERROR ? WORK_SKIPPED : outcome;
}

work_outcome problem_generate(problem_context *context, case_draw draw, test_case *out) {
    test_case_clear(out);
    return settled(context, ready_to_ask(context)->source->generate(context, draw, out));
}

work_outcome problem_validate(problem_context *context, test_case *item) {
    return ready_to_ask(context)->source->validate(context, item);
}

work_outcome problem_answer(problem_context *context, test_case *item, answer_manner manner) {
    if (item->answered && manner == ANSWER_QUICKLY)
        return WORK_DONE;
    double deadline = context->deadline;
    context->deadline = manner == ANSWER_SURELY ? 0 : deadline;
    work_outcome outcome = ready_to_ask(context)->table->answer(context, item, manner);
    context->deadline = deadline;
    return settled(context, outcome);
}

work_outcome problem_check(problem_context *context, const test_case *item, tl_span output,
                           output_source source) {
    return settled(context, ready_to_ask(context)->table->check(context, item, output, source));
}

work_outcome problem_draw(problem_context *context, case_draw draw, test_case *out) {
    work_outcome outcome = problem_generate(context, draw, out);
    return outcome == WORK_DONE ? problem_answer(context, out, ANSWER_QUICKLY) : outcome;
}

work_outcome problem_generate_entry(problem_context *context, case_draw draw, tl_text *entry,
                                    test_case *out) {
    work_outcome outcome = problem_generate(context, draw, out);
    if (outcome != WORK_DONE || !context->problem->source->write_entry(context, out, entry))
        tl_text_truncate(entry, 0);
    return outcome;
}

bool problem_load(problem_context *context, const char *path, test_case *out) {
    test_case_clear(out);
    tl_text_add(&out->name, file_display_name(path));
    if (!file_read(path, &out->input, &context->error))
        return false;
    work_outcome outcome = problem_validate(context, out);
    if (outcome == WORK_REJECTED)
        return TL_FAIL(&context->error, TL_BAD_INPUT, "%s", tl_text_string(&context->why));
    return outcome != WORK_BROKEN;
}

bool problem_insist_on_answer(problem_context *context, test_case *item) {
    work_outcome outcome = problem_answer(context, item, ANSWER_SURELY);
    if (outcome == WORK_SKIPPED)
        return TL_FAIL(&context->error, TL_BAD_INPUT, "%s: has no answer: %s",
                       tl_text_string(&item->name), tl_text_string(&context->why));
    return outcome == WORK_DONE;
}

program_request problem_request(const problem_model *problem, const char *path) {
    program_request request = {
        .path = path, .seconds = problem->seconds, .megabytes = problem->megabytes};
    if (path && problem->table->advise_build)
        problem->table->advise_build(problem, &request);
    return request;
}
