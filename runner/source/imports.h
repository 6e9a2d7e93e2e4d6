// What a source imports.
#ifndef RUNNER_SOURCE_IMPORTS_H
#define RUNNER_SOURCE_IMPORTS_H

#include "runner/source/tokens.h"

// Adds the files that a source may mean by its imports; most of them will not exist. `path` is the
// source's own. It and the added ones start from the program's folder, and none leaves that.
// `ending`, such as ".ts", is what a name without one stands for.
typedef void import_lister(const char *path, const char *ending, tl_span source,
                           string_list *paths);

import_lister python_imports, javascript_imports, ruby_imports;

// Whether an import, include or require names a file with this stem, or a folder of this name.
bool source_imports_name(tl_span source, const source_syntax *syntax, tl_span name);

#endif
