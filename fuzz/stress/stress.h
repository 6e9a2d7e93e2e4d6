// Finds a case that a program gets wrong, makes it small, and works out why.
#ifndef FUZZ_STRESS_STRESS_H
#define FUZZ_STRESS_STRESS_H

#include "fuzz/stress/diagnose.h"

typedef struct {
    const puzzle *subject;
    uint64_t seed;
    const char *findings; // A folder of earlier findings to try first, or NULL.
    char *const *files;   // If not NULL, the only cases to try, as they are.
    search_budget budget;
    void (*announce)(const char *stage); // May be NULL.
} stress_job;

// Starts as `{0}`.
typedef struct {
    search_result search; // Its failure is the finding, shrunk and confirmed.
    size_t known_cases;
    bool unstable;
    diagnosis hint;
    string_list remarks; // Sentences, safe to print.
} stress_result;

// For a program that was built.
bool stress_run(const stress_job *job, const program *subject, stress_result *result,
                tl_error *error);
void stress_result_free(stress_result *result);

#endif
