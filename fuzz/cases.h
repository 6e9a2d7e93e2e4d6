// Lists of cases, and the ones that are kept in files.
#ifndef FUZZ_CASES_H
#define FUZZ_CASES_H

#include "fuzz/lab.h"
#include "system/cleanup.h"

// Starts as `{0}`. It owns its cases.
typedef struct {
    void **items;
    size_t count;
} case_list;

void cases_add(case_list *list, const tl_problem *problem, const void *input);
void cases_free(case_list *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(case_list, cases_free)
bool cases_declined_by(const case_list *list, const tl_solver *solver); // Any of them.

// Reads a file that holds one case.
bool case_load(const tl_problem *problem, const char *path, void *input, tl_error *error);

// Adds one of the problem's folders under corpus/, smallest first. One that is missing, empty or
// damaged is an error: a search without it would pass programs that it should not.
bool cases_add_corpus(case_list *list, const builtin_problem *builtin, const char *kind,
                      tl_error *error);

// The same for the cases that catch the most for their cost, which stay in the order of their
// names.
bool cases_add_opening(case_list *list, const builtin_problem *builtin, tl_error *error);

// The hard cases, and then the records if the problem has any.
bool cases_add_known(case_list *list, const builtin_problem *builtin, tl_error *error);

// The length of a case as text: the measure by which one case is smaller than another.
size_t case_weight(const tl_problem *problem, const void *input);

// Whether even a right program may need a noticeable time for it.
static inline bool case_is_large(const tl_problem *problem, const void *input) {
    return problem->case_size(input) > 8192;
}

// Is the same for two cases exactly when their text is, for all practical purposes.
uint64_t case_signature(const tl_problem *problem, const void *input);

#endif
