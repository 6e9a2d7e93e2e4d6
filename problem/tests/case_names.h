// What the name of one file says: whether it is an input or an answer, and which it could go with.
#ifndef PROBLEM_TESTS_CASE_NAMES_H
#define PROBLEM_TESTS_CASE_NAMES_H

#include "system/strings.h"

typedef struct {
    enum { NO_CASE_FILE, INPUT_FILE, ANSWER_FILE } role;
    enum { BY_ENDING, BY_WORD, BY_SAMPLE_WORD, BY_NUMBER } sign;
    char *stem; // Its path, less the ending.
    char *key;  // The stem, with * for each word that marks it: input/in1 and output/ans1 have one.
    char *bare; // The stem with no word for a sample, an input or an answer. NULL if it is neither.
    size_t rank;        // Of the word that marks it, below CASE_NAME_RANKS. The lower is preferred.
    bool has_long_word; // As input1.txt has, and not in1.txt.
    bool has_sample_word; // At the start of its name.
} case_name;

enum { CASE_NAME_RANKS = 16 };

// In a Kattis package, the cases that are meant to be refused are neither.
case_name case_name_read(const char *written, bool in_package);
void case_name_free(case_name *file);

bool case_file_is_input(const char *path);
bool looks_like_a_case(const char *path); // Though perhaps in no form that is read.

// The path without its ending. The caller frees it.
char *case_file_stem(const char *path);

// For lists that end with NULL, in any letter case: the length of the ending that the path has, and
// the word's place from 1. Zero if there is none.
size_t ending_among(const char *path, const char *const *endings);
size_t rank_among(tl_span word, const char *const *words);

#endif
