// Comparing Korean names as people type them.
#ifndef SYSTEM_HANGUL_H
#define SYSTEM_HANGUL_H

#include <stdbool.h>

bool hangul_occurs_in(const char *text);

// Spaces do not count, nor whether syllables come whole or, as in a Mac's file names, as letters.
bool hangul_reads_the_same(const char *first, const char *second);

#endif
