// Gets a problem folder's answers from its references and its answer files, and holds them
// against each other before anybody is blamed.
#include "task/folder/state.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"
#include "system/files.h"
#include "task/compare.h"

#include <math.h>
#include <string.h>

// A reference may be slower than the problem allows, but it gets no more than it would as a
// program.
static const double LEAST_SECONDS = 2;
// A grown case is worth only a short wait, and is fair only if the reference has time to spare.
static const double SECONDS_FOR_SMALL_GROWN = 0.6, SECONDS_FOR_LARGE_GROWN = 2,
                    LEAST_SECONDS_FOR_GROWN = 0.1;

static double full_time(const folder_state *shared, const problem_part *reference) {
    return fmax(fmax(reference->built.limits.cpu_seconds, shared->request.time_limit),
                LEAST_SECONDS);
}

static double time_for(const folder_state *shared, const problem_part *reference,
                       const task_case *item) {
    case_recipe recipe = recipe_of(item);
    if (recipe.origin != FROM_GROWING && recipe.origin != FROM_EDITING)
        return full_time(shared, reference);
    double half = fmax(reference->built.limits.cpu_seconds, shared->request.time_limit) / 2;
    return fmax(fmin(half, item->large ? SECONDS_FOR_LARGE_GROWN : SECONDS_FOR_SMALL_GROWN),
                LEAST_SECONDS_FOR_GROWN);
}

// Leaves its output in the runner. SKIPPED: it did not end well.
static task_outcome run_reference(task_context *context, problem_part *reference,
                                  const task_case *item, double seconds, part_manner manner) {
    folder_context *own = context->own;
    if (!part_run(&own->runner, reference, (run_order){.input = tl_text_span(&item->input)},
                  seconds, manner, &context->error))
        return TASK_BROKEN;
    if (verdict_of_run(&own->runner.outcome) == PASSED)
        return TASK_DONE;
    char *origin = case_origin(own->shared, item);
    tl_text_truncate(&context->why, 0);
    tl_text_format(&context->why, _("the reference %s failed on %s: "), reference->path, origin);
    part_describe_ending(&own->runner, reference, &context->why);
    free(origin);
    return TASK_SKIPPED;
}

static task_outcome skip(task_context *context, const task_case *item, bool was_slow) {
    folder_state *shared = ((folder_context *)context->own)->shared;
    growth_back_off(shared, item);
    if (shared->request.is_audited && !was_slow)
        return blame_problem(context, "%s", tl_text_string(&context->why));
    return TASK_SKIPPED;
}

static task_outcome ask_first_reference(task_context *context, const task_case *item,
                                        answer_manner manner, tl_text *answer) {
    const folder_context *own = context->own;
    if (own->shared->references.count == 0) {
        tl_text_add(&context->why,
                    _("it is none of the problem's cases, and there is no reference"));
        return TASK_SKIPPED;
    }
    problem_part *reference = own->shared->references.items[0];
    task_outcome outcome =
        manner == ANSWER_SURELY
            ? run_reference(context, reference, item, full_time(own->shared, reference),
                            PART_AFRESH)
            : run_reference(context, reference, item, time_for(own->shared, reference, item),
                            PART_QUICKLY_IF_IT_ENDS_WELL);
    if (outcome == TASK_DONE)
        text_set(answer, tl_text_span(&own->runner.outcome.output));
    return outcome == TASK_SKIPPED
               ? skip(context, item, verdict_of_run(&own->runner.outcome) == TIME_LIMIT)
               : outcome;
}

// The file that states the case's answer, if there is one. The caller frees its name.
static char *read_stated_answer(task_context *context, const task_case *item, tl_text *answer) {
    const folder_state *shared = ((const folder_context *)context->own)->shared;
    case_recipe recipe = recipe_of(item);
    if (recipe.origin == FROM_SINGLE_GENERATOR) {
        char *path = string_format("%s.out", shared->single_generators.items[recipe.number]->path);
        if (path_exists(path) && file_read(path, answer, &context->error)) {
            text_make_plain(answer);
            return path;
        }
        free(path);
    }
    for (size_t i = 0;
         i < shared->stored.count && (recipe.origin == FROM_FILE || recipe.origin == FROM_USER);
         i++) {
        const task_case *stored = &shared->stored.items[i];
        bool is_it = recipe.origin == FROM_FILE
                         ? tl_span_equal(tl_text_span(&stored->name), tl_text_span(&item->name))
                         : tl_span_equal(tl_text_span(&stored->input), tl_text_span(&item->input));
        if (is_it && stored->answered) {
            text_set(answer, tl_text_span(&stored->expected));
            return string_format(_("the answer file of %s"), tl_text_string(&stored->name));
        }
    }
    return NULL;
}

// `item` holds the answer of `first`; `output` is that of `second`.
static task_outcome require_agreement(task_context *context, const task_case *item,
                                      const char *first, const char *second, tl_span output) {
    tl_text copy = {0}; // The checker's run is about to replace the runner's output.
    text_set(&copy, output);
    task_outcome outcome = task_check(context, item, tl_text_span(&copy), OUTPUT_PRINTED);
    tl_text_free(&copy);
    if (outcome != TASK_REJECTED)
        return outcome;
    char *origin = case_origin(((const folder_context *)context->own)->shared, item);
    blame_problem(context, "%s and %s disagree on %s: %s", first, second, origin,
                  tl_text_string(&context->why));
    free(origin);
    return TASK_BROKEN;
}

// A reference that cannot be built, or that does not manage the case, has no say.
static task_outcome ask_other_references(task_context *context, const task_case *item,
                                         const char *first) {
    const folder_context *own = context->own;
    const folder_state *shared = own->shared;
    task_outcome outcome = TASK_DONE;
    for (size_t i = 1;
         i < shared->references.count && !shared->request.is_audited && outcome != TASK_BROKEN;
         i++) {
        problem_part *other = shared->references.items[i];
        if (!part_ready(other, &(tl_error){0}))
            continue;
        outcome = run_reference(context, other, item, LEAST_SECONDS, PART_AFRESH);
        if (outcome == TASK_DONE)
            outcome = require_agreement(context, item, first, other->path,
                                        tl_text_span(&own->runner.outcome.output));
    }
    return outcome == TASK_BROKEN ? TASK_BROKEN : TASK_DONE;
}

// A reference that was written with the generator's cases in mind may overflow a number or an array
// beyond them, and print nonsense with no sign of trouble. In C and C++ sanitizers can tell.
static task_outcome require_sound_reference(task_context *context, const task_case *item) {
    folder_context *own = context->own;
    problem_part *sanitized = own->shared->sanitized_reference;
    if (!sanitized || !recipe_of(item).beyond_generator || !part_ready(sanitized, &(tl_error){0}) ||
        !part_run(&own->runner, sanitized, (run_order){.input = tl_text_span(&item->input)},
                  PART_SECONDS, PART_AFRESH, &(tl_error){0}))
        return TASK_DONE;
    // Not translated: the sanitizers' words.
    const char *errors = tl_text_string(&own->runner.outcome.errors),
               *report = strstr(errors, "runtime error: ");
    report = report ? report : strstr(errors, "ERROR: AddressSanitizer: ");
    if (!report)
        return TASK_DONE;
    tl_text_truncate(&context->why, 0);
    tl_text_format(&context->why,
                   _("the reference %s goes wrong on a grown case that %s accepts: "),
                   sanitized->path, own->shared->validator->path);
    tl_text_escape(&context->why, (tl_span){report, strcspn(report, "\n")}, 200);
    return skip(context, item, false);
}

// An answer that differs from the quick path's is believed only if a second fresh run gives it too.
static task_outcome answer_afresh(task_context *context, task_case *item) {
    const folder_state *shared = ((const folder_context *)context->own)->shared;
    tl_text answer = {0};
    task_outcome outcome = ask_first_reference(context, item, ANSWER_SURELY, &answer);
    bool differs =
        item->answered && !tl_span_equal(tl_text_span(&answer), tl_text_span(&item->expected));
    if (outcome == TASK_DONE) {
        text_set(&item->expected, tl_text_span(&answer));
        item->answered = true;
    }
    if (outcome == TASK_DONE && differs &&
        (outcome = ask_first_reference(context, item, ANSWER_SURELY, &answer)) == TASK_DONE) {
        problem_part *reference = shared->references.items[0];
        outcome = require_agreement(context, item, reference->path, _("another run of it"),
                                    tl_text_span(&answer));
        reference->quick_misled = true;
    }
    tl_text_free(&answer);
    return outcome;
}

static task_outcome confirm_stated_answer(task_context *context, task_case *item,
                                          const char *file) {
    const folder_state *shared = ((const folder_context *)context->own)->shared;
    tl_text answer = {0};
    task_outcome outcome = ask_first_reference(context, item, ANSWER_SURELY, &answer);
    if (outcome == TASK_DONE)
        outcome = require_agreement(context, item, file, shared->references.items[0]->path,
                                    tl_text_span(&answer));
    tl_text_free(&answer);
    return outcome == TASK_BROKEN ? TASK_BROKEN : TASK_DONE;
}

static task_outcome answer_surely(task_context *context, task_case *item, const char *file) {
    const folder_state *shared = ((const folder_context *)context->own)->shared;
    task_outcome outcome = folder_require_legal(context, item);
    if (outcome == TASK_DONE)
        outcome = require_sound_reference(context, item);
    if (outcome == TASK_DONE)
        outcome = file ? confirm_stated_answer(context, item, file) : answer_afresh(context, item);
    if (outcome != TASK_DONE)
        return outcome;
    const char *source = file ? file : shared->references.items[0]->path;
    if (shared->checker)
        outcome = require_agreement(context, item, source, shared->checker->path,
                                    tl_text_span(&item->expected));
    return outcome == TASK_DONE ? ask_other_references(context, item, source) : outcome;
}

task_outcome folder_answer(task_context *context, task_case *item, answer_manner manner) {
    char *file = read_stated_answer(context, item, &item->expected);
    task_outcome outcome = context->error.kind == TL_NO_ERROR ? TASK_DONE : TASK_BROKEN;
    item->answered |= file != NULL;
    if (outcome == TASK_DONE && manner == ANSWER_SURELY)
        outcome = answer_surely(context, item, file);
    else if (outcome == TASK_DONE && !file)
        outcome = ask_first_reference(context, item, ANSWER_QUICKLY, &item->expected);
    item->answered = outcome == TASK_DONE;
    free(file);
    return outcome;
}
