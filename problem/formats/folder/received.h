// Makes a problem folder of what the browser has sent.
#ifndef PROBLEM_FORMATS_FOLDER_RECEIVED_H
#define PROBLEM_FORMATS_FOLDER_RECEIVED_H

#include "problem/tests/companion.h"

// It goes under `root`, and for a whole contest into a folder of that. Nothing that is there is
// changed: a name that is taken gets a number, unless that folder holds this very problem. Returns
// its path, which the caller frees, or NULL.
char *received_save(const char *root, const companion_problem *sent, bool *was_there,
                    tl_error *error);

#endif
