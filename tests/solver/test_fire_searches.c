// The tuned fire solvers against the textbook one, on maps that are made for their shortcuts.
#include "tests/support/support.h"

#include "base/numbers.h"
#include "fuzz/problems/fire/parts.h"
#include "solver/grid.h"

typedef sketch map_painter(dice *random);

// One call solves all the maps, so each finds what the last one left in the scratch memory.
static void assert_solvers_agree(map_painter *paint, int count) {
    solver_list solvers = solvers_fit(builtin_of(&tl_fire));
    void *input = tl_case_new(&tl_fire);
    tl_call baseline = tl_call_open(&tl_fire, tl_fire.solvers[1]);
    for (size_t tuned = 2; tuned < solvers.count; tuned++) {
        tl_call call = tl_call_open(&tl_fire, solvers.solvers[tuned]);
        dice random = {9};
        int escapes = 0;
        for (int i = 0; i < count; i++) {
            sketch map = paint(&random);
            tl_fire_clear(input);
            fire_add_sketch(input, &map);
            tl_answer expected, got;
            tl_solve(&baseline, input, &expected);
            tl_solve(&call, input, &got);
            assert_int_equal(got.values[0], expected.values[0]);
            escapes += expected.values[0] != TL_NO_WAY;
        }
        assert_in_range(escapes, 1, (uintmax_t)count - 1);
        tl_call_close(&call);
    }
    tl_call_close(&baseline);
    free(input);
    solvers_free(&solvers);
}

// Often within a cell of the edge of a tile.
static int random_side(dice *random, int most) {
    return roll_percent(random, 50)
               ? roll_between(random, 3, most)
               : 16 * roll_between(random, 1, most / 16) + roll_between(random, -1, 1);
}

static void put_anywhere(sketch *map, dice *random, char symbol) {
    map->cells[roll_below(random, sketch_area(map))] = symbol;
}

// A walled room with a few doors, so that the frontiers have far to go.
static sketch paint_room(dice *random, tl_size size) {
    sketch map = sketch_new(size, '.');
    sketch_scatter(&map, random, 0, 35, '#');
    sketch_wall_in(&map);
    for (int doors = roll_between(random, 1, 3); doors > 0; doors--) {
        int row = roll_below(random, size.rows), column = roll_below(random, size.columns);
        bool last = roll_percent(random, 50);
        if (roll_percent(random, 50))
            *sketch_at(&map, last * (size.rows - 1), column) = '.';
        else
            *sketch_at(&map, row, last * (size.columns - 1)) = '.';
    }
    for (int fires = roll_between(random, 0, 2); fires > 0; fires--)
        put_anywhere(&map, random, '*');
    put_anywhere(&map, random, '@');
    return map;
}

static sketch paint_small_room(dice *random) {
    return paint_room(random, (tl_size){random_side(random, 66), random_side(random, 130)});
}

static sketch paint_long_room(dice *random) {
    int length = roll_between(random, TL_FIRE_SIDE - 10, TL_FIRE_SIDE),
        width = random_side(random, 34);
    return paint_room(random, roll_percent(random, 50) ? (tl_size){length, width}
                                                       : (tl_size){width, length});
}

// Straight stretches dug one after another, which here and there touch, cross or reach the border.
static sketch paint_corridors(dice *random) {
    sketch map = sketch_new((tl_size){random_side(random, 130), random_side(random, 130)}, '#');
    int row = roll_below(random, map.rows), column = roll_below(random, map.columns);
    char *start = sketch_at(&map, row, column);
    for (int stretches = roll_between(random, 1, 12); stretches > 0; stretches--) {
        int direction = roll_below(random, 4), margin = stretches > 2;
        for (int steps = roll_between(random, 1, 90); steps > 0; steps--) {
            row = clamped(row + STEP_ROW[direction], margin, map.rows - 1 - margin);
            column = clamped(column + STEP_COLUMN[direction], margin, map.columns - 1 - margin);
            *sketch_at(&map, row, column) = '.';
        }
    }
    if (roll_percent(random, 25))
        map.cells[sketch_pick(&map, random, '.')] = '*';
    *start = '@';
    return map;
}

TEST(solvers_agree_in_rooms_on_both_sides_of_the_size_that_is_swept) {
    assert_solvers_agree(paint_small_room, 1500);
}

TEST(solvers_agree_in_the_last_tiles_of_the_longest_maps) {
    assert_solvers_agree(paint_long_room, 150);
}

TEST(solvers_agree_in_corridors_that_fork) {
    assert_solvers_agree(paint_corridors, 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solvers_agree_in_rooms_on_both_sides_of_the_size_that_is_swept),
        cmocka_unit_test(solvers_agree_in_the_last_tiles_of_the_longest_maps),
        cmocka_unit_test(solvers_agree_in_corridors_that_fork),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
