// The checks that need no second solver can fail, and so can a panel with nobody to compare.
#include "tests/support/support.h"

#include "fuzz/finding.h"

static void solve_rightly(const tl_call *call, const void *input, tl_answer *answer) {
    call->problem->solvers[0]->solve(call, input, answer);
}

static void solve_only_wide_boards(const tl_call *call, const void *input, tl_answer *answer) {
    const tl_board *board = input;
    solve_rightly(call, input, answer);
    if (board->rows > board->columns)
        tl_answer_set(answer, TL_NO_WAY);
}

static void solve_all_but_yes_or_no(const tl_call *call, const void *input, tl_answer *answer) {
    solve_rightly(call, input, answer);
    answer->values[0] -= call->problem == &tl_marble_possible;
}

static void solve_with_a_bad_route(const tl_call *call, const void *input, tl_answer *answer) {
    solve_rightly(call, input, answer);
    answer->route[0] = 'U';
}

static bool declines_everything(const void *input) {
    return input != NULL;
}

static int dispute_among(const tl_problem *problem, tl_solver first, tl_solver second) {
    solver_panel panel;
    panel_open(&panel, builtin_of(problem),
               &(solver_list){2, (const tl_solver *[]){&first, &second}});
    void *input = case_of(problem, "3 5/#####/#ROB#/#####");
    int kind = (int)panel_examine(&panel, input).kind;
    free(input);
    panel_close(&panel);
    return kind;
}

TEST(each_kind_of_dispute_is_seen) {
    tl_solver right = {.solve = solve_rightly}, lopsided = {.solve = solve_only_wide_boards};
    tl_solver fickle = {.solve = solve_all_but_yes_or_no}, lost = {.solve = solve_with_a_bad_route};
    tl_solver absent = {.solve = solve_rightly, .declines = declines_everything};
    assert_int_equal(dispute_among(&tl_marble, right, right), NO_DISPUTE);
    assert_int_equal(dispute_among(&tl_marble, lopsided, lopsided), SYMMETRY_BROKEN);
    assert_int_equal(dispute_among(&tl_marble, fickle, fickle), INCONSISTENT);
    assert_int_equal(dispute_among(&tl_marble_route, lost, lost), ANSWERS_DIFFER);
    assert_int_equal(dispute_among(&tl_marble, right, absent), TOO_FEW_ANSWERS);
}

TEST(a_case_that_all_decline_is_a_finding_with_no_answer) {
    tl_solver absent = {.name = "absent", .solve = solve_rightly, .declines = declines_everything};
    void *input = case_of(&tl_marble, "3 5/#####/#ROB#/#####");
    solver_finding finding = {0};
    finding_make(&finding, builtin_of(&tl_marble),
                 &(solver_list){1, (const tl_solver *[]){&absent}}, input);
    assert_string_equal(finding.reason.data, "fewer than two solvers answered");
    assert_int_equal(finding.expected.count, 0);
    finding_free(&finding);
    free(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_dispute_is_seen),
        cmocka_unit_test(a_case_that_all_decline_is_a_finding_with_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
