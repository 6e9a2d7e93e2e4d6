#include "task/task.h"

#include "base/memory.h"
#include "system/files.h"

bool task_prepare(task *problem, int needs, int jobs, tl_error *error) {
    return problem->table->prepare(problem, needs, jobs, error);
}

void task_close(task *problem) {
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
    *problem = (task){0};
}

task_context task_context_open(const task *problem) {
    return (task_context){.problem = problem, .own = problem->table->open_context(problem)};
}

bool task_context_close(task_context *context, tl_error *error) {
    context->problem->table->close_context(context->own);
    tl_text_free(&context->why);
    if (context->error.kind == TL_NO_ERROR)
        return true;
    return TL_FAIL(error, context->error.kind, "%s", context->error.message);
}

bool task_forgive_problem(task_context *context) {
    if (context->error.kind != TL_BAD_INPUT)
        return false;
    context->error.kind = TL_NO_ERROR;
    return true;
}

static const task_table *ready_to_ask(task_context *context) {
    tl_text_truncate(&context->why, 0);
    context->was_too_slow = false;
    context->slipped = (slips){0};
    return context->problem->table;
}

// Work that breaks off with no error has run past the deadline.
static task_outcome settled(const task_context *context, task_outcome outcome) {
    return outcome == TASK_BROKEN && context->error.kind == TL_NO_ERROR ? TASK_SKIPPED : outcome;
}

task_outcome task_generate(task_context *context, case_draw draw, task_case *out) {
    task_case_clear(out);
    return settled(context, ready_to_ask(context)->generate(context, draw, out));
}

task_outcome task_validate(task_context *context, task_case *item) {
    return ready_to_ask(context)->validate(context, item);
}

task_outcome task_answer(task_context *context, task_case *item, answer_manner manner) {
    if (item->answered && manner == ANSWER_QUICKLY)
        return TASK_DONE;
    double deadline = context->deadline;
    context->deadline = manner == ANSWER_SURELY ? 0 : deadline;
    task_outcome outcome = ready_to_ask(context)->answer(context, item, manner);
    context->deadline = deadline;
    return settled(context, outcome);
}

task_outcome task_check(task_context *context, const task_case *item, tl_span output,
                        output_source source) {
    return settled(context, ready_to_ask(context)->check(context, item, output, source));
}

task_outcome task_draw(task_context *context, case_draw draw, task_case *out) {
    task_outcome outcome = task_generate(context, draw, out);
    return outcome == TASK_DONE ? task_answer(context, out, ANSWER_QUICKLY) : outcome;
}

task_outcome task_generate_entry(task_context *context, case_draw draw, tl_text *entry,
                                 task_case *out) {
    task_outcome outcome = task_generate(context, draw, out);
    if (outcome != TASK_DONE || !context->problem->table->write_entry(context, out, entry))
        tl_text_truncate(entry, 0);
    return outcome;
}

bool task_load(task_context *context, const char *path, task_case *out) {
    task_case_clear(out);
    tl_text_add(&out->name, file_display_name(path));
    if (!file_read(path, &out->input, &context->error))
        return false;
    task_outcome outcome = task_validate(context, out);
    if (outcome == TASK_REJECTED)
        return TL_FAIL(&context->error, TL_BAD_INPUT, "%s", tl_text_string(&context->why));
    return outcome != TASK_BROKEN;
}

bool task_insist_on_answer(task_context *context, task_case *item) {
    task_outcome outcome = task_answer(context, item, ANSWER_SURELY);
    if (outcome == TASK_SKIPPED)
        return TL_FAIL(&context->error, TL_BAD_INPUT, "%s: has no answer: %s",
                       tl_text_string(&item->name), tl_text_string(&context->why));
    return outcome == TASK_DONE;
}

program_request task_request(const task *problem, const char *path) {
    program_request request = {
        .path = path, .seconds = problem->seconds, .megabytes = problem->megabytes};
    if (path && problem->table->advise_build)
        problem->table->advise_build(problem, &request);
    return request;
}
