// Collections: trees of problem folders, in which a problem is found by its number or path.
#ifndef PROBLEM_COLLECTIONS_COLLECTIONS_H
#define PROBLEM_COLLECTIONS_COLLECTIONS_H

#include "problem/collection_roots.h"

#define PUBLIC_COLLECTION "https://github.com/testcase-ac/testcase-ac"

// Adds the paths of a collection's problem folders.
void collection_problems(const char *root, string_list *folders);

// The shortest name by which a problem of this collection is found. It points into `folder`.
const char *collection_name_of(const char *root, const char *folder);

// The folder of the problem with this number or path in the first collection that has one, or
// NULL. The caller frees it.
char *collections_find(const char *name);

#endif
