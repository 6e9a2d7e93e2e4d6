// Adds, updates and removes the user's collections. Nothing else in tiltlab uses the network.
#ifndef PROBLEM_COLLECTIONS_LIBRARY_H
#define PROBLEM_COLLECTIONS_LIBRARY_H

#include "system/strings.h"

// Links to a folder, or clones a git URL. Returns the collection's top folder, which the caller
// frees, or NULL. One that has been added before is returned as it is.
char *library_add(const char *source, tl_error *error);

// Where an added collection came from. The caller frees it.
char *library_source_of(const char *root);

bool library_is_clone(const char *root);
bool library_update(const char *root, tl_error *error);

// A linked folder is never touched. A clone that holds work of the user's needs `force`.
bool library_remove(const char *root, bool force, tl_error *error);

#endif
