#include "problem/programs/conversing.h"

#include "base/characters.h"
#include "problem/dialogue.h"
#include "problem/programs/both_waiting.h"
#include "problem/programs/recipe.h"

static void describe_refusal(const interaction *held, conversation *talk, tl_text *out) {
    tl_text_escape(&talk->complaint, tl_text_span(&held->complaint), SHOWN_COMPLAINT);
    if (held->record.ending == PROGRAM_LEFT)
        tl_text_add(out, _("it ended while the interactor was still reading; "));
    if (talk->complaint.length)
        tl_text_format(out, _("the interactor says: %s"), talk->complaint.data);
    else
        tl_text_add(out, _("the interactor refuses it, and gives no reason"));
}

static void describe_failure(const interaction *held, const dialogue_party *party, tl_text *out) {
    describe_ending(party->outcome, &party->order.limits, out);
    program_restore_names(party->runs->program, out);
    if (held->ruled == RULED_RIGHT)
        tl_text_add(out, _("; the interactor had accepted what it said, and ended"));
}

// Some interactors judge by the answer file, which a generated case does not have.
static bool misses_answer(const problem_programs *shared, const test_case *item,
                          const interaction *held) {
    for (size_t i = 0; held->has_read_answer && !item->expected.length && i < shared->stored.count;
         i++)
        if (shared->stored.items[i].expected.length)
            return true;
    return false;
}

// The verdict before any checker.
static work_outcome hold_dialogue(problem_context *context, const test_case *item,
                                  conversation *talk, interaction *held) {
    run_outcome *run = talk->program.outcome;
    bool talked = interactor_talk(context, item, &talk->program, NULL, held);
    text_set(&talk->transcript, tl_text_span(&held->record.transcript));
    tl_text_truncate(&context->why, 0);
    if (!talked || run->was_abandoned)
        return talked ? WORK_SKIPPED : WORK_BROKEN;
    if (held->ruled == RULED_WRONG && misses_answer(programs_of(context), item, held)) {
        g_autofree char *origin = case_origin(programs_of(context), item);
        return fault_of_problem(context, "the interactor %s reads the answer file, and %s has none",
                                programs_of(context)->interactor->path, origin);
    }
    if (held->ruled == RULED_WRONG) {
        // Whatever became of the program came after the words that were refused.
        run->report.status = 0;
        run->report.over = WITHIN_LIMITS;
        talk->verdict = WRONG_ANSWER;
        describe_refusal(held, talk, &context->why);
    } else if ((talk->verdict = verdict_of_run(run)) != PASSED) {
        describe_failure(held, &talk->program, &context->why);
    } else if (held->ruled == RULED_NOTHING) {
        talk->verdict = BOTH_WAITING;
        return both_waiting_explain(context, item, &talk->program, held);
    }
    return WORK_DONE;
}

static work_outcome check_against(problem_context *context, const test_case *item, tl_text answer,
                                  const interaction *held) {
    test_case answered = *item;
    answered.expected = answer;
    return problem_check(context, &answered, tl_text_span(&held->output), OUTPUT_PRINTED);
}

// With no answer to go by, a checker's refusal counts only if it holds against the output itself.
static work_outcome check_unanswered(problem_context *context, const test_case *item,
                                     const interaction *held) {
    work_outcome outcome = check_against(context, item, (tl_text){0}, held);
    if (outcome != WORK_REJECTED && !problem_forgive_problem(context))
        return outcome;
    outcome = check_against(context, item, held->output, held);
    if (outcome != WORK_DONE)
        return outcome;
    return fault_of_problem(context,
                            "the checker %s needs an answer to compare with: give --reference too",
                            programs_of(context)->checker->path);
}

// `is_its_answer` is for a reference, on a case that has no answer yet.
static work_outcome converse(problem_context *context, const test_case *item, conversation *talk,
                             bool is_its_answer, interaction *held) {
    const problem_programs *shared = programs_of(context);
    work_outcome outcome = hold_dialogue(context, item, talk, held);
    if (outcome != WORK_DONE || talk->verdict != PASSED || !shared->checker ||
        (!item->answered && !is_its_answer))
        return outcome;
    if (held->follows_kattis)
        return fault_of_problem(context,
                                "the interactor %s follows Kattis's convention, and so writes "
                                "nothing for the checker %s to read",
                                shared->interactor->path, shared->checker->path);
    if (item->expected.length || shared->references.count)
        outcome = check_against(context, item, is_its_answer ? held->output : item->expected, held);
    else
        outcome = check_unanswered(context, item, held);
    if (outcome != WORK_REJECTED)
        return outcome;
    talk->verdict = WRONG_ANSWER;
    text_set(&talk->complaint, tl_text_span(&context->why));
    return WORK_DONE;
}

work_outcome problem_converse(problem_context *context, const test_case *item, conversation *talk) {
    g_auto(interaction) held = {0};
    return converse(context, item, talk, false, &held);
}

work_outcome reference_converse(problem_context *context, role_program *reference,
                                const test_case *item, double seconds, run_manner manner) {
    programs_context *own = context->own;
    executor *runs = role_program_executor(context, &own->runner, reference);
    _Atomic double give_up_at = role_give_up_time(context);
    run_order order = {.limits = role_program_limits(reference, seconds),
                       .give_up_at = &give_up_at};
    g_auto(run_outcome) run = {0};
    g_auto(interaction) held = {0};
    g_auto(conversation) talk = {{runs, order, &run, manner != RUN_AFRESH}};
    bool is_its_answer = !item->answered || item->expected.length == 0;
    work_outcome outcome =
        runs ? converse(context, item, &talk, is_its_answer, &held) : WORK_BROKEN;
    if (outcome == WORK_DONE && talk.program.quick && talk.verdict != PASSED &&
        talk.verdict != TIME_LIMIT) {
        talk.program.quick = false;
        tl_text_truncate(&talk.complaint, 0);
        outcome = converse(context, item, &talk, is_its_answer, &held);
    }
    if (outcome == WORK_SKIPPED)
        role_program_note_abandoned(context, reference);
    if (outcome != WORK_DONE)
        return WORK_BROKEN;
    context->was_too_slow = talk.verdict == TIME_LIMIT || talk.verdict == MEMORY_LIMIT;
    if (talk.verdict == PASSED) {
        text_set(&own->runner.outcome.output,
                 own->shared->checker ? tl_text_span(&held.output) : string_span(""));
        return WORK_DONE;
    }
    g_autofree char *origin = case_origin(own->shared, item),
                    *cause = span_string(tl_text_span(&context->why));
    tl_text_truncate(&context->why, 0);
    tl_text_format(&context->why, _("the reference %s failed on %s: "), reference->path, origin);
    tl_text_add(&context->why, cause);
    return WORK_SKIPPED;
}
