// Shrinks a problem's case: among other seeds, by its tape, as values, and last by its lines and
// words.
#include "problem/generated/operations.h"

#include "base/translation.h"
#include "cases/reduce.h"
#include "cases/tape/shrink.h"
#include "problem/described/doubt.h"
#include "problem/described/shrinking.h"
#include "problem/generated/generator.h"
#include "system/interrupt.h"

enum { OTHER_SEEDS = 150, OTHER_SEEDS_WITH_NO_TAPE = 3000, SEED_OF_OTHERS = 3 };
// How far into the job's candidates each stage may go, when there is another to come.
enum { PERCENT_FOR_SEEDS = 15, PERCENT_FOR_TAPE = 50, CANDIDATES_FOR_LAST_LINES = 32 };
// A draft may miss what a shorter case could do without, so a small one is reduced as text too.
enum { MOST_BYTES_TO_POLISH = 200 };

typedef struct {
    problem_context *context;
    const simplify_job *job;
    test_case *best, candidate;
    case_recipe recipe;     // Of the generator's run that made the best case, if one did.
    uint64_t made, allowed; // Candidates: by a run of the generator, or by an edit of the text.
    bool was_stopped;
} shrinker;

static bool must_stop(const shrinker *state) {
    return state->was_stopped || state->made >= state->allowed || interrupted() ||
           state->context->error.kind != TL_NO_ERROR;
}

static candidate_outcome try_text(void *context, tl_span text) {
    shrinker *state = context;
    if (must_stop(state))
        return CANDIDATE_STOP;
    state->made++;
    test_case_clear(&state->candidate);
    text_set(&state->candidate.input, text);
    tl_text_add(&state->candidate.name, "shrunk");
    recipe_set(&state->candidate, (case_recipe){.origin = FROM_EDITING,
                                                .may_be_illegal = state->recipe.may_be_illegal});
    work_outcome fails = state->job->still_fails(state->job->context, &state->candidate);
    state->was_stopped = fails == WORK_BROKEN;
    if (state->was_stopped)
        return CANDIDATE_STOP;
    if (fails != WORK_DONE)
        return fails == WORK_SKIPPED ? CANDIDATE_ILLEGAL : CANDIDATE_PASSES;
    test_case_copy(state->best, &state->candidate);
    return CANDIDATE_FAILS;
}

static void try_other_seeds(shrinker *state, uint64_t count, tl_text *tape) {
    const problem_programs *shared = programs_of(state->context);
    g_auto(test_case) other = {0};
    for (uint64_t i = 0; i < count && !must_stop(state); i++) {
        state->made++;
        case_recipe recipe = generator_recipe(shared, SEED_OF_OTHERS, i);
        if (generator_run(state->context, recipe, NULL, &other) == WORK_DONE &&
            other.input.length &&
            text_is_simpler(tl_text_span(&other.input), tl_text_span(&state->best->input)) &&
            try_text(state, tl_text_span(&other.input)) == CANDIDATE_FAILS) {
            state->recipe = recipe;
            text_set(tape, recipe_tape(&other));
        }
    }
}

static bool replay(void *context, tl_span tape, tl_text *input, tl_text *used_tape) {
    shrinker *state = context;
    if (must_stop(state))
        return false;
    state->made++;
    if (generator_run(state->context, state->recipe, &tape, &state->candidate) != WORK_DONE)
        return false;
    text_set(input, tl_text_span(&state->candidate.input));
    text_set(used_tape, recipe_tape(&state->candidate));
    return input->length > 0;
}

static void allow_percent(shrinker *state, uint64_t percent) {
    state->allowed = state->job->candidates * percent / 100;
}

static void use_generators(shrinker *state, bool text_follows) {
    const problem_programs *shared = programs_of(state->context);
    g_auto(tl_text) tape = {0}, text = {0};
    text_set(&tape, recipe_tape(state->best));
    bool seeds_are_all =
        tape.length == 0 && state->recipe.origin == FROM_GENERATOR && !shared->validator;
    allow_percent(state, seeds_are_all ? PERCENT_FOR_TAPE : PERCENT_FOR_SEEDS);
    try_other_seeds(state, seeds_are_all ? OTHER_SEEDS_WITH_NO_TAPE : OTHER_SEEDS, &tape);
    allow_percent(state, text_follows ? PERCENT_FOR_TAPE : 100);
    text_set(&text, tl_text_span(&state->best->input));
    if (tape.length)
        tape_shrink(&tape, &text, &(tape_player){state, replay}, &(case_attempts){state, try_text});
}

// A validator that does not check for the end lets a lowered count leave lines that nothing reads.
// This takes few runs, so it is done even when the candidates are used up.
static void drop_last_lines(shrinker *state) {
    state->allowed = state->made + CANDIDATES_FOR_LAST_LINES;
    size_t too_few = 0, enough = line_count(tl_text_span(&state->best->input));
    for (size_t kept = enough - 1; too_few + 1 < enough; kept = (too_few + enough) / 2) {
        tl_span rest = tl_text_span(&state->best->input);
        for (size_t i = 0; i < kept; i++)
            tl_span_line(&rest);
        tl_span start = {state->best->input.data, state->best->input.length - rest.length};
        if (try_text(state, start) == CANDIDATE_FAILS)
            enough = kept;
        else
            too_few = kept;
    }
}

work_outcome generated_admit(problem_context *context, const test_case *candidate) {
    return text_judge(context, tl_text_span(&candidate->input));
}

static void use_draft_and_validator(shrinker *state) {
    const case_attempts attempts = {state, try_text};
    const tl_text *best = &state->best->input;
    g_auto(tl_text) text = {0};
    // A saved test keeps blanks that a strict validator would refuse in every candidate.
    text_add_trimmed(&text, tl_text_span(best));
    if (text.length < best->length)
        try_text(state, tl_text_span(&text));
    if (!described_shrink(state->context, state->best, state->allowed, &attempts) ||
        best->length <= MOST_BYTES_TO_POLISH) {
        text_set(&text, tl_text_span(best));
        text_reduce(&text, &attempts);
    }
    drop_last_lines(state);
}

// A case that is sure to be legal is not traded for a guess.
static bool can_be_shrunk(problem_context *context, const test_case *item) {
    const problem_programs *shared = programs_of(context);
    g_auto(string_list) assumed = {0};
    return shared->validator || shared->generators.count || shared->inputs.whole ||
           (shared->guesses && described_doubt(context, item, &assumed) == CASE_IS_DRAFTED);
}

work_outcome generated_shrink(problem_context *context, test_case *item, const simplify_job *job) {
    const problem_programs *shared = programs_of(context);
    shrinker state = {.context = context, .job = job, .best = item, .recipe = recipe_of(item)};
    if (!can_be_shrunk(context, item)) {
        text_set(&context->why,
                 string_span(_("Shrinking it would take input.spec, a validator or a generator.")));
        return WORK_SKIPPED;
    }
    // What the generator could make has been tried before any case was grown.
    bool only_values = shared->validator &&
                       (state.recipe.origin == FROM_DESCRIPTION ||
                        state.recipe.origin == FROM_USER || state.recipe.origin == FROM_EDITING);
    if (shared->generators.count && !only_values && !shared->inputs.whole)
        use_generators(&state, shared->validator != NULL);
    allow_percent(&state, 100);
    if (shared->inputs.whole || shared->guesses)
        described_shrink(context, item, state.allowed, &(case_attempts){&state, try_text});
    else if (shared->validator)
        use_draft_and_validator(&state);
    test_case_free(&state.candidate);
    // A validator that chokes on one candidate ends the shrinking, and what was reached stands.
    problem_forgive_problem(context);
    return context->error.kind == TL_NO_ERROR ? WORK_DONE : WORK_BROKEN;
}
