// Refuses a test set that lacks cases of its manifest: grades from a part of it would be false.
#ifndef JUDGE_SUITE_COMPLETE_H
#define JUDGE_SUITE_COMPLETE_H

#include "problem/tests/case_store.h"

// Of every set whose cases are among those of the store, or among these paths under the folder.
bool store_sets_are_complete(const case_store *store, tl_error *error);
bool folder_sets_are_complete(const char *folder, const string_list *inputs, tl_error *error);

#endif
