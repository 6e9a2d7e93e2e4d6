#include "cli/requests.h"

#include "base/memory.h"
#include "cli/terminal.h"
#include "system/files.h"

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
    *plan = (case_plan){.subject = given->subject,
                        .size = given->size,
                        .has_answer = given->has_answer,
                        .answer = given->answer};
    if ((given->family && !(plan->family = family_find(given->subject, given->family, error))) ||
        !plan_check(plan, error))
        return false;
    plan->seed = choose_seed(given);
    return true;
}

bool suite_of(const options *given, test_suite *suite, tl_error *error) {
    return given->suite ? suite_load(suite, given->subject, given->suite, true, error)
                        : suite_build(suite, given->subject, choose_seed(given), error);
}

program_request program_request_of(const options *given, const char *path) {
    const tl_problem *problem = given->subject->problem;
    return (program_request){path,
                             given->command,
                             given->language,
                             given->flags,
                             problem->seconds,
                             problem->megabytes,
                             given->time_limit,
                             given->memory_limit};
}

program_request *program_requests_of(const options *given, tl_error *error) {
    program_request *requests = tl_allocate(given->files.count, sizeof *requests);
    if (given->language)
        language_find(given->language, "", error);
    for (size_t i = 0; i < given->files.count; i++) {
        int descriptor = file_open(given->files.items[i], error);
        if (descriptor >= 0)
            close(descriptor);
        requests[i] = program_request_of(given, given->files.items[i]);
    }
    if (error->kind == TL_NO_ERROR)
        return requests;
    free(requests);
    return NULL;
}
