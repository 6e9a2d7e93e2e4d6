// What a C or C++ source offers to others and needs from them, found without a compiler.
#ifndef JUDGE_GRADE_LINKAGE_H
#define JUDGE_GRADE_LINKAGE_H

#include "system/strings.h"

// The sets hold names of functions and variables, each after that of its class or namespace.
typedef struct {
    GHashTable *offered;  // Defined, and not static.
    GHashTable *defined;  // In any way, also as a macro.
    GHashTable *declared; // In C also those that are called.
    string_list includes; // The names between quotes.
} linkage;

linkage linkage_of(const char *path);
void linkage_free(linkage *self);

#endif
