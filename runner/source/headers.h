// What a C or C++ source includes, found without the preprocessor.
#ifndef RUNNER_SOURCE_HEADERS_H
#define RUNNER_SOURCE_HEADERS_H

#include "runner/source/tokens.h"

// Every file in `folders` that the source could include, directly or not,
// whatever its conditions say.
string_list headers_list(tl_span source, const string_list *folders);

// Appends bytes that change whenever one of those files does, unless `description` is NULL. False
// if the source names one through a macro, or reads a file in some other way.
bool headers_describe(tl_span source, const string_list *folders, tl_text *description);

// Where people put libraries by hand, which no package manager knows of.
void headers_add_compiler_folders(string_list *folders);

bool path_is_header(const char *path); // By its ending.

// If only blanks and comments come before an #include, its name with the quotes or brackets.
// Otherwise empty.
tl_span headers_leading_include(tl_span source);

#endif
