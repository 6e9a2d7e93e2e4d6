// The libFuzzer target that throws raw bytes at a parser. What it refuses must get a message that
// names a place, and what it accepts must be written in a form that reads back as the same case.
#include "fuzz/targets/target.h"

#include <string.h>

static const tl_problem *problem;
static void *input;
static tl_text first, second;
static target_budget budget;

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    problem = target_builtin()->problem;
    input = tl_case_new(problem);
    return 0;
}

static void require(bool holds, const char *promise) {
    if (!holds) {
        // Not translated: a target has no catalogue.
        fprintf(stderr, "SUMMARY: the parser broke its promise that %s\n", promise);
        abort();
    }
}

static void rewrite(tl_text *text) {
    tl_text_truncate(text, 0);
    problem->write(input, text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!target_may_run(&budget))
        return 0;
    tl_span bytes = {(const char *)data, size};
    tl_error error = {0};
    if (!tl_case_parse(problem, bytes, "input", input, &error)) {
        // Not translated: a target has no catalogue.
        require(error.kind == TL_BAD_INPUT && strncmp(error.message, "input:", 6) == 0 &&
                    error.message[6] >= '1' && error.message[6] <= '9',
                "an error names its line");
        return 0;
    }
    rewrite(&first);
    bool exact = tl_span_equal(bytes, tl_text_span(&first));
    // Not translated: a target has no catalogue.
    require(tl_case_parse_strictly(problem, bytes, "input", input, &error) == exact,
            "only the exact form is strictly valid");
    // An indent keeps it off any fast path, so that the two ways of reading check each other.
    tl_text_truncate(&second, 0);
    tl_text_format(&second, " %s", first.data);
    error.kind = TL_NO_ERROR;
    // Not translated: a target has no catalogue.
    require(tl_case_parse(problem, tl_text_span(&second), "input", input, &error),
            "what it accepts is legal");
    rewrite(&second);
    // Not translated: a target has no catalogue.
    require(tl_span_equal(tl_text_span(&first), tl_text_span(&second)),
            "a case reads back the same");
    return 0;
}
