// The series of cases of a problem folder.
#include "task/folder/state.h"

#include "base/numbers.h"
#include "base/random.h"
#include "system/files.h"
#include "task/tape/tape.h"

#include <stdio.h>
#include <string.h>

// An edited tape may send a generator into a long loop.
static const double REPLAY_SECONDS = 0.5;
enum { REPEATS_OF_A_STUCK_GENERATOR = 4 };

static void name_after(task_case *item, const char *path) {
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

static task_outcome take_output(task_context *context, const problem_part *part, task_case *out) {
    const folder_context *own = context->own;
    tl_text_truncate(&context->why, 0);
    if (verdict_of_run(&own->runner.outcome) != PASSED) {
        part_describe_ending(&own->runner, part, &context->why);
        return TASK_REJECTED;
    }
    task_case_clear(out);
    text_set(&out->input, tl_text_span(&own->runner.outcome.output));
    name_after(out, part->path);
    return TASK_DONE;
}

task_outcome folder_run_generator(task_context *context, case_recipe recipe, const tl_span *tape,
                                  task_case *out) {
    folder_context *own = context->own;
    problem_part *generator = own->shared->generators.items[recipe.number];
    char seed[sizeof "4294967295"];
    snprintf(seed, sizeof seed, "%u", recipe.seed);
    tl_text side = {0}, used = {0};
    if (tape)
        tape_order_replay(recipe.seed, *tape, &side);
    else
        tape_order_recording(recipe.seed, &side);
    run_order order = {
        .input = string_span(""), .arguments = (char *[]){seed, NULL}, .side = tl_text_span(&side)};
    task_outcome outcome = TASK_BROKEN;
    if (part_run(context, &own->runner, generator, order, tape ? REPLAY_SECONDS : PART_SECONDS,
                 tape ? PART_QUICKLY : PART_QUICKLY_IF_IT_ENDS_WELL))
        outcome = take_output(context, generator, out);
    if (outcome == TASK_DONE && !tape_of_run(tl_text_span(&own->runner.outcome.side), &used) &&
        tape)
        outcome = TASK_REJECTED;
    if (outcome == TASK_DONE)
        recipe_set(out, recipe, tl_text_span(&used));
    tl_text_free(&used);
    tl_text_free(&side);
    return outcome;
}

// A generator that seeds itself from an address finds the same one in every fork of one process.
static void watch_for_repeats(folder_context *own, problem_part *generator, const task_case *made) {
    part_history *history = &own->runner.histories[generator->number];
    uint64_t signature = signature_of(tl_text_span(&made->input));
    history->repeats = signature == history->last_output ? history->repeats + 1 : 0;
    history->last_output = signature;
    if (history->repeats == REPEATS_OF_A_STUCK_GENERATOR)
        generator->quick_misled = true;
}

static task_outcome make_generated(task_context *context, case_draw draw, task_case *out) {
    const folder_state *shared = ((const folder_context *)context->own)->shared;
    if (shared->generators.count == 0)
        return TASK_REJECTED;
    case_recipe recipe = folder_recipe_for(shared, draw.seed, draw.index);
    const char *path = shared->generators.items[recipe.number]->path;
    task_outcome outcome = folder_run_generator(context, recipe, NULL, out);
    if (outcome == TASK_REJECTED)
        return blame_problem(context, "%s failed with the seed %u: %s", path, recipe.seed,
                             tl_text_string(&context->why));
    if (outcome == TASK_DONE && out->input.length == 0 && !shared->validator)
        return blame_problem(context,
                             "%s printed nothing with the seed %u; a case goes to standard output",
                             path, recipe.seed);
    if (outcome != TASK_DONE)
        return outcome;
    if (recipe_tape(out).length == 0)
        watch_for_repeats(context->own, shared->generators.items[recipe.number], out);
    return folder_require_legal(context, out);
}

static task_outcome make_single(task_context *context, uint32_t number, task_case *out) {
    folder_context *own = context->own;
    problem_part *generator = own->shared->single_generators.items[number];
    if (!part_run(context, &own->runner, generator, (run_order){.input = string_span("")},
                  PART_SECONDS, PART_AFRESH))
        return TASK_BROKEN;
    if (take_output(context, generator, out) != TASK_DONE)
        return blame_problem(context, "%s failed: %s", generator->path,
                             tl_text_string(&context->why));
    recipe_set(out, (case_recipe){.origin = FROM_SINGLE_GENERATOR, .number = number},
               string_span(""));
    return folder_require_legal(context, out);
}

static task_outcome make_fixed(task_context *context, uint64_t index, task_case *out) {
    const folder_state *shared = ((const folder_context *)context->own)->shared;
    if (index >= context->problem->fixed_count)
        return TASK_REJECTED;
    if (index >= shared->stored.count)
        return make_single(context, (uint32_t)(index - shared->stored.count), out);
    task_case_copy(out, &shared->stored.items[index]);
    return folder_require_legal(context, out);
}

static task_outcome make_for_search(task_context *context, case_draw draw, task_case *out) {
    growth_turn turn;
    task_outcome outcome = make_generated(context, draw, out);
    if (outcome != TASK_DONE || draw.not_large || !growth_turn_at(draw.index, &turn))
        return outcome;
    return folder_grow(context, turn, out) == TASK_BROKEN ? TASK_BROKEN : TASK_DONE;
}

static task_outcome make_landmark(task_context *context, case_draw draw, task_case *out) {
    const folder_state *shared = ((const folder_context *)context->own)->shared;
    size_t fixed_count = context->problem->fixed_count;
    growth_turn turn;
    if (draw.index < fixed_count) {
        task_outcome outcome = make_fixed(context, draw.index, out);
        out->purpose = "fixed";
        return outcome;
    }
    if (!shared->validator || !growth_landmark(draw.index - fixed_count, &turn))
        return TASK_REJECTED;
    task_outcome outcome = make_generated(context, draw, out);
    if (outcome == TASK_DONE)
        outcome = folder_grow(context, turn, out);
    out->purpose = out->large ? "largest" : "boundary";
    return outcome;
}

task_outcome folder_generate(task_context *context, case_draw draw, task_case *out) {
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
void folder_features(task_context *context, const task_case *item,
                     uint8_t counters[TASK_FEATURES]) {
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
