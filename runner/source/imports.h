// The files that a source in Python, JavaScript, TypeScript or Ruby may mean by its imports.
#ifndef RUNNER_SOURCE_IMPORTS_H
#define RUNNER_SOURCE_IMPORTS_H

#include "runner/languages/languages.h"
#include "system/strings.h"

// `path` is the source's own. It and the added ones start from the program's folder, and none
// leaves that. Most of them will not exist.
void imports_list(const language *row, const char *path, tl_span source, string_list *paths);

// Takes a name, which may also hold the characters of `also`. If none comes next, the result is
// empty and one character is passed over.
tl_span imports_take_name(tl_span *rest, const char *also);

#endif
