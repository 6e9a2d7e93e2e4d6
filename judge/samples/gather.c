#include "judge/samples/gather.h"

#include "base/memory.h"
#include "base/random.h"
#include "problem/compare/compare.h"
#include "problem/tests/loading.h"
#include "system/files.h"
#include "system/memo.h"

#include <string.h>

// A built-in problem has thousands, of which the first tell the most.
enum { MOST_BUILT_IN_CASES = 10 };

static int by_test(const void *first, const void *second) {
    const problem_test *one = (*(const test_case *const *)first)->test,
                       *other = (*(const test_case *const *)second)->test;
    return (one > other) - (one < other);
}

static void add_tests(const problem_model *problem, test_cases *cases) {
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (size_t i = 0; i < problem->stored->count; i++)
        g_ptr_array_add(sorted, &problem->stored->items[i]);
    g_ptr_array_sort(sorted, by_test);
    for (guint i = 0; i < sorted->len; i++)
        test_cases_add(cases, sorted->pdata[i])->large = false;
}

static void add_built_in(problem_context *context, test_cases *cases) {
    g_auto(test_case) item = {0};
    for (uint64_t i = 0; i < MIN(context->problem->fixed_count, MOST_BUILT_IN_CASES); i++) {
        if (problem_generate(context, (case_draw){DRAW_FIXED, .index = i}, &item) != WORK_DONE)
            continue;
        item.large = false;
        tl_text_truncate(&item.name, 0);
        tl_text_format(&item.name, "%s #%d", context->problem->id, (int)i + 1);
        test_cases_add(cases, &item);
    }
}

// The reference may have been mended since, so a saved answer counts only where there is none, and
// only under today's description. A finding that was saved without one is too much for the
// reference.
static void take_saved_answer(const problem_model *problem, const char *input, test_case *item) {
    g_autofree char *path = string_format("%.*s.ans", (int)(strlen(input) - strlen(".in")), input);
    item->large = !path_exists(path) && !problem_is_interactive(problem);
    g_autofree char *folder = path_folder(input);
    if (!problem_can_answer(problem) && strcmp(path_last_part(folder), problem->storage) == 0 &&
        (item->answered = file_read_regular(path, &item->expected)))
        text_make_plain(&item->expected);
}

static void add_findings(problem_context *context, const string_list *paths, test_cases *cases) {
    g_auto(memo) seen = {0};
    g_auto(test_cases) loaded = {0};
    for (size_t i = 0; i < cases->count && paths->count; i++) {
        memo_add(&seen, signature_of(tl_text_span(&cases->items[i].input)));
        test_case_release(&cases->items[i]);
    }
    findings_load(context, paths, &seen, &loaded);
    g_auto(test_case) item = {0};
    for (size_t i = 0; i < loaded.count; i++) {
        test_case_copy(&item, &loaded.items[i]);
        take_saved_answer(context->problem, tl_text_string(&item.name), &item);
        test_cases_add(cases, &item);
    }
}

bool samples_gather(const problem_model *problem, const string_list *findings, test_cases *cases,
                    tl_error *error) {
    problem_context context = problem_context_open(problem);
    if (problem->stored)
        add_tests(problem, cases);
    add_findings(&context, findings, cases);
    if (!problem->stored)
        add_built_in(&context, cases);
    return problem_context_close(&context, error);
}
