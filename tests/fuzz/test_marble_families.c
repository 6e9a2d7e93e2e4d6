// Each family of marble boards does what its name promises.
#include "tests/support/support.h"

#include "fuzz/generate.h"

enum { SAMPLES = 300 };

static tl_board sample(const char *family, uint64_t index) {
    tl_error error = {0};
    const builtin_problem *builtin = builtin_of(&tl_marble);
    tl_board board;
    case_plan plan = {
        .builtin = builtin, .seed = 4, .family = family_find(builtin, family, &error)};
    assert_non_null(generate_case(&plan, index, &board, &error));
    return board;
}

static tl_marbles after(const tl_board *board, int direction) {
    return tl_marble_tilt(board, (tl_marbles){.red = board->red, .blue = board->blue},
                          "LRUD"[direction]);
}

TEST(limit_edge_needs_9_to_12_tilts) {
    unsigned seen = 0;
    for (uint64_t i = 0; i < SAMPLES; i++) {
        tl_board board = sample("limit-edge", i);
        assert_in_range(first_value(&tl_marble_unlimited, &board), 9, 12);
        seen |= 1U << (first_value(&tl_marble_unlimited, &board) & 15);
    }
    assert_int_equal(seen, 0xF << 9);
}

TEST(both_drop_covers_both_orders_in_all_directions) {
    int counts[8] = {0};
    for (uint64_t i = 0; i < SAMPLES; i++) {
        tl_board board = sample("both-drop", i);
        bool red_further = board.red.row + board.red.column > board.blue.row + board.blue.column;
        for (int direction = 0; direction < 4; direction++)
            counts[2 * direction + red_further] +=
                after(&board, direction).red_dropped && after(&board, direction).blue_dropped;
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_true(counts[i] > SAMPLES / 20);
}

TEST(collision_mostly_collides_at_once) {
    int collisions = 0;
    for (uint64_t i = 0; i < SAMPLES; i++) {
        tl_board board = sample("collision", i);
        bool collides = false;
        for (int direction = 0; direction < 4; direction++) {
            tl_marbles end = after(&board, direction);
            collides |=
                abs(end.red.row - end.blue.row) + abs(end.red.column - end.blue.column) == 1;
        }
        collisions += collides;
    }
    assert_true(collisions > SAMPLES / 2);
}

TEST(stopper_cannot_be_won_without_blue) {
    for (uint64_t i = 0; i < SAMPLES; i++) {
        tl_board board = sample("stopper", i);
        assert_in_range(first_value(&tl_marble, &board), 1, 10);
        bool seen[TL_BOARD_SIDE][TL_BOARD_SIDE] = {{false}};
        tl_marbles queue[80] = {{.red = board.red, .blue_dropped = true}};
        for (int next = 0, count = 1; next < 4 * count; next++) {
            tl_marbles end = tl_marble_tilt(&board, queue[next / 4], "LRUD"[next % 4]);
            assert_false(end.red_dropped);
            if (!seen[end.red.row][end.red.column])
                queue[count++] = end;
            seen[end.red.row][end.red.column] = true;
        }
    }
}

TEST(the_other_families_keep_their_word) {
    for (uint64_t i = 0; i < SAMPLES / 10; i++) {
        tl_board thin = sample("thin", i), unsolvable = sample("unsolvable", i);
        tl_board sealed = sample("sealed-hole", i), deep = sample("deep", i);
        assert_true(thin.rows <= 4 || thin.columns <= 4);
        assert_int_equal(first_value(&tl_marble_unlimited, &unsolvable), TL_NO_WAY);
        assert_int_equal(first_value(&tl_marble_unlimited, &sealed), TL_NO_WAY);
        assert_in_range(first_value(&tl_marble_unlimited, &deep), 13, 24);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limit_edge_needs_9_to_12_tilts),
        cmocka_unit_test(both_drop_covers_both_orders_in_all_directions),
        cmocka_unit_test(collision_mostly_collides_at_once),
        cmocka_unit_test(stopper_cannot_be_won_without_blue),
        cmocka_unit_test(the_other_families_keep_their_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
