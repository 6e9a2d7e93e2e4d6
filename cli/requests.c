#include "cli/requests.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "cli/terminal.h"
#include "fuzz/catalogue.h"
#include "system/files.h"
#include "task/builtin/builtin.h"

#include <math.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

uint64_t choose_seed(const options *given) {
    if (given->has_seed || given->cases.count || given->merge.count)
        return given->seed;
    uint32_t seed = 0;
    if (getrandom(&seed, sizeof seed, 0) != sizeof seed)
        seed = (uint32_t)time(NULL);
    say("seed %u", seed);
    return seed;
}

search_budget budget_of(const options *given, double default_seconds) {
    double seconds = given->has_count ? INFINITY : default_seconds;
    return (search_budget){given->has_count ? given->count : UINT64_MAX,
                           given->time > 0 ? given->time : seconds, given->jobs, progress_count};
}

bool plan_of(const options *given, case_plan *plan, tl_error *error) {
    *plan = (case_plan){.builtin = given->builtin,
                        .size = given->size,
                        .has_answer = given->has_answer,
                        .answer = given->answer};
    if (given->family && !(plan->family = family_find(given->builtin, given->family, error)))
        return false;
    return plan_check(plan, error);
}

int with_task(const options *given,
              int (*work)(const options *given, task *problem, tl_error *error), tl_error *error) {
    case_plan plan;
    if (!plan_of(given, &plan, error))
        return 0;
    task problem = builtin_task(&plan);
    int status = work(given, &problem, error);
    task_close(&problem);
    return status;
}

bool prepare_task(const options *given, task *problem, int needs, tl_error *error) {
    bool ready = task_prepare(problem, needs, given->jobs, error);
    for (size_t i = 0; i < problem->notes.count; i++)
        say("note: %s", problem->notes.items[i]);
    list_free(&problem->notes);
    return ready;
}

void put_problem(json_object *result, const task *problem) {
    if (problem->title)
        json_put_string(result, KEY_TITLE, problem->title);
    if (problem->place)
        json_put_string(result, KEY_PROBLEM_PATH, problem->place);
}

bool suite_of(const options *given, task *problem, const char *folder, bool need_answers,
              test_suite *suite, tl_error *error) {
    if (!prepare_task(given, problem, folder ? NEEDS_VALIDATION | NEEDS_ANSWERS : NEEDS_ALL, error))
        return false;
    bool made =
        folder ? suite_load(suite, problem, folder, need_answers, error)
               : suite_build(suite, problem, problem->generates ? choose_seed(given) : 0, error);
    for (size_t i = 0; i < suite->unused.count; i++)
        say("note: %s looks like a case, but is not used; cases are NAME.in with NAME.ans or "
            "NAME.out",
            suite->unused.items[i]);
    if (made && suite->skipped)
        say("note: %zu case%s had to be left out: %s", suite->skipped,
            plural((long long)suite->skipped), tl_text_string(&suite->first_skip));
    return made;
}

program_request program_request_of(const options *given, const task *problem, const char *path) {
    program_request request = task_request(problem, path);
    request.command = given->command;
    request.language = given->language ? given->language : request.language;
    request.flags = given->flags;
    request.exact_seconds = given->time_limit;
    request.exact_megabytes = given->memory_limit;
    return request;
}

program_request *program_requests_of(const options *given, const task *problem,
                                     const string_list *files, tl_error *error) {
    program_request *requests = tl_allocate(files->count, sizeof *requests);
    if (given->language)
        language_find(given->language, "", error);
    for (size_t i = 0; i < files->count; i++) {
        int descriptor = file_open(files->items[i], error);
        if (descriptor >= 0)
            close(descriptor);
        requests[i] = program_request_of(given, problem, files->items[i]);
    }
    if (error->kind == TL_NO_ERROR)
        return requests;
    free(requests);
    return NULL;
}
