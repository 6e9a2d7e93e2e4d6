// The extreme cases of suites catch the kinds of mistake that they are there for.
#include "tests/support/support.h"

#include "base/numbers.h"
#include "problem/builtin/builtin.h"

enum { SEEDS = 3, KEYS = 128 };

// A textbook search, with room for one such mistake. Zero is none.
typedef struct {
    enum { NO_STRIDE, ROWS_AS_STRIDE, COLUMNS_AS_STRIDE } red_key, blue_key;
    int queue_size;    // What comes later is dropped.
    int ring_size;     // What comes while it is full is dropped.
    int longest_slide; // A tilt that goes further is not tried.
} mistake;

static int key_of(const tl_board *board, tl_cell cell, unsigned stride) {
    if (stride == COLUMNS_AS_STRIDE)
        return cell.column * board->columns + cell.row;
    return cell.row * (stride == ROWS_AS_STRIDE ? board->rows : board->columns) + cell.column;
}

static bool is_new(bool seen[KEYS][KEYS], const tl_board *board, tl_marbles now, mistake made) {
    bool *mark =
        &seen[key_of(board, now.red, made.red_key)][key_of(board, now.blue, made.blue_key)];
    bool was_seen = *mark;
    *mark = true;
    return !was_seen;
}

static int search(const tl_board *board, int limit, const char *order, mistake made) {
    static tl_marbles queue[TL_MARBLE_STATES];
    static int tilts[TL_MARBLE_STATES];
    bool seen[KEYS][KEYS] = {{false}};
    queue[0] = (tl_marbles){.red = board->red, .blue = board->blue};
    is_new(seen, board, queue[0], made);
    for (int move = 0, count = 1; move < 4 * count && tilts[move / 4] < limit; move++) {
        tl_marbles from = queue[move / 4], next = tl_marble_tilt(board, from, order[move % 4]);
        int slide = abs(next.red.row - from.red.row) + abs(next.red.column - from.red.column);
        if (next.blue_dropped || (made.longest_slide && slide > made.longest_slide))
            continue;
        if (next.red_dropped)
            return tilts[move / 4] + 1;
        if (count == made.queue_size || (made.ring_size && count - move / 4 > made.ring_size) ||
            !is_new(seen, board, next, made))
            continue;
        tilts[count] = tilts[move / 4] + 1;
        queue[count++] = next;
    }
    return TL_NO_WAY;
}

static size_t landmarks_of(const tl_problem *problem, uint64_t seed, tl_board *boards) {
    problem_model adapted = problem_of_builtin(&(case_plan){.builtin = builtin_of(problem)});
    problem_context context = problem_context_open(&adapted);
    test_case item = {0};
    size_t count = 0;
    for (uint64_t i = 0;
         problem_generate(&context, (case_draw){DRAW_LANDMARK, seed, i}, &item) != WORK_REJECTED;
         i++)
        if (item.purpose && strcmp(item.purpose, "extreme") == 0)
            assert_true(tl_case_parse(problem, tl_text_span(&item.input), "", &boards[count++],
                                      &(tl_error){0}));
    test_case_free(&item);
    problem_context_close(&context, &(tl_error){0});
    problem_close(&adapted);
    return count;
}

// In 13459 only a board that seems to have no way at all shows a mistake.
TEST(marble_extremes_catch_strides_short_queues_and_short_slides) {
    static const mistake mistakes[] = {{ROWS_AS_STRIDE, ROWS_AS_STRIDE},
                                       {.red_key = ROWS_AS_STRIDE},
                                       {.blue_key = ROWS_AS_STRIDE},
                                       {COLUMNS_AS_STRIDE, COLUMNS_AS_STRIDE},
                                       {.red_key = COLUMNS_AS_STRIDE},
                                       {.blue_key = COLUMNS_AS_STRIDE},
                                       {.queue_size = 100},
                                       {.queue_size = 400},
                                       {.ring_size = 32},
                                       {.longest_slide = 6}};
    static const char *const orders[] = {"LRUD", "DURL", "ULDR"};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        tl_board boards[32];
        size_t count = landmarks_of(&tl_marble_possible, seed, boards);
        assert_int_equal(count, 11);
        for (size_t i = 0; i < COUNT_OF(mistakes) * COUNT_OF(orders); i++) {
            const char *order = orders[i % COUNT_OF(orders)];
            bool caught = false;
            for (const tl_board *board = boards; board < boards + count; board++) {
                assert_int_not_equal(search(board, TL_MARBLE_CAP, order, (mistake){0}), TL_NO_WAY);
                caught |= search(board, TL_MARBLE_CAP, order, mistakes[i / COUNT_OF(orders)]) ==
                          TL_NO_WAY;
            }
            if (!caught)
                fail_msg("seed %d misses mistake %zu in the order %s", (int)seed,
                         i / COUNT_OF(orders), order);
        }
    }
}

// With jumps to spare.
static bool monkey_arrives(const tl_monkey_case *field, int lost_move) {
    static const int moves[][2] = {{0, 1},  {1, 0},  {0, -1}, {-1, 0}, {1, 2},   {2, 1},
                                   {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
    enum { MOVES = COUNT_OF(moves) };
    bool seen[KEYS] = {true};
    int queue[KEYS] = {0};
    for (int turn = 0, count = 1; turn < MOVES * count; turn++) {
        int row = queue[turn / MOVES] / field->columns + moves[turn % MOVES][0];
        int column = queue[turn / MOVES] % field->columns + moves[turn % MOVES][1];
        int cell = row * field->columns + column;
        if (turn % MOVES == lost_move || lesser(row, column) < 0 || row >= field->rows ||
            column >= field->columns || field->blocked[cell] || seen[cell])
            continue;
        seen[cell] = true;
        queue[count++] = cell;
    }
    return seen[field->rows * field->columns - 1];
}

TEST(a_monkey_case_needs_each_of_the_twelve_moves) {
    const extreme_case *extreme = builtin_of(&tl_monkey)->lab->extremes;
    tl_monkey_case *field = tl_case_new(&tl_monkey);
    for (uint64_t seed = 0; seed < 8; seed++) {
        assert_true(extreme->make(&(case_request){.size = extreme->size}, &(dice){seed}, field));
        assert_int_equal(first_value(&tl_monkey, field), 22);
        for (int lost = -1; lost < 12; lost++)
            assert_int_equal(monkey_arrives(field, lost), lost < 0);
    }
    free(field);
}

TEST(every_problem_has_extremes_and_they_are_legal) {
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++) {
        if (builtin > BUILTINS && builtin->lab == builtin[-1].lab)
            continue;
        problem_model adapted = problem_of_builtin(&(case_plan){.builtin = builtin});
        problem_context context = problem_context_open(&adapted);
        test_case item = {0};
        const extreme_case *extreme = builtin->lab->extremes;
        for (uint64_t i = 0; extreme->name; i++) {
            assert_int_equal(problem_generate(&context, (case_draw){DRAW_LANDMARK, 1, i}, &item),
                             WORK_DONE);
            if (strcmp(item.purpose, "extreme") != 0)
                continue;
            assert_string_equal(tl_text_string(&item.name), extreme++->name);
            assert_int_equal(problem_validate(&context, &item), WORK_DONE);
        }
        assert_ptr_not_equal(extreme, builtin->lab->extremes);
        test_case_free(&item);
        problem_context_close(&context, &(tl_error){0});
        problem_close(&adapted);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marble_extremes_catch_strides_short_queues_and_short_slides),
        cmocka_unit_test(a_monkey_case_needs_each_of_the_twelve_moves),
        cmocka_unit_test(every_problem_has_extremes_and_they_are_legal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
