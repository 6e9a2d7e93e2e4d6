// A built-in problem opened as a problem, for the tests of its adapter.
#ifndef TESTS_SUPPORT_OPENED_PROBLEM_H
#define TESTS_SUPPORT_OPENED_PROBLEM_H

#include "tests/support/support.h"

#include "problem/builtin/builtin.h"

typedef struct {
    problem_model problem;
    problem_context context;
    test_case item, other;
} opened_problem;

static inline opened_problem *problem_of(const tl_problem *problem) {
    opened_problem *opened = tl_allocate(1, sizeof *opened);
    opened->problem = problem_of_builtin(&(case_plan){.builtin = builtin_of(problem)});
    opened->context = problem_context_open(&opened->problem);
    return opened;
}

// Makes `item` a case that is written with '/' for the ends of lines.
static inline void take_lines(opened_problem *opened, const char *lines) {
    test_case_clear(&opened->item);
    tl_text_add(&opened->item.input, lines);
    text_replace(&opened->item.input, "/", "\n");
    assert_int_equal(problem_validate(&opened->context, &opened->item), WORK_DONE);
    assert_int_equal(problem_answer(&opened->context, &opened->item, ANSWER_QUICKLY), WORK_DONE);
}

static inline void take_drawn(opened_problem *opened, draw_series series, uint64_t index) {
    assert_int_equal(problem_draw(&opened->context, (case_draw){series, 7, index}, &opened->item),
                     WORK_DONE);
}

static inline void opened_problem_close(opened_problem *opened) {
    test_case_free(&opened->item);
    test_case_free(&opened->other);
    assert_true(problem_context_close(&opened->context, &(tl_error){0}));
    problem_close(&opened->problem);
    free(opened);
}

#endif
