// The words in the name of a file, however they are joined.
#ifndef PROBLEM_TESTS_NAME_WORDS_H
#define PROBLEM_TESTS_NAME_WORDS_H

#include "system/strings.h"

// In small letters, and without the ending: tests/NaiveSol_2.cpp has tests, naive, sol and 2.
string_list name_words(const char *path);

// With whole Hangul syllables, which a Mac stores as letters. The caller frees it.
char *name_composed(const char *name);

bool word_is_number(const char *word);

#endif
