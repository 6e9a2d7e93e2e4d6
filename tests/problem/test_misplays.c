// The plays that are told for wrong outputs, and the models that make two mistakes at once.
#include "tests/support/opened_problem.h"

// Returns whether a play was told, and writes it.
static bool tell_in_way(opened_problem *opened, const char *fault, int way, tl_span output,
                        tl_text *out) {
    fault_combination combination = {1, {{.way = way}}};
    while (strcmp(opened->problem.faults[combination.choices[0].fault].name, fault) != 0)
        assert_in_range(++combination.choices[0].fault, 1, opened->problem.fault_count - 1);
    tl_story story = {0};
    work_outcome outcome = opened->problem.catalogue->explain_output(
        &opened->context, &opened->item, output, &combination, &story);
    tl_story_write(&story, out);
    tl_story_free(&story);
    return outcome == WORK_DONE;
}

// `words` is NULL where nothing is to be told.
static void expect_told(const tl_problem *problem, const char *lines, const char *fault,
                        const char *output, const char *words) {
    opened_problem *opened = problem_of(problem);
    take_lines(opened, lines);
    tl_text text = {0};
    bool told = tell_in_way(opened, fault, 0, span_of(output), &text);
    for (int way = 1; !told && strcmp(fault, "finite-infinity") == 0 && way < 8; way++)
        told = tell_in_way(opened, fault, way, span_of(output), &text);
    if (words ? !told || !strstr(text.data, words) : told)
        fail_msg("for %s on %s:\n%s", output, lines, tl_text_string(&text));
    tl_text_free(&text);
    opened_problem_close(opened);
}

TEST(a_marble_play_names_its_first_wrong_tilt) {
    const char *both = "3 5/#####/#ORB#/#####", *wins = "both-drop-wins";
    expect_told(&tl_marble, both, wins, "1", "tilt 1, left, drops red, and then blue");
    expect_told(&tl_marble_possible, both, wins, "1", "tilt 1, left, drops red, and then blue");
    expect_told(&tl_marble, "3 5/#####/#RBO#/#####", wins, "1",
                "tilt 1, right, drops blue, and then red");
    expect_told(&tl_marble_unlimited, "4 5/#####/#RB.#/###O#/#####", "wrong-one-yields", "2",
                "tilt 1, right, lets one marble pass the other");
    expect_told(&tl_marble, both, wins, "2", NULL);
    expect_told(&tl_marble, both, wins, "01", NULL);
    expect_told(&tl_marble, both, wins, "1 1", NULL);
    expect_told(&tl_marble_route, both, wins, "1\nL", NULL);
    expect_told(&tl_marble, "3 5/#####/#BRO#/#####", wins, "-1", NULL);
}

TEST(the_other_problems_name_the_step_that_breaks_a_rule) {
    const char *race = "2/1 1/@/3 3/#.*/#@#/###";
    expect_told(&tl_fire, race, "enters-igniting", "1 2",
                "enters (1, 2) at 1 s, in the very second");
    expect_told(&tl_fire, race, "last-step-uncounted", "0 IMPOSSIBLE",
                "Stepping off the map takes one more second");
    expect_told(&tl_fire, race, "enters-igniting", "1 3", NULL);
    expect_told(&tl_monkey, "0/3 2/0 0 0/0 0 0", "one-jump-too-many", "1",
                "jump number 1, to (2, 3), though K is 0");
    expect_told(&tl_monkey, "1/4 2/0 1 1 1/1 1 1 0", "lands-on-obstacle", "2",
                "jumps onto (2, 3), an obstacle");
    expect_told(&tl_monkey, "0/3 1/0 1 0", "one-jump-too-many", "1", NULL);
    const char *cut_off = "2 1 5000/0 1/1 0/1 1/1 1 2 2";
    expect_told(&tl_taxi, cut_off, "destination-assumed", "4999",
                "counts -1 for the ride of passenger 1");
    expect_told(&tl_taxi, cut_off, "finite-infinity", "6000",
                "counts 1000 for the ride of passenger 1");
    expect_told(&tl_taxi, cut_off, "finite-infinity", "77", NULL);
    expect_told(&tl_taxi, "2 1 1/0 0/0 0/1 1/1 2 2 2", "fuel-checked-apart", "1",
                "drives 1 + 1 steps on 1 fuel");
}

TEST(no_play_is_told_that_breaks_a_rule_which_the_fault_keeps) {
    const char *race = "2/1 1/@/3 3/#.*/#@#/###";
    expect_told(&tl_marble, "3 5/#####/#ORB#/#####", "visited-red-only", "1", NULL);
    expect_told(&tl_fire, race, "last-step-uncounted", "1 2", NULL);
    expect_told(&tl_fire, race, "enters-igniting", "0 IMPOSSIBLE", NULL);
    expect_told(&tl_monkey, "0/3 2/0 0 0/0 0 0", "lands-on-obstacle", "1", NULL);
    expect_told(&tl_taxi, "2 1 5000/0 1/1 0/1 1/1 1 2 2", "tie-by-column", "4999", NULL);
}

// What each fault prints is fed back, which also takes every story's code through odd cases.
static int count_told(opened_problem *opened, const builtin_problem *builtin,
                      const tl_solver *fault) {
    tl_call call = tl_call_open(builtin->problem, fault);
    void *input = tl_case_new(builtin->problem);
    int told = 0;
    for (uint64_t i = 0; i < 150; i++) {
        generate_in_tier(builtin, 3, i, TIER_SMALL, input);
        tl_text text = {0}, output = {0};
        tl_answer answer;
        builtin->problem->write(input, &text);
        take_lines(opened, text.data);
        tl_solve(&call, input, &answer);
        answer.route[0] = '\0';
        tl_answer_write(builtin->problem, &answer, &output);
        tl_text_truncate(&text, 0);
        if (tell_in_way(opened, fault->name, 0, tl_text_span(&output), &text)) {
            told++;
            assert_string_not_equal(output.data, opened->item.expected.data);
            assert_in_range(line_count(tl_text_span(&text)), 1, 32);
            if (answer.values[0] <= TL_MARBLE_CAP && builtin->problem == &tl_marble)
                assert_non_null(strstr(text.data, "Its tilt "));
        }
        tl_text_free(&output);
        tl_text_free(&text);
    }
    free(input);
    tl_call_close(&call);
    return told;
}

TEST(only_wrong_outputs_are_told_and_each_fits_a_screen) {
    const tl_problem *problems[] = {&tl_marble, &tl_marble_possible, &tl_taxi, &tl_fire,
                                    &tl_monkey};
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        opened_problem *opened = problem_of(problems[i]);
        solver_list faults = faults_fit(builtin_of(problems[i]));
        int told = 0;
        for (size_t fault = 0; fault < faults.count; fault++)
            told += count_told(opened, builtin_of(problems[i]), faults.solvers[fault]);
        assert_true(told >= 30);
        solvers_free(&faults);
        opened_problem_close(opened);
    }
}

TEST(the_story_of_the_deepest_board_fits_a_screen) {
    opened_problem *opened = problem_of(&tl_marble_unlimited);
    assert_true(problem_prepare(&opened->problem, NEEDS_FIXED, 1, &(tl_error){0}));
    take_drawn(opened, DRAW_FIXED, opened->problem.fixed_count - 1);
    tl_story story = {0};
    tl_text text = {0};
    opened->problem.catalogue->explain(&opened->context, &opened->item, NULL, &story);
    tl_story_write(&story, &text);
    assert_in_range(line_count(tl_text_span(&text)), 12, 28);
    assert_string_equal(story.scenes[0].caption, "start");
    assert_non_null(strstr(story.scenes[story.scene_count - 1].caption, "red drops"));
    tl_text_free(&text);
    tl_story_free(&story);
    opened_problem_close(opened);
}

TEST(the_orders_of_directions_are_all_different) {
    bool seen[256] = {false};
    for (int order = 0; order < ORDER_WAYS; order++) {
        int digits = 0, used = 0;
        for (int turn = 0; turn < 4; turn++) {
            digits = 4 * digits + direction_at(order, turn);
            used |= 1 << direction_at(order, turn);
            assert_true(order > 0 || direction_at(order, turn) == turn);
        }
        assert_int_equal(used, 15);
        assert_false(seen[digits]);
        seen[digits] = true;
    }
}

// Under the sanitizers this shows that no combination leaves its arrays.
TEST(any_two_faults_in_any_ways_can_be_made_together) {
    dice random = {11};
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++) {
        opened_problem *opened = problem_of(builtin->problem);
        const problem_model *problem = &opened->problem;
        int errors = 0;
        for (uint64_t i = 0; i < 6000; i++) {
            if (i % 30 == 0)
                take_drawn(opened, i % 60 ? DRAW_SMALL : DRAW_MEDIUM, i);
            fault_combination combination = {2};
            for (fault_choice *choice = combination.choices; choice < combination.choices + 2;
                 choice++) {
                choice->fault = (size_t)roll_below(&random, (int)problem->fault_count);
                choice->way = roll_below(&random, problem->faults[choice->fault].ways);
            }
            errors += problem->catalogue->fault_combination_errs(&opened->context, &combination,
                                                                 &opened->item);
            assert_false(problem->catalogue->fault_combination_errs(
                &opened->context, &(fault_combination){0}, &opened->item));
        }
        assert_true(errors > 300);
        opened_problem_close(opened);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_marble_play_names_its_first_wrong_tilt),
        cmocka_unit_test(the_other_problems_name_the_step_that_breaks_a_rule),
        cmocka_unit_test(no_play_is_told_that_breaks_a_rule_which_the_fault_keeps),
        cmocka_unit_test(only_wrong_outputs_are_told_and_each_fits_a_screen),
        cmocka_unit_test(the_story_of_the_deepest_board_fits_a_screen),
        cmocka_unit_test(the_orders_of_directions_are_all_different),
        cmocka_unit_test(any_two_faults_in_any_ways_can_be_made_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
