// What a C or C++ source includes, found without the preprocessor.
#ifndef RUNNER_SOURCE_HEADERS_H
#define RUNNER_SOURCE_HEADERS_H

#include "runner/cache/fingerprint.h"
#include "system/strings.h"

// Adds every file in `folders` that the source could include, directly or not, whatever its
// conditions say. False if it names one through a macro, or reads a file in some other way.
bool headers_identify(tl_span source, const string_list *folders, fingerprint *print);

// Makes the list of those files.
void headers_list(tl_span source, const string_list *folders, string_list *found);

// Where people put libraries by hand, which no package manager knows of.
void headers_add_compiler_folders(string_list *folders);

bool path_is_header(const char *path); // By its ending.

// If only blanks and comments come before an #include, its name with the quotes or brackets.
// Otherwise empty.
tl_span headers_leading_include(tl_span source);

#endif
