// Seeded properties of every problem's fuzzing side.
#include "tests/support/support.h"

#include "fuzz/cases.h"
#include "fuzz/check.h"

#include <math.h>

static void expect_legal(const tl_problem *problem, const void *input, void *spare) {
    tl_text text = {0};
    tl_error error = {0};
    problem->write(input, &text);
    if (!tl_case_parse_strictly(problem, tl_text_span(&text), problem->name, spare, &error))
        fail_msg("%s in\n%.400s", error.message, text.data);
    tl_text_free(&text);
}

static void try_family(const builtin_problem *builtin, const case_family *family, void *input,
                       void *spare) {
    static const tl_size sizes[] = {{0, 0}, {1, 1}, {1, 7}, {7, 1}, {2, 2},   {2, 5},  {3, 3},
                                    {3, 5}, {5, 3}, {4, 4}, {6, 9}, {10, 10}, {64, 65}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        case_plan plan = {.builtin = builtin, .seed = i, .family = family, .size = sizes[i]};
        bool large = i == 0 && family->use != AT_ANY_SIZE;
        if (!plan_check(&plan, &(tl_error){0}) || (i == 0 && family->use == ON_REQUEST))
            continue;
        for (uint64_t index = 0; index < (i || large ? 2 : 60); index++) {
            if (!generate_case(&plan, index, input, &(tl_error){0})) {
                assert_true(i > 0); // Only a given size may defeat a family.
                break;
            }
            expect_legal(builtin->problem, input, spare);
            tl_size size = builtin->lab->size_of(input);
            assert_true(i == 0 || (size.rows == sizes[i].rows && size.columns == sizes[i].columns));
        }
    }
}

static void for_each_lab(void (*test)(const builtin_problem *builtin, void *input, void *spare)) {
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++) {
        if (builtin > BUILTINS && builtin->lab == builtin[-1].lab)
            continue;
        void *input = tl_case_new(builtin->problem), *spare = tl_case_new(builtin->problem);
        test(builtin, input, spare);
        free(spare);
        free(input);
    }
}

static void try_families(const builtin_problem *builtin, void *input, void *spare) {
    for (const case_family *family = builtin->lab->families; family->name; family++)
        try_family(builtin, family, input, spare);
}

TEST(families_make_legal_cases_of_the_size_asked_for) {
    for_each_lab(try_families);
}

static void try_mutations(const builtin_problem *builtin, void *input, void *spare) {
    dice random = {3};
    int changed = 0;
    for (uint64_t i = 0; i < 5000; i++) {
        if (i % 250 == 0)
            generate_in_tier(builtin, 1, i, TIER_SMALL, input);
        uint64_t before = case_signature(builtin->problem, input);
        builtin->lab->mutate(input, &random);
        expect_legal(builtin->problem, input, spare);
        changed += case_signature(builtin->problem, input) != before;
    }
    assert_true(changed > 2500);
}

TEST(mutations_change_cases_and_keep_them_legal) {
    for_each_lab(try_mutations);
}

static void try_shrinking(const builtin_problem *builtin, void *input, void *spare) {
    void *simpler = tl_case_new(builtin->problem);
    dice random = {5};
    for (uint64_t i = 0; i < 40; i++) {
        generate_in_tier(builtin, 1, i, TIER_SMALL, input);
        step_outcome outcome = STEP_TAKEN;
        for (size_t step = 0, taken = 0; outcome != STEPS_ENDED; step++) {
            if ((outcome = builtin->lab->shrink(input, step, simpler)) != STEP_TAKEN)
                continue;
            expect_legal(builtin->problem, simpler, spare);
            assert_int_not_equal(case_signature(builtin->problem, simpler),
                                 case_signature(builtin->problem, input));
            if (roll_percent(&random, 10)) {
                tl_case_copy(builtin->problem, input, simpler);
                assert_true(++taken < 2000);
                step = 0;
            }
        }
    }
    free(simpler);
}

TEST(shrink_steps_keep_cases_legal_and_come_to_an_end) {
    for_each_lab(try_shrinking);
}

static void expect_found_and_minimal(const builtin_problem *builtin, const char *fault) {
    solver_list solvers;
    check_result result = {0};
    tl_error error = {0};
    assert_true(solvers_with_fault(builtin, fault, &solvers, &error));
    assert_true(check_generated(&(case_plan){.builtin = builtin, .seed = 2}, &solvers,
                                &(search_budget){200000, INFINITY, 1, NULL}, &result, &error));
    if (!result.finding.input)
        fail_msg("%s of %s was not found", fault, builtin->problem->id);
    assert_in_range(case_weight(builtin->problem, result.finding.input), 1, 116);
    solver_panel panel;
    panel_open(&panel, builtin, &solvers);
    assert_int_equal(panel_examine(&panel, result.finding.input).solver, solvers.count - 1);
    void *simpler = tl_case_new(builtin->problem);
    step_outcome outcome = STEP_TAKEN;
    for (size_t step = 0;
         (outcome = builtin->lab->shrink(result.finding.input, step, simpler)) != STEPS_ENDED;
         step++) {
        if (outcome == STEP_TAKEN) {
            panel_solve(&panel, (const void *const *)&simpler, 1);
            assert_int_equal(panel_compare(&panel, simpler, 0).kind, NO_DISPUTE);
        }
    }
    free(simpler);
    panel_close(&panel);
    finding_free(&result.finding);
    solvers_free(&solvers);
}

TEST(check_finds_every_fault_and_no_step_shrinks_the_finding_further) {
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++) {
        solver_list faults = faults_fit(builtin);
        assert_true(faults.count >= (builtin->lab->exhaustive ? 16 : 8));
        for (size_t i = 0; i < faults.count; i++)
            expect_found_and_minimal(builtin, faults.solvers[i]->name);
        solvers_free(&faults);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(families_make_legal_cases_of_the_size_asked_for),
        cmocka_unit_test(mutations_change_cases_and_keep_them_legal),
        cmocka_unit_test(shrink_steps_keep_cases_legal_and_come_to_an_end),
        cmocka_unit_test(check_finds_every_fault_and_no_step_shrinks_the_finding_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
