// Collections: trees of problem folders, in which a problem is found by its number or path.
#ifndef PROBLEM_COLLECTIONS_COLLECTIONS_H
#define PROBLEM_COLLECTIONS_COLLECTIONS_H

#include "system/strings.h"

#define PUBLIC_COLLECTION "https://github.com/testcase-ac/testcase-ac"

// Where added collections are kept, each as a clone or a link; NULL if the user has no home.
// The caller frees it.
char *collections_home(void);

// Adds the top folders of those in TILTLAB_PROBLEMS, and then of those that were added.
void collections_list(string_list *roots);

// Whether a file or folder lies in a collection, or is reached through one.
bool collections_hold(const char *path);

// Adds the paths of a collection's problem folders.
void collection_problems(const char *root, string_list *folders);

// The shortest name by which a problem of this collection is found. It points into `folder`.
const char *collection_name_of(const char *root, const char *folder);

// The folder of the problem with this number or path in the first collection that has one, or
// NULL. The caller frees it.
char *collections_find(const char *name);

// Adds the folders that hold a testlib.h: above the problem, and in the collections.
void collections_add_header_folders(const char *problem, string_list *folders);

#endif
