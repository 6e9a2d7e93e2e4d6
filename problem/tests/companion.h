// A problem in the JSON of the Competitive Companion browser extension, which cph stores too.
#ifndef PROBLEM_TESTS_COMPANION_H
#define PROBLEM_TESTS_COMPANION_H

#include "system/json.h"

// Starts as `{0}`. Its strings lie in the JSON, and are empty where that has none.
typedef struct {
    json_object *json;
    const char *title, *contest, *url;
    bool is_one_of_several;      // A whole contest is being sent.
    int milliseconds, megabytes; // Zero if unknown.
    const char *input_file, *output_file;
    bool is_interactive, has_own_checker;
    size_t test_count;
} companion_problem;

// `name` is for messages.
bool companion_read(companion_problem *self, tl_span text, const char *name, tl_error *error);
bool companion_load(companion_problem *self, const char *path, tl_error *error);
void companion_free(companion_problem *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(companion_problem, companion_free)

// False for a test that was never filled in. An answer that is not known is empty.
bool companion_test(const companion_problem *self, size_t place, tl_span *input, tl_span *answer);

// Writes them as STARTn with these two endings, where n counts from 1.
bool companion_save_tests(const companion_problem *self, const char *start,
                          const char *input_ending, const char *answer_ending, tl_error *error);

#endif
