// How a libFuzzer target is called: its path, environment, flags and scratch folder.
#ifndef FUZZ_LIBFUZZER_TARGET_SETUP_H
#define FUZZ_LIBFUZZER_TARGET_SETUP_H

#include "fuzz/catalogue.h"
#include "runner/process/session.h"
#include "system/budget.h"
#include "system/strings.h"

typedef struct {
    const builtin_problem *builtin;
    solver_list solvers;
    const char *fault;  // The one among the solvers, or NULL.
    bool parser;        // Which of the two targets.
    const char *corpus; // Read and added to; NULL keeps new inputs only for the run.
    bool without_seeds;
    char *const *only;  // If not NULL, folders whose inputs are run, with nothing mutated or kept.
    char *const *cases; // The same for files, with every property checked.
    uint64_t seed;
    search_budget budget;
} fuzz_job;

static inline bool job_only_replays(const fuzz_job *job) {
    return job->only || job->cases;
}

#define GIVEN_CASES "cases" // In the scratch folder.

char *fuzz_target_path(const fuzz_job *job); // The caller frees it.

typedef struct {
    const fuzz_job *job;
    char *scratch, *target;
    int longest_input;
    double began;
    uint64_t runs_before; // Of workers that had to be started again.
    bool has_outside;     // The target runs outside solvers,
    bool is_patient;      // and one may be slow.
    int file_count;       // Of theirs, which are in the scratch folder.
    tl_error *error;
} target_setup;

// Close it even if opening fails.
bool target_open(target_setup *place, const fuzz_job *job, tl_error *error);
void target_close(target_setup *place);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(target_setup, target_close)

// The input that makes this command fail is saved in the scratch folder as failure-NUMBER.
string_list target_command(const target_setup *place, int number);
void target_add_folder(string_list *command, const char *folder);

// Naming the lines in a sanitizer's report takes most of a failing run's time.
string_list target_environment(const target_setup *place, bool names_lines);
launch target_launch(const target_setup *place, const string_list *command,
                     const string_list *environment);

#endif
