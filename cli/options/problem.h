// The problem that a command line names: its options, and the one place where it is opened.
#ifndef CLI_OPTIONS_PROBLEM_H
#define CLI_OPTIONS_PROBLEM_H

#include "cli/options/groups.h"
#include "judge/stress/stress.h"
#include "problem/builtin/builtin.h"
#include "problem/opening/open.h"

typedef struct {
    problem_options options; // A command may add to their `use` before it opens the problem.
    string_list generators, includes, cases, where;
    bool tokens, exact, no_sandbox, no_fixed;
    char *folder;
    string_list files;    // The arguments after the problem.
    const char *suite;    // NULL, or that of --suite.
    problem_model lender; // A package that a built-in problem takes its tests from.
    problem_model model;  // It is closed when the command is over.
} problem_arguments;

// PROBLEM, which may be any, and the files after it. CASE_OPTIONS fills the same struct.
extern const option_row PROBLEM_OPTIONS[], CASE_OPTIONS[];

// A last step for a `const builtin_problem *`, where PROBLEM can be no other.
void take_builtin(void *builtin, command_line *line);

// The built-in problem that the first of at least one word name, or NULL.
const builtin_problem *builtin_named_by(char *const *words, size_t count);

// Returns the model, or NULL. Nothing is built yet.
problem_model *open_problem(problem_arguments *given, tl_error *error);

// Gets the open problem ready, and passes on what it has to say.
bool prepare_problem(problem_arguments *given, int needs, int jobs, tl_error *error);

// Before a result is saved, so that it has the note. Otherwise that comes at the end.
void note_if_cases_were_cut_short(problem_model *problem);

// A search of the open problem's cases or of those of --case, and what it needs prepared.
stress_job search_of(problem_arguments *given, const budget_options *budget,
                     double default_seconds);
int needs_of_search(const problem_arguments *given);

// Ends with NULL.
char *const *files_or_standard_input(const problem_arguments *given);

// For confining programs: zero under --no-sandbox, or if the kernel cannot.
int landlock_to_use(const problem_arguments *given);

// Comes before other people's programs are built: they are confined, or the user said not to.
bool require_sandbox(const problem_arguments *given, tl_error *error);

// The same, if any of these programs is a collection's.
bool require_sandbox_for(const problem_arguments *given, const string_list *paths, tl_error *error);

#endif
