// Puts a solver's breakdown into words.
#ifndef FUZZ_GUARD_BREAKDOWN_H
#define FUZZ_GUARD_BREAKDOWN_H

#include "fuzz/guard/guarded.h"

// Appends a clause such as "mine crashed (SIGSEGV)".
void breakdown_describe(const breakdown *failure, const char *name, tl_text *out);

// Appends whole lines: where it happened, if that can be told, and the end of its standard error.
// `file` is NULL for a solver that is compiled in.
void breakdown_locate(const breakdown *failure, const solver_file *file, tl_text *out);

#endif
