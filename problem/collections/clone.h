// Tells the user's own work in a cloned collection from upstream's, and updates around it.
#ifndef PROBLEM_COLLECTIONS_CLONE_H
#define PROBLEM_COLLECTIONS_CLONE_H

#include "system/strings.h"

// Otherwise it is an error that names the files, commits and stashes.
bool clone_holds_no_own_work(const char *root, tl_error *error);

// Follows upstream, also to a rewritten history. If that would cost any of the user's work, the
// work is named and no file is changed.
bool clone_update(const char *root, tl_error *error);

#endif
