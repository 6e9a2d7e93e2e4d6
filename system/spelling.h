// Errors for misspelt names.
#ifndef SYSTEM_SPELLING_H
#define SYSTEM_SPELLING_H

#include "system/strings.h"

// Records that there is no `kind` called `name`, with the nearest of the known names or all of
// them. It translates `kind`, which the caller marks with N_.
void spelling_fail(const char *kind, const char *name, const string_list *known, tl_error *error);

// The place of `name` among the known ones, or -1 with that error.
int spelling_find(const char *kind, const char *name, const string_list *known, tl_error *error);

#endif
