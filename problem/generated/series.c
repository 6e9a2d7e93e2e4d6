// The numbered series of cases.
#include "problem/generated/operations.h"

#include "problem/generated/generator.h"
#include "problem/generated/growth.h"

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

work_outcome generated_draw(problem_context *context, case_draw draw, test_case *out) {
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
    return generator_make_case(context, draw, out);
}
