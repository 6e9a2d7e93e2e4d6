// The case of a generator that writes a file, in place of printing.
#ifndef PROBLEM_TESTS_WRITTEN_CASE_H
#define PROBLEM_TESTS_WRITTEN_CASE_H

#include "system/strings.h"

// Starts as `{0}`.
typedef struct {
    string_list names; // Of the files that could be the case.
    tl_text contents;  // If there is only one.
} written_case;

// For a run_order's `look_at_files`. Of input.txt and answer.txt it takes the first.
void written_case_look(const char *folder, void *written);

void written_case_free(written_case *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(written_case, written_case_free)

#endif
