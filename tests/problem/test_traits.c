// What the built-in problems tell experiments about their cases.
#include "tests/support/opened_problem.h"

static void expect_traits(const tl_problem *problem, const char *lines, const char *names) {
    opened_problem *opened = problem_of(problem);
    take_lines(opened, lines);
    uint64_t traits = opened->problem.source->traits(&opened->context, &opened->item);
    tl_text found = {0};
    for (size_t i = 0; i < opened->problem.trait_count; i++)
        if (traits >> i & 1)
            tl_text_format(&found, "%s%s", found.length ? " " : "", opened->problem.traits[i].name);
    assert_string_equal(tl_text_string(&found), names);
    tl_text_free(&found);
    opened_problem_close(opened);
}

TEST(traits_are_those_worked_out_by_hand) {
    expect_traits(&tl_marble, "3 5/#####/#ORB#/#####", "no-way both-drop both-drop-first");
    expect_traits(&tl_marble, "3 6/######/#RO.B#/######",
                  "won one-tilt blue-drops-on-the-way needs-only-red drops-in-passing needs-right");
    expect_traits(&tl_fire, "2/1 1/@/3 4/#.#/#@#/#.#/#*#",
                  "several-maps escape-before-another way-out border-start no-fire exit-top");
    expect_traits(&tl_fire, "1/3 3/#.*/#@#/###", "no-way-out fire-hinders dead-heat");
    expect_traits(&tl_taxi, "2 2 2/0 0/0 0/1 1/1 2 2 2/2 1 2 2",
                  "success last-drop tie tie-across several-passengers shared-destination");
    expect_traits(&tl_monkey, "1/3 2/0 1 1/1 1 0",
                  "way needs-a-jump needs-every-jump goal-walled-in start-walled-in");
    expect_traits(&tl_hide_and_seek, "3 3/1 2/3 1/2 3",
                  "cycle level-edge edge-towards-start tie last-is-farthest distance-one");
}

TEST(every_trait_divides_the_cases) {
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++) {
        opened_problem *opened = problem_of(builtin->problem);
        uint64_t seen = 0, missed = 0, all = (1ULL << opened->problem.trait_count) - 1;
        for (uint64_t i = 0; i < 20000 && (seen & missed) != all; i++) {
            take_drawn(opened, DRAW_SEARCH, i);
            uint64_t traits = opened->problem.source->traits(&opened->context, &opened->item);
            seen |= traits;
            missed |= ~traits;
        }
        assert_int_equal(seen & missed, all);
        opened_problem_close(opened);
    }
}

// Checks that `other` is legal and exact, and answers it.
static void answer_other(opened_problem *opened) {
    tl_text written = {0};
    text_set(&written, tl_text_span(&opened->other.input));
    assert_int_equal(problem_validate(&opened->context, &opened->other), WORK_DONE);
    assert_string_equal(written.data, opened->other.input.data);
    assert_int_equal(problem_answer(&opened->context, &opened->other, ANSWER_QUICKLY), WORK_DONE);
    tl_text_free(&written);
}

TEST(the_answers_of_the_parts_make_up_the_answer) {
    opened_problem *opened = problem_of(&tl_fire);
    for (uint64_t i = 0; i < 50; i++) {
        take_drawn(opened, DRAW_SMALL, i);
        tl_text joined = {0};
        for (size_t part = 0; opened->problem.source->split(&opened->context, &opened->item, part,
                                                            &opened->other) == WORK_DONE;
             part++) {
            answer_other(opened);
            tl_text_add(&joined, opened->other.expected.data);
        }
        assert_string_equal(tl_text_string(&joined), opened->item.expected.data);
        tl_text_free(&joined);
    }
    opened_problem_close(opened);
}

TEST(squared_cases_are_square_and_a_board_keeps_its_answer) {
    const tl_problem *problems[] = {&tl_marble_unlimited, &tl_fire, &tl_monkey};
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        opened_problem *opened = problem_of(problems[i]);
        const case_source *source = opened->problem.source;
        for (uint64_t index = 0; index < 200; index++) {
            take_drawn(opened, DRAW_SMALL, index);
            assert_int_equal(source->square(&opened->context, &opened->item, &opened->other),
                             WORK_DONE);
            answer_other(opened);
            grid_shape shape;
            assert_true(source->shape(&opened->context, &opened->other, &shape));
            assert_int_equal(shape.rows, shape.columns);
            if (i == 0)
                assert_string_equal(opened->other.expected.data, opened->item.expected.data);
        }
        opened_problem_close(opened);
    }
}

TEST(ladders_are_legal_and_end_at_the_size_of_the_case) {
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++) {
        opened_problem *opened = problem_of(builtin->problem);
        const case_source *source = opened->problem.source;
        for (uint64_t index = 0; index < 40; index++) {
            take_drawn(opened, index % 4 ? DRAW_TINY : DRAW_MEDIUM, index);
            size_t rung = 0;
            for (; source->grow(&opened->context, &opened->item, rung, &opened->other) == WORK_DONE;
                 rung++)
                answer_other(opened);
            assert_in_range(rung, 2, 60);
            // Where there is one grid, its size is the same.
            grid_shape own, top;
            if (builtin->problem != &tl_fire &&
                source->shape(&opened->context, &opened->item, &own)) {
                source->shape(&opened->context, &opened->other, &top);
                assert_memory_equal(&own, &top, sizeof own);
            }
        }
        opened_problem_close(opened);
    }
}

TEST(the_fire_ladder_soon_comes_to_an_empty_room_of_31_by_31) {
    opened_problem *opened = problem_of(&tl_fire);
    take_drawn(opened, DRAW_LANDMARK, 9);
    assert_int_equal(
        opened->problem.source->grow(&opened->context, &opened->item, 18, &opened->other),
        WORK_DONE);
    answer_other(opened);
    tl_text effort = {0};
    opened->problem.catalogue->describe_effort(&opened->context, &opened->other, &effort);
    assert_string_equal(effort.data, "The map is 31 wide and 31 high. It has no way out, and the "
                                     "runner can reach 841 cells; there is no fire.");
    tl_text_free(&effort);
    opened_problem_close(opened);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(traits_are_those_worked_out_by_hand),
        cmocka_unit_test(every_trait_divides_the_cases),
        cmocka_unit_test(the_answers_of_the_parts_make_up_the_answer),
        cmocka_unit_test(squared_cases_are_square_and_a_board_keeps_its_answer),
        cmocka_unit_test(ladders_are_legal_and_end_at_the_size_of_the_case),
        cmocka_unit_test(the_fire_ladder_soon_comes_to_an_empty_room_of_31_by_31),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
