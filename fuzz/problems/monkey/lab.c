// The fuzzing side of the monkey problem.
#include "base/translation.h"
#include "fuzz/features.h"
#include "fuzz/problems/monkey/model.h"
#include "fuzz/problems/monkey/parts.h"

tl_size monkey_size(const void *input) {
    const tl_monkey_case *field = input;
    return (tl_size){field->rows, field->columns};
}

static const char *size_objection(tl_size size) {
    return greater(size.rows, size.columns) > TL_MONKEY_SIDE ? N_("each side is from 1 to 200")
                                                             : NULL;
}

enum { BAND_MOVES, BAND_SHAPE, BAND_JUMPS, BAND_DETOUR };

static void note_features(const void *input, const tl_answer *answer, uint8_t *features) {
    const tl_monkey_case *field = input;
    int moves = answer->values[0], ground = field->rows + field->columns - 2;
    int least_possible = ground - 2 * lesser(field->jumps, ground / 3);
    note_magnitude(features, BAND_MOVES, moves);
    note_value(features, BAND_SHAPE, lesser(field->rows, 9) * 10 + lesser(field->columns, 9));
    note_value(features, BAND_JUMPS, 2 * field->jumps + (moves < 0));
    note_value(features, BAND_DETOUR,
               moves < 0 ? -1 : lesser(field->jumps, 4) * 16 + lesser(moves - least_possible, 15));
}

const problem_lab monkey_lab = {
    .folder = "monkey",
    .families = monkey_families,
    .faults = monkey_faults,
    .workloads = monkey_workloads,
    .extremes = monkey_extremes,
    .full_size_every = 512,
    .size_of = monkey_size,
    .size_objection = size_objection,
    .mutate = monkey_mutate,
    .shrink = monkey_shrink,
    .note_features = note_features,
    .symmetry = N_("the grid is transposed or turned by half"),
    .symmetry_count = 3,
    .transform = monkey_transform,
    .traits = &monkey_traits_table,
    .solve_mistakenly = monkey_model_solve,
    .tell_misplay = monkey_tell_misplay,
};
