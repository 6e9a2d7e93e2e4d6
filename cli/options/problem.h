// Finds the problem that a command line names, and opens it as a problem.
#ifndef CLI_OPTIONS_PROBLEM_H
#define CLI_OPTIONS_PROBLEM_H

#include "cli/options/options.h"
#include "fuzz/generate.h"
#include "problem/problem.h"
#include "system/json.h"

// A built-in number or name; else a folder; else a problem in a collection; else a Korean title,
// which may be several words. Sets `builtin` or `folder`, and returns how many words that took.
size_t problem_take(const command *chosen, char *const *words, size_t count, options *given,
                    tl_error *error);

// --family, --size and --answer, for a built-in problem.
bool plan_of(const options *given, case_plan *plan, tl_error *error);

// For confining programs: zero under --no-sandbox, or if the kernel cannot.
int landlock_to_use(const options *given);

// Comes before other people's programs are built: they are confined, or the user said not to.
bool require_sandbox(const options *given, tl_error *error);

typedef int problem_work(const options *given, problem_model *problem, tl_error *error);

// Opens the problem as a problem, hands it to `work`, and closes it. Returns what `work` did.
int with_problem(const options *given, problem_work *work, tl_error *error);

// The same for checking the problem itself; see `is_audited` in problem/formats/folder/folder.h.
int with_audited_problem(const options *given, problem_work *work, tl_error *error);

// Gets the problem ready, and passes on what it has to say.
bool prepare_problem(const options *given, problem_model *problem, int needs, tl_error *error);

// Adds to a result where its problem came from, and its title.
void put_problem(json_object *result, const problem_model *problem);

// The built-in problem that the first of at least one word name, or NULL.
const builtin_problem *builtin_named_by(char *const *words, size_t count);

#endif
