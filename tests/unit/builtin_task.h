// A built-in problem opened as a task, for the tests of its adapter.
#ifndef TESTS_UNIT_BUILTIN_TASK_H
#define TESTS_UNIT_BUILTIN_TASK_H

#include "tests/unit/support.h"

#include "task/builtin/builtin.h"

typedef struct {
    task problem;
    task_context context;
    task_case item, other;
} opened_task;

static inline opened_task *task_of(const tl_problem *problem) {
    opened_task *opened = tl_allocate(1, sizeof *opened);
    opened->problem = builtin_task(&(case_plan){.builtin = builtin_of(problem)});
    opened->context = task_context_open(&opened->problem);
    return opened;
}

// Makes `item` a case that is written with '/' for the ends of lines.
static inline void take_lines(opened_task *opened, const char *lines) {
    task_case_clear(&opened->item);
    tl_text_add(&opened->item.input, lines);
    text_replace(&opened->item.input, "/", "\n");
    assert_int_equal(task_validate(&opened->context, &opened->item), TASK_DONE);
    assert_int_equal(task_answer(&opened->context, &opened->item, ANSWER_QUICKLY), TASK_DONE);
}

static inline void take_drawn(opened_task *opened, draw_series series, uint64_t index) {
    assert_int_equal(task_draw(&opened->context, (case_draw){series, 7, index}, &opened->item),
                     TASK_DONE);
}

static inline void opened_task_close(opened_task *opened) {
    task_case_free(&opened->item);
    task_case_free(&opened->other);
    assert_true(task_context_close(&opened->context, &(tl_error){0}));
    task_close(&opened->problem);
    free(opened);
}

#endif
