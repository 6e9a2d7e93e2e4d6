// What the unit tests share.
#ifndef TESTS_SUPPORT_SUPPORT_H
#define TESTS_SUPPORT_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/memory.h"
#include "fuzz/catalogue.h"
#include "system/files.h"
#include "tiltlab/tiltlab.h"

#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

static inline tl_span span_of(const char *text) {
    return (tl_span){text, strlen(text)};
}

static inline void need(const char *tool) {
    char *path = program_find(tool);
    bool found = path != NULL;
    free(path);
    const char *continuous = getenv("CI");
    if (!found && continuous && strcmp(continuous, "true") == 0)
        fail_msg("%s is missing, and under CI nothing may be skipped", tool);
    if (!found)
        skip();
}

// Parses a case that is written with '/' for the ends of lines. The caller frees it.
static inline void *case_of(const tl_problem *problem, const char *lines) {
    tl_text text = {0};
    tl_text_add(&text, lines);
    text_replace(&text, "/", "\n");
    void *input = tl_case_new(problem);
    tl_error error = {0};
    if (!tl_case_parse(problem, tl_text_span(&text), "case", input, &error))
        fail_msg("%s", error.message);
    tl_text_free(&text);
    return input;
}

static inline const builtin_problem *builtin_of(const tl_problem *problem) {
    tl_error error = {0};
    return builtin_find(problem->id, &error);
}

static inline int first_value(const tl_problem *problem, const void *input) {
    tl_answer answer;
    tl_solve_once(problem, input, &answer);
    return answer.values[0];
}

#endif
