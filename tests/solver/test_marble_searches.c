// The parts of `bitset` and `iddfs` that the answer to one board does not show.
#include "tests/support/support.h"

#include "base/numbers.h"
#include "fuzz/problems/marble/canvas.h"
#include "solver/marble/lanes.h"
#include "solver/marble/parts.h"

static tl_board random_board(dice *random) {
    tl_size size = {roll_between(random, 4, TL_BOARD_SIDE), roll_between(random, 4, TL_BOARD_SIDE)};
    canvas draft = canvas_random(size, random, 0, 45);
    tl_board board;
    canvas_to_board(&draft, &board);
    return board;
}

// Both number their boards instead of clearing a table, and the numbers run out every so often.
TEST(a_board_is_solved_alike_however_many_came_between) {
    void *probe = case_of(&tl_marble, "7 5/#####/##R##/#..##/#.#.#/#..B#/##O.#/#####");
    void *other = case_of(&tl_marble, "3 7/#######/#B##RO#/#######");
    const tl_solver *solvers[] = {&tl_marble_bitset, &tl_marble_iddfs};
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        tl_call call = tl_call_open(&tl_marble_unlimited, solvers[i]);
        tl_answer answer;
        for (int between = 0; between < 260; between++) {
            for (int j = 0; j < between; j++)
                tl_solve(&call, other, &answer);
            tl_solve(&call, probe, &answer);
            assert_int_equal(answer.values[0], 11);
        }
        tl_call_close(&call);
    }
    free(probe);
    free(other);
}

// By the letter of the rules: the positions met before the first win, in the order L, R, U, D.
static int count_positions(const tl_board *board) {
    static tl_marbles queue[TL_MARBLE_STATES];
    bool seen[64][64] = {{false}};
    queue[0] = (tl_marbles){.red = board->red, .blue = board->blue};
    seen[packed_cell(board->red)][packed_cell(board->blue)] = true;
    int count = 1;
    for (int head = 0; head < count; head++) {
        for (int way = 0, before_axis = count; way < 4; way++) {
            before_axis = way % 2 ? before_axis : count;
            tl_marbles after = tl_marble_tilt(board, queue[head], MARBLE_DIRECTIONS[way]);
            if (after.blue_dropped)
                continue;
            if (after.red_dropped)
                return before_axis;
            bool *known = &seen[packed_cell(after.red)][packed_cell(after.blue)];
            if (!*known)
                queue[count++] = after;
            *known = true;
        }
    }
    return count;
}

// The generators steer by this count, so another would change the cases of a seed.
TEST(the_packed_search_counts_the_positions_that_it_met) {
    dice random = {3};
    for (int i = 0; i < 3000; i++) {
        tl_board board = random_board(&random);
        assert_int_equal(tl_marble_search_packed(pack_board(&board), TL_MARBLE_NO_CAP, NULL).states,
                         count_positions(&board));
    }
}

static int lower_bound(const tl_board *board) {
    lane_map map;
    map_lanes(&map, board, cell_number(board->hole));
    return lesser(map.least_tilts[map.lane_of[ALONG_ROW][cell_number(board->red)]],
                  map.least_tilts[map.lane_of[ALONG_COLUMN][cell_number(board->red)]]);
}

TEST(the_lower_bound_counts_turns_at_the_ends_of_lanes) {
    static const struct {
        const char *board;
        int bound;
    } known[] = {
        {"3 5/#####/#OBR#/#####", 1},                      // Blue is left out of it.
        {"4 7/#######/#R...B#/####O##/#######", 2},        // Red may stop short of the wall,
        {"4 7/#######/#R...B#/###O###/#######", HOPELESS}, // but only by one cell.
        {"6 7/#######/#R.##B#/##..###/###..##/####O##/#######", 6},
        // As many lanes as there can be.
        {"10 10/##########/#R#.#.#.##/##.#.#.#.#/#.#.#.#.##/##.#.#.#.#/#.#.#.#.##/##.#.#.#.#/"
         "#.#.#.#.##/##.#.#B#O#/##########",
         HOPELESS},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        tl_board *board = case_of(&tl_marble, known[i].board);
        assert_int_equal(lower_bound(board), known[i].bound);
        free(board);
    }
}

TEST(the_lower_bound_is_never_above_the_answer) {
    dice random = {5};
    for (int i = 0; i < 3000; i++) {
        tl_board board = random_board(&random);
        int tilts = tl_marble_shortest_route(&board, TL_MARBLE_NO_CAP, NULL);
        assert_true(tilts == TL_NO_WAY || lower_bound(&board) <= tilts);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_is_solved_alike_however_many_came_between),
        cmocka_unit_test(the_packed_search_counts_the_positions_that_it_met),
        cmocka_unit_test(the_lower_bound_counts_turns_at_the_ends_of_lanes),
        cmocka_unit_test(the_lower_bound_is_never_above_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
