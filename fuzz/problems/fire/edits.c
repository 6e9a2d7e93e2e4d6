// Changes to a fire case that keep it legal: mutations, symmetries and shrink steps.
#include "base/memory.h"
#include "fuzz/problems/fire/parts.h"

enum { LARGEST_GROWN_SIDE = 20, MOST_GROWN_MAPS = 3 };

sketch fire_to_sketch(const tl_fire_case *input, int number) {
    const tl_fire_map *map = &input->maps[number];
    sketch grid = sketch_new((tl_size){map->rows, map->columns}, '.');
    for (int row = 0; row < map->rows; row++)
        tl_fire_unpack_row(input, map, row, sketch_at(&grid, row, 0));
    return grid;
}

void fire_add_sketch(tl_fire_case *input, sketch *grid) {
    tl_fire_map *map = tl_fire_add_map(input, (tl_size){grid->rows, grid->columns});
    for (int row = 0; row < grid->rows; row++)
        tl_fire_pack_row(input, map, row, sketch_at(grid, row, 0));
    sketch_free(grid);
}

// Copies a case, with some maps left out and `replacement`, if not NULL, where they were.
static void splice(const tl_fire_case *from, stretch left_out, sketch *replacement,
                   tl_fire_case *to) {
    tl_fire_clear(to);
    for (int i = 0; i < from->map_count; i++) {
        if (i == left_out.first && replacement)
            fire_add_sketch(to, replacement);
        if (i < left_out.first || i >= left_out.first + left_out.count) {
            sketch grid = fire_to_sketch(from, i);
            fire_add_sketch(to, &grid);
        }
    }
}

static void mutate_map(sketch *grid, dice *random) {
    int kind = roll_below(random, 10), cell = roll_below(random, sketch_area(grid));
    if (kind == 0)
        sketch_turn(grid, roll_between(random, 1, 7));
    else if (kind <= 2)
        grid->cells[sketch_find(grid, '@')] = '.';
    else if (kind <= 4)
        grid->cells[cell] = grid->cells[cell] == '*' ? '.' : '*';
    else
        sketch_mutate(grid, random, 1, LARGEST_GROWN_SIDE);
    if (sketch_find(grid, '@') < 0)
        grid->cells[roll_below(random, sketch_area(grid))] = '@';
}

void fire_mutate(void *input, dice *random) {
    tl_fire_case *before = tl_case_clone(&tl_fire, input);
    int number = roll_below(random, before->map_count), kind = roll_below(random, 32);
    sketch grid = fire_to_sketch(before, number);
    mutate_map(&grid, random);
    if (kind == 0 && before->map_count < MOST_GROWN_MAPS)
        fire_add_sketch(input, &grid);
    else
        splice(before, (stretch){number, 1}, kind <= 2 && before->map_count > 1 ? NULL : &grid,
               input);
    sketch_free(&grid);
    free(before);
}

void fire_transform(const void *input, int way, void *image) {
    const tl_fire_case *maps = input;
    tl_fire_clear(image);
    for (int i = 0; i < maps->map_count; i++) {
        sketch grid = fire_to_sketch(maps, i);
        sketch_turn(&grid, way);
        fire_add_sketch(image, &grid);
    }
}

// Returns whether the step was one of this map's.
static bool shrink_map(sketch *grid, size_t *step, bool *taken) {
    sketch_axis axis = ROWS;
    stretch cut;
    if (!sketch_step_cut(grid, step, &axis, &cut))
        return sketch_step_clear(grid, step, '*', taken) ||
               sketch_step_clear(grid, step, '#', taken);
    sketch_cut(grid, axis, cut);
    *taken = sketch_find(grid, '@') >= 0;
    return true;
}

step_outcome fire_shrink(const void *input, size_t step, void *simpler) {
    const tl_fire_case *maps = input;
    stretch dropped;
    if (maps->map_count > 1 && step_stretch(&step, maps->map_count, &dropped)) {
        splice(maps, dropped, NULL, simpler);
        return STEP_TAKEN;
    }
    for (int i = 0; i < maps->map_count; i++) {
        sketch grid = fire_to_sketch(maps, i);
        bool taken = false, claimed = shrink_map(&grid, &step, &taken);
        if (taken)
            splice(maps, (stretch){i, 1}, &grid, simpler);
        sketch_free(&grid);
        if (claimed)
            return taken ? STEP_TAKEN : STEP_SKIPPED;
    }
    return STEPS_ENDED;
}
