#include "cli/grading/judge_settings.h"

#include "base/random.h"

#include <stdlib.h>

static void add_tests(fingerprint *print, const test_cases *tests) {
    for (const test_case *test = tests->items; test < tests->items + tests->count; test++) {
        const uint64_t signatures[] = {signature_of(tl_text_span(&test->input)),
                                       signature_of(tl_text_span(&test->expected))};
        fingerprint_add(print, (tl_span){(const char *)signatures, sizeof signatures});
        test_case_release(test);
    }
}

cache_key judge_settings(const options *given, const test_suite *suite) {
    const problem_model *problem = suite->problem;
    fingerprint print;
    fingerprint_start(&print);
    const comparison *compared = &problem->compared;
    g_autofree char *numbers =
        string_format("%g %d %g %d %d %d %d %.17g", problem->seconds, problem->megabytes,
                      given->time_limit, given->memory_limit, (int)compared->rule,
                      compared->ignores_case, compared->any_order, compared->tolerance);
    fingerprint_add_string(&print, numbers);
    fingerprint_add_string(&print, given->language ? given->language : "");
    fingerprint_add_string(&print, given->flags ? given->flags : "\n");
    for (size_t i = 0; i < given->language_flags.count; i++)
        fingerprint_add_string(&print, given->language_flags.items[i]);
    if (problem->checker)
        fingerprint_add_file(&print, problem->checker);
    add_tests(&print, &suite->cases);
    return fingerprint_finish(&print);
}
