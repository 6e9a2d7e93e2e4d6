// The cases that somebody keeps in one place: a folder, a zip, a .prob file of cph, or a plain
// file.
#ifndef PROBLEM_TESTS_CASE_STORE_H
#define PROBLEM_TESTS_CASE_STORE_H

#include "problem/tests/case_files.h"

// Ends with case_store_close, also after a failure.
typedef struct {
    char *place; // NULL for a plain file, which is the only input.
    case_files files;
    char *unpacked; // A scratch folder, if the files lay within another.
} case_store;

// It is an error if there is no input.
bool case_store_open(case_store *self, const char *path, tl_error *error);
void case_store_close(case_store *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(case_store, case_store_close)

// For one of `files`: its contents, and its path for a message, which the caller frees.
bool case_store_read(const case_store *self, const char *name, tl_text *contents, tl_error *error);
char *case_store_path(const case_store *self, const char *name);

#endif
