#include "problem/generated/source.h"

#include "problem/generated/generator.h"
#include "problem/generated/growth.h"
#include "problem/generated/operations.h"

enum { POOL_SIZE = 400 };

static work_outcome make_fixed(problem_context *context, uint64_t index, test_case *out) {
    const problem_programs *shared = programs_of(context);
    if (index >= context->problem->fixed_count)
        return WORK_REJECTED;
    if (index >= shared->stored.count)
        return generator_make_single(context, (uint32_t)(index - shared->stored.count), out);
    test_case_copy(out, &shared->stored.items[index]);
    return validator_require_legal(context, out);
}

static work_outcome make_for_search(problem_context *context, case_draw draw, test_case *out) {
    growth_turn turn;
    work_outcome outcome = generator_make_case(context, draw, out);
    if (outcome != WORK_DONE || draw.not_large || !growth_turn_at(draw.index, &turn))
        return outcome;
    return grow_case(context, turn, out) == WORK_BROKEN ? WORK_BROKEN : WORK_DONE;
}

static work_outcome make_landmark(problem_context *context, case_draw draw, test_case *out) {
    const problem_programs *shared = programs_of(context);
    size_t fixed_count = context->problem->fixed_count;
    growth_turn turn;
    if (draw.index < fixed_count) {
        work_outcome outcome = make_fixed(context, draw.index, out);
        out->purpose = "fixed";
        return outcome;
    }
    if (!shared->validator || !growth_landmark(draw.index - fixed_count, &turn))
        return WORK_REJECTED;
    work_outcome outcome = generator_make_case(context, draw, out);
    if (outcome == WORK_DONE)
        outcome = grow_case(context, turn, out);
    out->purpose = out->large ? "largest" : "boundary";
    return outcome;
}

static work_outcome generate(problem_context *context, case_draw draw, test_case *out) {
    if (draw.series == DRAW_FIXED)
        return make_fixed(context, draw.index, out);
    if (draw.series == DRAW_SEARCH)
        return make_for_search(context, draw, out);
    if (draw.series == DRAW_LANDMARK)
        return make_landmark(context, draw, out);
    return generator_make_case(context, draw, out);
}

static bool prepare(problem_model *problem, int needs, tl_error *error) {
    if (needs & NEEDS_GENERATED)
        note_unrepeatable_generators(problem);
    return error->kind == TL_NO_ERROR;
}

static const case_source SOURCE = {
    .generate = generate,
    .validate = validator_take_saved,
    .write_entry = generated_write_entry,
    .read_entry = generated_read_entry,
    .mutate_entry = generated_mutate_entry,
    .prepare = prepare,
    .add_notes = note_unrepeatable_generators,
    .count_parts = generated_count_parts,
    .shrink = generated_shrink,
    .admit = generated_admit,
    .features = generated_features,
    .split = generated_split,
    .shape = generated_shape,
    .grow = generated_grow,
};

void problem_use_generators(problem_model *problem) {
    problem->source = &SOURCE;
    problem->generates = problem_program(problem, ROLE_GENERATOR);
    problem->validates = problem_program(problem, ROLE_VALIDATOR);
    problem->pool_size = POOL_SIZE;
}

bool problem_choose_source(problem_model *problem, tl_error *error) {
    problem_use_generators(problem);
    return error->kind == TL_NO_ERROR;
}
