// The series of cases of a problem folder.
#include "problem/programs/state.h"

#include "base/numbers.h"
#include "base/random.h"
#include "cases/tape/tape.h"
#include "system/files.h"

#include <stdio.h>
#include <string.h>

// An edited tape may send a generator into a long loop.
static const double REPLAY_SECONDS = 0.5;
enum { REPEATS_OF_A_STUCK_GENERATOR = 4 };

static void name_after(test_case *item, const char *path) {
    const char *name = path_last_part(path);
    text_set(&item->name, (tl_span){name, strcspn(name, ".")});
}

// Seeds are positive and fit an int, however the generator reads them.
case_recipe folder_recipe_for(const folder_state *shared, uint64_t seed, uint64_t index) {
    dice random = dice_for(seed, index);
    return (case_recipe){.origin = FROM_GENERATOR,
                         .number = (uint32_t)(index % shared->generators.count),
                         .seed = (uint32_t)roll_between(&random, 1, INT32_MAX - 1)};
}

static work_outcome take_output(problem_context *context, const problem_part *part,
                                test_case *out) {
    const folder_context *own = context->own;
    tl_text_truncate(&context->why, 0);
    if (verdict_of_run(&own->runner.outcome) != PASSED) {
        part_describe_ending(&own->runner, part, &context->why);
        return WORK_REJECTED;
    }
    test_case_clear(out);
    text_set(&out->input, tl_text_span(&own->runner.outcome.output));
    name_after(out, part->path);
    return WORK_DONE;
}

work_outcome folder_run_generator(problem_context *context, case_recipe recipe, const tl_span *tape,
                                  test_case *out) {
    folder_context *own = context->own;
    problem_part *generator = own->shared->generators.items[recipe.number];
    char seed[sizeof "4294967295"];
    snprintf(seed, sizeof seed, "%u", recipe.seed);
    g_auto(tl_text) side = {0}, used = {0};
    if (tape)
        tape_order_replay(recipe.seed, *tape, &side);
    else
        tape_order_recording(recipe.seed, &side);
    run_order order = {
        .input = string_span(""), .arguments = (char *[]){seed, NULL}, .side = tl_text_span(&side)};
    work_outcome outcome = WORK_BROKEN;
    if (part_run(context, &own->runner, generator, order, tape ? REPLAY_SECONDS : PART_SECONDS,
                 tape ? PART_QUICKLY : PART_QUICKLY_IF_IT_ENDS_WELL))
        outcome = take_output(context, generator, out);
    if (outcome == WORK_DONE && !tape_of_run(tl_text_span(&own->runner.outcome.side), &used) &&
        tape)
        outcome = WORK_REJECTED;
    if (outcome == WORK_DONE)
        recipe_set(out, recipe, tl_text_span(&used));
    return outcome;
}

// A generator that seeds itself from an address finds the same one in every fork of one process.
static void watch_for_repeats(folder_context *own, problem_part *generator, const test_case *made) {
    part_history *history = &own->runner.histories[generator->number];
    uint64_t signature = signature_of(tl_text_span(&made->input));
    history->repeats = signature == history->last_output ? history->repeats + 1 : 0;
    history->last_output = signature;
    if (history->repeats == REPEATS_OF_A_STUCK_GENERATOR)
        generator->quick_misled = true;
}

static work_outcome make_generated(problem_context *context, case_draw draw, test_case *out) {
    const folder_state *shared = ((const folder_context *)context->own)->shared;
    if (shared->generators.count == 0)
        return WORK_REJECTED;
    case_recipe recipe = folder_recipe_for(shared, draw.seed, draw.index);
    const char *path = shared->generators.items[recipe.number]->path;
    work_outcome outcome = folder_run_generator(context, recipe, NULL, out);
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
        watch_for_repeats(context->own, shared->generators.items[recipe.number], out);
    return folder_require_legal(context, out);
}

static work_outcome make_single(problem_context *context, uint32_t number, test_case *out) {
    folder_context *own = context->own;
    problem_part *generator = own->shared->single_generators.items[number];
    if (!part_run(context, &own->runner, generator, (run_order){.input = string_span("")},
                  PART_SECONDS, PART_AFRESH))
        return WORK_BROKEN;
    if (take_output(context, generator, out) != WORK_DONE)
        return fault_of_problem(context, "%s failed: %s", generator->path,
                                tl_text_string(&context->why));
    recipe_set(out, (case_recipe){.origin = FROM_SINGLE_GENERATOR, .number = number},
               string_span(""));
    return folder_require_legal(context, out);
}

static work_outcome make_fixed(problem_context *context, uint64_t index, test_case *out) {
    const folder_state *shared = ((const folder_context *)context->own)->shared;
    if (index >= context->problem->fixed_count)
        return WORK_REJECTED;
    if (index >= shared->stored.count)
        return make_single(context, (uint32_t)(index - shared->stored.count), out);
    test_case_copy(out, &shared->stored.items[index]);
    return folder_require_legal(context, out);
}

static work_outcome make_for_search(problem_context *context, case_draw draw, test_case *out) {
    growth_turn turn;
    work_outcome outcome = make_generated(context, draw, out);
    if (outcome != WORK_DONE || draw.not_large || !growth_turn_at(draw.index, &turn))
        return outcome;
    return folder_grow(context, turn, out) == WORK_BROKEN ? WORK_BROKEN : WORK_DONE;
}

static work_outcome make_landmark(problem_context *context, case_draw draw, test_case *out) {
    const folder_state *shared = ((const folder_context *)context->own)->shared;
    size_t fixed_count = context->problem->fixed_count;
    growth_turn turn;
    if (draw.index < fixed_count) {
        work_outcome outcome = make_fixed(context, draw.index, out);
        out->purpose = "fixed";
        return outcome;
    }
    if (!shared->validator || !growth_landmark(draw.index - fixed_count, &turn))
        return WORK_REJECTED;
    work_outcome outcome = make_generated(context, draw, out);
    if (outcome == WORK_DONE)
        outcome = folder_grow(context, turn, out);
    out->purpose = out->large ? "largest" : "boundary";
    return outcome;
}

work_outcome folder_generate(problem_context *context, case_draw draw, test_case *out) {
    switch (draw.series) {
    case DRAW_FIXED:
        return make_fixed(context, draw.index, out);
    case DRAW_SEARCH:
        return make_for_search(context, draw, out);
    case DRAW_LANDMARK:
        return make_landmark(context, draw, out);
    case DRAW_MIX:
    case DRAW_TINY:
    case DRAW_SMALL:
    case DRAW_MEDIUM:
        break;
    }
    return make_generated(context, draw, out);
}

enum { BAND = 64 };
enum {
    BAND_BYTES,
    BAND_LINES,
    BAND_LONGEST_WORD,
    BAND_FIRST_WORD,
    BAND_GENERATOR,
    BAND_ANSWER_BYTES,
    BAND_ANSWER
};

static void note_magnitude(uint8_t *counters, int band, size_t value) {
    int rough = 0;
    for (; value >= 4; value /= 2)
        rough += 2;
    counters[band * BAND + lesser(rough + (int)value, BAND - 1)] = 1;
}

static void note_word(uint8_t *counters, int band, tl_span text) {
    counters[band * BAND + (int)(signature_of(tl_span_word(&text)) % BAND)] = 1;
}

// With nothing known of the problem, variety is that of sizes, first numbers and answers.
void folder_features(problem_context *context, const test_case *item,
                     uint8_t counters[CASE_FEATURES]) {
    (void)context;
    size_t lines = 0, longest = 0;
    for (tl_span rest = tl_text_span(&item->input); rest.length; lines++) {
        tl_span line = tl_span_line(&rest);
        for (tl_span word; (word = tl_span_word(&line)).length;)
            longest = word.length > longest ? word.length : longest;
    }
    note_magnitude(counters, BAND_BYTES, item->input.length);
    note_magnitude(counters, BAND_LINES, lines);
    note_magnitude(counters, BAND_LONGEST_WORD, longest);
    note_magnitude(counters, BAND_ANSWER_BYTES, item->expected.length);
    note_word(counters, BAND_FIRST_WORD, tl_text_span(&item->input));
    note_word(counters, BAND_GENERATOR, tl_text_span(&item->name));
    note_word(counters, BAND_ANSWER, tl_text_span(&item->expected));
}
