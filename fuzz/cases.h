// Lists of cases, and the ones that are kept in files.
#ifndef FUZZ_CASES_H
#define FUZZ_CASES_H

#include "fuzz/lab.h"

// Starts as `{0}`. It owns its cases.
typedef struct {
    void **items;
    size_t count;
} case_list;

void cases_add(case_list *list, const tl_problem *problem, const void *input);
void cases_free(case_list *list);
bool cases_declined_by(const case_list *list, const tl_solver *solver); // Any of them.

// Reads a file that holds one case.
bool case_load(const tl_problem *problem, const char *path, void *input, tl_error *error);

// Adds the `.in` files of a folder, smallest first. Files that are no legal case are passed over.
void cases_add_folder(case_list *list, const tl_problem *problem, const char *folder);

// Adds one of the problem's folders under corpus/; or "hard" and then "records".
void cases_add_corpus(case_list *list, const puzzle *subject, const char *kind);
void cases_add_known(case_list *list, const puzzle *subject);

// The length of a case as text: the measure by which one case is smaller than another.
size_t case_weight(const tl_problem *problem, const void *input);

// The places of the cases, lightest first and otherwise in their order. The caller frees them.
size_t *cases_by_weight(const case_list *list, const tl_problem *problem);

// Whether even a right program may need a noticeable time for it.
static inline bool case_is_large(const tl_problem *problem, const void *input) {
    return problem->case_size(input) > 8192;
}

// Is the same for two cases exactly when their text is, for all practical purposes.
uint64_t case_signature(const tl_problem *problem, const void *input);

// Writes STEM.in and, if `answer` is not NULL, STEM.ans.
bool case_save(const tl_problem *problem, const void *input, const tl_answer *answer,
               const char *stem, tl_error *error);

#endif
