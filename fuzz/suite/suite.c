#include "fuzz/suite/suite.h"

#include "base/memory.h"
#include "system/files.h"

#include <string.h>

void fault_bench_open(fault_bench *bench, const test_suite *suite) {
    const tl_problem *problem = suite->subject->problem;
    bench->count = suite->faults.count;
    bench->oracle = tl_call_open(problem, tl_fastest_solver(problem));
    for (size_t i = 0; i < bench->count; i++)
        bench->calls[i] = tl_call_open(problem, suite->faults.solvers[i]);
}

void fault_bench_close(fault_bench *bench) {
    tl_call_close(&bench->oracle);
    for (size_t i = 0; i < bench->count; i++)
        tl_call_close(&bench->calls[i]);
}

fault_set fault_bench_try(const fault_bench *bench, const void *input, tl_answer *expected) {
    tl_solve(&bench->oracle, input, expected);
    fault_set caught = 0;
    for (size_t i = 0; i < bench->count; i++) {
        if (tl_solver_declines(bench->calls[i].solver, input))
            continue;
        tl_answer got;
        tl_solve(&bench->calls[i], input, &got);
        caught |= (fault_set)!tl_answer_agrees(bench->oracle.problem, input, expected, &got) << i;
    }
    return caught;
}

void suite_add(test_suite *suite, const void *input, char *owned_name, fault_set catches) {
    suite->catches = tl_reallocate(suite->catches, suite->cases.count + 1, sizeof *suite->catches);
    suite->catches[suite->cases.count] = catches;
    cases_add(&suite->cases, suite->subject->problem, input);
    list_adopt(&suite->names, owned_name);
}

static bool check_answer_file(const tl_problem *problem, const char *stem, const void *input,
                              const tl_answer *expected, bool needed, tl_error *error) {
    char *path = string_format("%s.ans", stem);
    if (!path_exists(path)) {
        free(path);
        path = string_format("%s.out", stem);
    }
    tl_text given = {0}, why = {0};
    if (!path_exists(path)) {
        if (needed)
            tl_error_set(error, TL_BAD_INPUT, "%s.in: has no .ans or .out file beside it", stem);
    } else if (file_read(path, &given, error) &&
               !tl_saved_output_agrees(problem, input, expected, tl_text_span(&given), &why)) {
        tl_error_set(error, TL_BAD_INPUT, "%s: is not the right answer: %s", path,
                     tl_text_string(&why));
    }
    tl_text_free(&why);
    tl_text_free(&given);
    free(path);
    return error->kind == TL_NO_ERROR;
}

static string_list list_inputs(const char *folder) {
    static const char *const places[] = {"", "/data/sample", "/data/secret"};
    string_list paths = {0};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        char *place = string_format("%s%s", folder, places[i]);
        folder_list(place, ".in", &paths);
        free(place);
    }
    return paths;
}

bool suite_load(test_suite *suite, const puzzle *subject, const char *folder, bool need_answers,
                tl_error *error) {
    *suite = (test_suite){.subject = subject, .faults = faults_fit(subject)};
    string_list paths = list_inputs(folder);
    if (paths.count == 0)
        return TL_FAIL(error, TL_BAD_INPUT, "%s: %s", folder,
                       path_is_folder(folder) ? "holds no .in files" : "is not a folder");
    fault_bench bench;
    fault_bench_open(&bench, suite);
    void *input = tl_case_new(subject->problem);
    for (size_t i = 0; i < paths.count && case_load(subject->problem, paths.items[i], input, error);
         i++) {
        char *stem = paths.items[i];
        stem[strlen(stem) - strlen(".in")] = '\0';
        tl_answer expected;
        fault_set catches = fault_bench_try(&bench, input, &expected);
        if (!check_answer_file(subject->problem, stem, input, &expected, need_answers, error))
            break;
        suite_add(suite, input, tl_duplicate(path_last_part(stem)), catches);
    }
    free(input);
    fault_bench_close(&bench);
    list_free(&paths);
    return error->kind == TL_NO_ERROR;
}

void suite_free(test_suite *suite) {
    cases_free(&suite->cases);
    list_free(&suite->names);
    free(suite->catches);
}

size_t suite_killers(const test_suite *suite, size_t fault) {
    size_t count = 0;
    for (size_t i = 0; i < suite->cases.count; i++)
        count += suite->catches[i] >> fault & 1;
    return count;
}
