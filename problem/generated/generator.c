#include "problem/generated/generator.h"

#include "base/random.h"
#include "cases/tape/tape.h"
#include "problem/programs/legality.h"
#include "system/clock.h"
#include "system/files.h"

#include <stdio.h>
#include <string.h>

// An edited tape may send a generator into a long loop.
static const double REPLAY_SECONDS = 0.5;
enum { REPEATS_OF_A_STUCK_GENERATOR = 4 };

// Seeds are positive and fit an int, however the generator reads them.
case_recipe generator_recipe(const problem_programs *shared, uint64_t seed, uint64_t index) {
    dice random = dice_for(seed, index);
    return (case_recipe){.origin = FROM_GENERATOR,
                         .number = (uint32_t)(index % shared->generators.count),
                         .seed = (uint32_t)roll_between(&random, 1, INT32_MAX - 1)};
}

static bool take_output(problem_context *context, const role_program *generator, test_case *out) {
    const programs_context *own = context->own;
    tl_text_truncate(&context->why, 0);
    if (verdict_of_run(&own->runner.outcome) != PASSED) {
        role_program_describe_ending(&own->runner, generator, &context->why);
        return false;
    }
    const char *name = path_last_part(generator->path);
    test_case_clear(out);
    text_set(&out->input, tl_text_span(&own->runner.outcome.output));
    text_set(&out->name, (tl_span){name, strcspn(name, ".")});
    return true;
}

work_outcome generator_run(problem_context *context, case_recipe recipe, const tl_span *tape,
                           test_case *out) {
    programs_context *own = context->own;
    role_program *generator = &own->shared->generators.items[recipe.number];
    char seed[sizeof "4294967295"];
    snprintf(seed, sizeof seed, "%u", recipe.seed);
    g_auto(tl_text) side = {0}, used = {0};
    if (tape)
        tape_order_replay(recipe.seed, *tape, &side);
    else
        tape_order_recording(recipe.seed, &side);
    run_order order = {
        .input = string_span(""), .arguments = (char *[]){seed, NULL}, .side = tl_text_span(&side)};
    if (!role_program_run(context, &own->runner, generator, order,
                          tape ? REPLAY_SECONDS : ROLE_SECONDS,
                          tape ? RUN_QUICKLY : RUN_QUICKLY_IF_IT_ENDS_WELL))
        return WORK_BROKEN;
    if (!take_output(context, generator, out) ||
        (!tape_of_run(tl_text_span(&own->runner.outcome.side), &used) && tape))
        return WORK_REJECTED;
    recipe_set(out, recipe);
    tl_text_append(&out->recipe, used.data, used.length);
    return WORK_DONE;
}

// A generator that seeds itself from an address finds the same one in every fork of one process.
static void watch_for_repeats(programs_context *own, role_program *generator,
                              const test_case *made) {
    output_history *history = &own->runner.histories[generator->number];
    uint64_t signature = signature_of(tl_text_span(&made->input));
    history->repeats = signature == history->last_output ? history->repeats + 1 : 0;
    history->last_output = signature;
    if (history->repeats == REPEATS_OF_A_STUCK_GENERATOR)
        generator->quick_misled = true;
}

work_outcome generator_make_case(problem_context *context, case_draw draw, test_case *out) {
    const problem_programs *shared = programs_of(context);
    if (shared->generators.count == 0)
        return WORK_REJECTED;
    case_recipe recipe = generator_recipe(shared, draw.seed, draw.index);
    const char *path = shared->generators.items[recipe.number].path;
    work_outcome outcome = generator_run(context, recipe, NULL, out);
    if (outcome == WORK_REJECTED)
        return fault_of_problem(context, "%s failed with the seed %u: %s", path, recipe.seed,
                                tl_text_string(&context->why));
    if (outcome == WORK_DONE && out->input.length == 0 && !shared->validator)
        return fault_of_problem(
            context, "%s printed nothing with the seed %u; a case goes to standard output", path,
            recipe.seed);
    if (outcome != WORK_DONE)
        return outcome;
    if (recipe_tape(out).length == 0)
        watch_for_repeats(context->own, &shared->generators.items[recipe.number], out);
    return validator_require_legal(context, out);
}

work_outcome generator_make_single(problem_context *context, uint32_t number, test_case *out) {
    programs_context *own = context->own;
    role_program *generator = &own->shared->single_generators.items[number];
    if (!role_program_run(context, &own->runner, generator, (run_order){.input = string_span("")},
                          ROLE_SECONDS, RUN_AFRESH))
        return WORK_BROKEN;
    if (!take_output(context, generator, out))
        return fault_of_problem(context, "%s failed: %s", generator->path,
                                tl_text_string(&context->why));
    recipe_set(out, (case_recipe){.origin = FROM_SINGLE_GENERATOR, .number = number});
    return validator_require_legal(context, out);
}

void note_unrepeatable_generators(problem_model *problem) {
    const problem_programs *shared = problem->own;
    problem_context context = problem_context_open(problem);
    context.deadline = clock_seconds(); // The note is not worth a wait.
    for (uint32_t i = 0; i < shared->generators.count; i++) {
        const role_program *generator = &shared->generators.items[i];
        case_recipe recipe = {.origin = FROM_GENERATOR, .number = i, .seed = 1};
        g_auto(test_case) first = {0}, second = {0};
        if (!program_records_choices(&generator->built) &&
            generator_run(&context, recipe, NULL, &first) == WORK_DONE &&
            generator_run(&context, recipe, NULL, &second) == WORK_DONE &&
            !tl_span_equal(tl_text_span(&first.input), tl_text_span(&second.input)))
            list_adopt(&problem->notes,
                       string_format(_("%s ignores the seed in its first argument, so --seed will "
                                       "not repeat this run"),
                                     generator->path));
    }
    problem_context_close(&context, &(tl_error){0});
}
