// Runs git for a collection.
#ifndef PROBLEM_COLLECTIONS_GIT_H
#define PROBLEM_COLLECTIONS_GIT_H

#include "system/strings.h"

typedef struct {
    const char *root;  // Of the clone. NULL if there is none yet.
    const char *index; // NULL for the clone's own.
    tl_error *error;   // Once it is set, nothing more is run.
} git_clone;

#define GIT_WORDS(...) ((char *[]){__VA_ARGS__, NULL})

bool git_run(git_clone clone, char *const *words);

// The first line of what it prints, which the caller frees. Empty if it fails.
char *git_line(git_clone clone, char *const *words);

// Adds the items that it prints, each of which ends with a zero byte.
void git_list(git_clone clone, char *const *words, string_list *items);

#endif
