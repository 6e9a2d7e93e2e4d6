#include "judge/suite/suite.h"

#include "base/memory.h"

void suite_score(test_suite *suite) {
    const task *problem = suite->problem;
    task_context context = task_context_open(problem);
    bool *caught = suite->catches =
        tl_allocate(suite->cases.count * problem->fault_count, sizeof(bool));
    for (size_t place = 0; place < suite->cases.count; place++) {
        for (size_t fault = 0; fault < problem->fault_count; fault++)
            *caught++ = problem->table->try_fault(&context, fault, &suite->cases.items[place]) ==
                        TASK_REJECTED;
        task_case_release(&suite->cases.items[place]);
    }
    task_context_close(&context, &(tl_error){0});
}

size_t suite_killers(const test_suite *suite, size_t fault) {
    size_t count = 0;
    for (size_t place = 0; place < suite->cases.count; place++)
        count += suite_catches(suite, place, fault);
    return count;
}

void suite_free(test_suite *suite) {
    task_cases_free(&suite->cases);
    free(suite->catches);
    free(suite->caught_when_left_out);
    free(suite->mutants.survivors.items);
    tl_text_free(&suite->first_skip);
    list_free(&suite->unused);
}
