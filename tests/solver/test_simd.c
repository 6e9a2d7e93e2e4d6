// The marbles' vector search, at each width that this processor has.
#include "tests/support/support.h"

#include "fuzz/generate.h"
#include "fuzz/problems/marble/canvas.h"
#include "solver/marble/parts.h"

enum { MOST = 270 }; // More than two batches.

static const tl_problem *const PROBLEMS[] = {&tl_marble, &tl_marble_possible, &tl_marble_route,
                                             &tl_marble_unlimited};
static const tl_solver *const WIDTHS[] = {&tl_marble_simd, &tl_marble_simd512};

// Solves the first boards, for each count from `least` to MOST. The answers must be the
// reference's, and the routes those of `bitset`, so that the output of `solve` does not depend on
// the processor.
static void expect_right(const tl_problem *problem, const tl_board boards[MOST], size_t least) {
    static tl_answer expected[MOST], portable[MOST], got[MOST + 1];
    const void *inputs[MOST];
    for (size_t i = 0; i < MOST; i++)
        inputs[i] = &boards[i];
    tl_call reference = tl_call_open(problem, problem->solvers[0]);
    tl_call bitset = tl_call_open(problem, &tl_marble_bitset);
    tl_solve_many(&reference, inputs, MOST, expected);
    tl_solve_many(&bitset, inputs, MOST, portable);
    tl_call_close(&reference);
    tl_call_close(&bitset);
    for (size_t width = 0; width < COUNT_OF(WIDTHS); width++) {
        if (tl_solver_unfit(WIDTHS[width], problem))
            continue;
        tl_call call = tl_call_open(problem, WIDTHS[width]);
        memset(call.scratch, 0xA7, call.solver->scratch_size); // It may hold anything.
        for (size_t count = least; count <= MOST; count++) {
            memset(got, 0, sizeof got);
            tl_solve_many(&call, inputs, count, got);
            for (size_t i = 0; i < count; i++) {
                assert_true(tl_answer_agrees(problem, inputs[i], &expected[i], &got[i]));
                assert_string_equal(got[i].route, portable[i].route);
            }
            assert_int_equal(got[count].count, 0);
        }
        tl_call_close(&call);
    }
}

// Varied boards, and in `copies` places from the 20th on the given one.
static void fill_boards(tl_board boards[MOST], const tl_board *repeated, size_t copies) {
    for (size_t i = 0; i < MOST; i++)
        generate_in_tier(builtin_of(&tl_marble), 1, i, TIER_MEDIUM, &boards[i]);
    for (size_t i = 0; i < copies; i++)
        boards[20 + i] = *repeated;
}

static void expect_right_among_others(const char *lines, size_t copies) {
    tl_board boards[MOST], *repeated = case_of(&tl_marble, lines);
    fill_boards(boards, repeated, copies);
    for (size_t i = 0; i < COUNT_OF(PROBLEMS); i++)
        expect_right(PROBLEMS[i], boards, MOST);
    free(repeated);
}

// Copies of one rich board make the widest levels that a batch can have.
TEST(batches_of_any_length_and_width_agree_with_the_reference) {
    dice random = {7};
    canvas rich = canvas_random((tl_size){10, 10}, &random, 15, 15);
    for (int step = 0, most = 0; step < 6000; step++) {
        canvas trial = rich;
        canvas_tweak(&trial, &random);
        int states = tl_marble_search_packed(trial.board, TL_MARBLE_CAP, NULL).states;
        rich = states >= most ? trial : rich;
        most = states >= most ? states : most;
    }
    // Over 64 states in one level: in 16 copies, more than the two lists of a part take.
    assert_true(tl_marble_search_packed(rich.board, TL_MARBLE_CAP, NULL).states -
                    tl_marble_search_packed(rich.board, TL_MARBLE_CAP - 1, NULL).states >
                64);
    tl_board boards[MOST], repeated;
    canvas_to_board(&rich, &repeated);
    fill_boards(boards, &repeated, 50);
    expect_right(&tl_marble_unlimited, boards, 1);
    expect_right(&tl_marble_route, boards, 1);
}

// Even after the sieve it has 63 states on one axis, so from 9 copies on a list overflows.
TEST(a_level_too_wide_for_the_lists_is_still_answered) {
    for (size_t copies = 7; copies < 50; copies += copies < 10 ? 1 : 13)
        expect_right_among_others("10 10/##########/##...#####/####...#.#/###..O.###/##...#...#/"
                                  "##..#....#/##R...#.B#/##......##/##...#...#/##########",
                                  copies);
}

TEST(a_board_of_109_tilts_outlasts_its_batch) {
    expect_right_among_others("10 10/##########/###.BR#.##/#...##...#/#..#....##/##...#.#.#/"
                              "##.O##..##/#..####..#/#.#...##.#/#...#....#/##########",
                              1);
}

TEST(random_boards_get_the_routes_that_bitset_prints) {
    dice random = {11};
    int longest_routes = 0;
    for (int round = 0; round < 75; round++) {
        tl_board boards[MOST];
        for (size_t i = 0; i < MOST; i++) {
            canvas draft = canvas_random((tl_size){10, 10}, &random, 0, 45);
            canvas_to_board(&draft, &boards[i]);
            longest_routes += canvas_solve(&draft).tilts == TL_MARBLE_CAP;
        }
        expect_right(&tl_marble_route, boards, MOST);
        if (round % 5 == 0)
            expect_right(&tl_marble_unlimited, boards, MOST);
    }
    assert_true(longest_routes > 100);
}

TEST(the_widest_that_fits_is_the_fastest) {
    const tl_solver *widest = &tl_marble_bitset;
    for (size_t i = 0; i < COUNT_OF(WIDTHS); i++)
        widest = tl_solver_unfit(WIDTHS[i], &tl_marble) ? widest : WIDTHS[i];
    assert_ptr_equal(tl_fastest_solver(&tl_marble), widest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(batches_of_any_length_and_width_agree_with_the_reference),
        cmocka_unit_test(a_level_too_wide_for_the_lists_is_still_answered),
        cmocka_unit_test(a_board_of_109_tilts_outlasts_its_batch),
        cmocka_unit_test(random_boards_get_the_routes_that_bitset_prints),
        cmocka_unit_test(the_widest_that_fits_is_the_fastest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
