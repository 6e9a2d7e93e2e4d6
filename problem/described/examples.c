#include "problem/described/examples.h"

#include "base/memory.h"
#include "problem/programs/recipe.h"
#include "system/interrupt.h"

#include <sys/stat.h>

enum { MOST_TESTS = 24, GENERATED = 24, SEED_OF_EXAMPLES = 6 };
enum { AMPLE_BYTES = 1 << 20 }; // Beyond this, more examples cost more than they tell.

typedef struct {
    size_t bytes;
    const problem_test *test;
} sized_test;

static sized_test size_of_test(const problem_test *test) {
    struct stat status = {0};
    if (test->is_held || stat(test->input, &status) != 0)
        return (sized_test){test->input_text.length, test};
    return (sized_test){(size_t)status.st_size, test};
}

static int by_size(const void *left, const void *right, void *unused) {
    (void)unused;
    const sized_test *first = left, *second = right;
    return (first->bytes > second->bytes) - (first->bytes < second->bytes);
}

bool examples_add_tests(const problem_model *problem, tl_error *error) {
    input_model *model = model_of(problem);
    size_t count = model->has_tests ? 0 : problem_test_count(problem), bytes = 0;
    model->has_tests = true;
    g_autofree sized_test *tests = tl_allocate(count + 1, sizeof *tests);
    for (size_t i = 0; i < count; i++)
        tests[i] = size_of_test(problem_test_at(problem, i));
    g_qsort_with_data(tests, (int)count, sizeof *tests, by_size, NULL);
    g_auto(test_case) item = {0};
    g_auto(tl_text) answer = {0};
    for (size_t i = 0; i < MIN(count, MOST_TESTS); i++) {
        if ((bytes += tests[i].bytes) > AMPLE_BYTES && i > 0)
            break;
        if (!problem_test_read(tests[i].test, &item.input, &answer, error))
            return false;
        text_set(&item.name, string_span(tests[i].test->input));
        recipe_set(&item, (case_recipe){.origin = FROM_FILE});
        test_cases_add(&model->examples, &item);
    }
    return true;
}

bool examples_add_generated(problem_context *context) {
    input_model *model = model_of(context->problem);
    g_auto(test_cases) made = {0};
    g_auto(test_case) item = {0};
    size_t bytes = 0;
    for (uint64_t i = 0; i < GENERATED && !model->has_generated && bytes < AMPLE_BYTES; i++) {
        work_outcome outcome =
            model->run_generator(context, (case_draw){DRAW_MIX, SEED_OF_EXAMPLES, i}, &item);
        if (outcome == WORK_REJECTED || problem_forgive_problem(context))
            break;
        if (outcome != WORK_DONE || interrupted())
            return false;
        bytes += test_cases_add(&made, &item)->input.length;
    }
    for (size_t i = 0; i < made.count; i++)
        test_cases_add(&model->examples, &made.items[i]);
    model->has_generated = true;
    return true;
}

draft_request examples_request(const problem_model *problem, const test_case *first) {
    const test_cases *examples = &model_of(problem)->examples;
    tl_span *samples = tl_allocate(examples->count + 1, sizeof *samples);
    size_t count = 0;
    if (first)
        samples[count++] = tl_text_span(&first->input);
    for (size_t i = 0; i < examples->count; i++)
        samples[count++] = tl_text_span(&examples->items[i].input);
    return (draft_request){samples, count, .is_for_function = problem->is_function,
                           .parameters = problem->parameters,
                           .parameter_count = problem->parameter_count};
}

void examples_request_free(draft_request *request) {
    free((void *)request->samples);
}
