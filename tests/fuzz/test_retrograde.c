// The backward search of all starts agrees with forward searches of each.
#include "tests/support/support.h"

#include "base/numbers.h"
#include "fuzz/problems/marble/retrograde.h"

static int deepest_start(canvas draft) {
    uint64_t taken = draft.board.walls | cell_bit(draft.board.hole);
    int most = TL_NO_WAY;
    for (uint8_t red = 0; red < 64; red++) {
        for (uint8_t blue = 0; blue < 64; blue++) {
            if (red == blue || taken & (cell_bit(red) | cell_bit(blue)))
                continue;
            draft.board.red = red;
            draft.board.blue = blue;
            most = greater(most, canvas_solve(&draft).tilts);
        }
    }
    return most;
}

static void expect_agreement(canvas draft) {
    int most = deepest_start(draft), bound = retrograde_bound(&draft);
    assert_int_equal(retrograde_place_marbles(&draft), most);
    if (most == TL_NO_WAY) {
        assert_int_equal(bound, 0);
        return;
    }
    assert_in_range(bound, most, most + 1);
    tl_board board;
    canvas_to_board(&draft, &board);
    assert_int_equal(first_value(&tl_marble_unlimited, &board), most);
}

TEST(on_random_layouts_of_every_size) {
    dice random = {1};
    for (int rows = TL_BOARD_LEAST_SIDE; rows <= TL_BOARD_SIDE; rows++)
        for (int columns = TL_BOARD_LEAST_SIDE; columns <= TL_BOARD_SIDE; columns++)
            for (int i = 0; i < 12 && (rows - 2) * (columns - 2) >= 3; i++)
                expect_agreement(canvas_random((tl_size){rows, columns}, &random, 0, 50));
}

TEST(on_layouts_with_the_most_lanes) {
    const uint64_t layouts[] = {0xAA55AA55AA55AA55, 0xAAAAAAAAAAAAAAAA, 0xFF00FF00FF00FF00,
                                0x4A54AA552A55A952};
    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        for (uint8_t hole = 0; hole < 64; hole += 3)
            expect_agreement((canvas){{layouts[i] & ~cell_bit(hole), .hole = hole}, 8, 8});
}

static bool never(void *context) {
    (void)context;
    return false;
}

TEST(on_deep_layouts) {
    dice random = {2};
    for (int side = 7; side <= TL_BOARD_SIDE; side++) {
        tl_board board;
        deepening job = {{side, side}, .steps = 10000, .should_stop = never};
        int depth = builtin_of(&tl_marble)->lab->exhaustive->search_deepest(&job, &random, &board);
        assert_true(depth > 3 * side);
        assert_int_equal(first_value(&tl_marble_unlimited, &board), depth);
        expect_agreement((canvas){pack_board(&board), side - 2, side - 2});
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_random_layouts_of_every_size),
        cmocka_unit_test(on_layouts_with_the_most_lanes),
        cmocka_unit_test(on_deep_layouts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
