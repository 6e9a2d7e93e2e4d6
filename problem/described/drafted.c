// Drafts the description of a problem that has none written, once and when it is first needed.
#include "problem/described/model.h"

#include "cases/spec/parse/parse.h"
#include "problem/described/examples.h"
#include "problem/programs/legality.h"
#include "system/clock.h"
#include "system/interrupt.h"

// The last guard against a slow validator, and how long drafting may go on past a deadline.
static const double MOST_SECONDS = 30, SECONDS_OF_GRACE = 1;

typedef struct {
    problem_context *context;
    double guard;
    bool was_called_off;
} questioning;

static draft_answer ask_validator(void *shared, tl_span text, tl_text *complaint) {
    questioning *state = shared;
    problem_context *context = state->context;
    double now = clock_seconds();
    state->was_called_off |=
        interrupted() || (context->deadline > 0 && now > context->deadline + SECONDS_OF_GRACE);
    if (now > state->guard)
        ((problem_model *)context->problem)->ran_out_of_time = true;
    if (state->was_called_off || now > state->guard)
        return DRAFT_STOP;
    work_outcome outcome = validator_judge(context, text);
    if (outcome == WORK_REJECTED)
        text_set(complaint,
                 tl_text_span(&((const programs_context *)context->own)->runner.outcome.errors));
    if (outcome != WORK_BROKEN)
        return outcome == WORK_DONE ? DRAFT_LEGAL : DRAFT_ILLEGAL;
    // A validator that chokes on a text of tiltlab's making is not at fault, but has cost a wait.
    state->was_called_off = !problem_forgive_problem(context);
    return DRAFT_STOP;
}

static work_outcome draft_from_examples(problem_context *context, const test_case *item,
                                        input_draft *draft) {
    questioning state = {context, clock_seconds() + MOST_SECONDS};
    draft_validator validator = {&state, ask_validator};
    g_auto(draft_request) request = examples_request(context->problem, item);
    request.validator = programs_of(context)->validator ? &validator : NULL;
    tl_error unfit = {0};
    bool fits = request.sample_count ? draft_description(&request, draft, &unfit)
                                     : TL_FAIL(&unfit, TL_BAD_INPUT, "there is no sample");
    if (context->error.kind != TL_NO_ERROR)
        return WORK_BROKEN;
    text_set(&context->why, string_span(unfit.message));
    if (state.was_called_off)
        return WORK_SKIPPED;
    return fits ? WORK_DONE : WORK_REJECTED;
}

static work_outcome gather_examples(problem_context *context) {
    if (examples_add_tests(context->problem, &context->error) && examples_add_generated(context))
        return WORK_DONE;
    return context->error.kind == TL_NO_ERROR ? WORK_SKIPPED : WORK_BROKEN;
}

work_outcome problem_draft(problem_context *context, const test_case *item, input_draft *draft) {
    input_model *model = model_of(context->problem);
    pthread_mutex_lock(&model->lock);
    work_outcome outcome = gather_examples(context);
    pthread_mutex_unlock(&model->lock);
    return outcome == WORK_DONE ? draft_from_examples(context, item, draft) : outcome;
}

bool tests_can_be_drafted(const problem_model *problem, tl_error *error) {
    if (!examples_add_tests(problem, error))
        return false;
    g_auto(draft_request) request = examples_request(problem, NULL);
    g_auto(input_draft) draft = {0};
    return draft_description(&request, &draft, error);
}

planned_description draft_plan(const problem_model *problem, const input_draft *draft) {
    spec_request request = {
        _("the draft"), tl_text_span(&draft->text), .is_for_function = problem->is_function,
        .parameters = problem->parameters, .parameter_count = problem->parameter_count};
    return description_plan(spec_parse(&request, NULL, &(tl_error){0}));
}

// One that was cut short is not kept, so that every caller gets the same.
static void settle(problem_context *context, input_model *model) {
    work_outcome outcome = gather_examples(context);
    if (outcome == WORK_DONE)
        outcome = draft_from_examples(context, NULL, &model->draft);
    if (outcome == WORK_DONE)
        model->used = draft_plan(context->problem, &model->draft);
    else
        input_draft_free(&model->draft);
    model->is_settled = outcome == WORK_DONE || outcome == WORK_REJECTED;
}

const planned_description *description_of(problem_context *context, bool keeps_suspected) {
    input_model *model = model_of(context->problem);
    if (!model->is_settled) {
        pthread_mutex_lock(&model->lock);
        if (!model->is_settled)
            settle(context, model);
        pthread_mutex_unlock(&model->lock);
    }
    if (!model->is_settled || !model->used.spec)
        return NULL;
    bool is_cautious = model->cautious.spec && (keeps_suspected || model->is_always_cautious);
    return is_cautious ? &model->cautious : &model->used;
}
