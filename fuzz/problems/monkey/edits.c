// Changes to a monkey case that keep it legal: mutations, symmetries and shrink steps.
#include "base/numbers.h"
#include "fuzz/problems/monkey/parts.h"

enum { LARGEST_GROWN_SIDE = 12 };

sketch monkey_to_sketch(const tl_monkey_case *field) {
    sketch grid = sketch_new((tl_size){field->rows, field->columns}, '.');
    for (int cell = 0; cell < sketch_area(&grid); cell++)
        if (field->blocked[cell])
            grid.cells[cell] = '#';
    return grid;
}

void monkey_from_sketch(tl_monkey_case *field, int jumps, sketch *grid) {
    *field = (tl_monkey_case){jumps, grid->rows, grid->columns};
    for (int cell = 0; cell < sketch_area(grid); cell++)
        field->blocked[cell] = grid->cells[cell] == '#';
    field->blocked[0] = field->blocked[sketch_area(grid) - 1] = 0;
    sketch_free(grid);
}

void monkey_mutate(void *input, dice *random) {
    tl_monkey_case *field = input;
    if (roll_percent(random, 15)) {
        field->jumps = clamped(field->jumps + roll_between(random, -2, 1), 0, TL_MONKEY_JUMPS);
        return;
    }
    sketch grid = monkey_to_sketch(field);
    sketch_mutate(&grid, random, 1, LARGEST_GROWN_SIDE);
    monkey_from_sketch(field, field->jumps, &grid);
}

// Transposing keeps the two corners where they are, and a half turn runs the way backwards.
void monkey_transform(const void *input, int way, void *image) {
    static const int turns[] = {0, 4, 3, 7};
    const tl_monkey_case *field = input;
    sketch grid = monkey_to_sketch(field);
    sketch_turn(&grid, turns[way]);
    monkey_from_sketch(image, field->jumps, &grid);
}

step_outcome monkey_shrink(const void *input, size_t step, void *simpler) {
    const tl_monkey_case *field = input;
    sketch grid = monkey_to_sketch(field);
    sketch_axis axis = ROWS;
    stretch cut;
    int jumps = field->jumps;
    bool taken = true, claimed = true;
    if (sketch_step_cut(&grid, &step, &axis, &cut)) {
        sketch_cut(&grid, axis, cut);
    } else if (jumps > 0 && sketch_step_cut(&grid, &step, &axis, &cut)) {
        sketch_cut(&grid, axis, cut); // What is cut may be just what a jump was needed for.
        jumps--;
    } else {
        claimed = step_lower(&step, 0, &jumps) || sketch_step_clear(&grid, &step, '#', &taken);
    }
    monkey_from_sketch(simpler, jumps, &grid);
    if (!claimed)
        return STEPS_ENDED;
    return taken ? STEP_TAKEN : STEP_SKIPPED;
}
