// Where the user's collections lie. Their programs are other people's.
#ifndef PROBLEM_COLLECTION_ROOTS_H
#define PROBLEM_COLLECTION_ROOTS_H

#include "system/strings.h"

// Where added collections are kept, each as a clone or a link; NULL if the user has no home.
// The caller frees it.
char *collections_home(void);

// Adds the top folders of those in TILTLAB_PROBLEMS, and then of those that were added.
void collections_list(string_list *roots);

// Whether a file or folder lies in a collection, or is reached through one.
bool collections_hold(const char *path);

// Adds the folders that hold a testlib.h: above the problem, and in the collections.
void collections_add_header_folders(const char *problem, string_list *folders);

#endif
