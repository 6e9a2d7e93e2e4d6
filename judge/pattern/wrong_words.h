// Says what the wrong outputs of many cases have in common.
#ifndef JUDGE_PATTERN_WRONG_WORDS_H
#define JUDGE_PATTERN_WRONG_WORDS_H

#include "judge/trial/differences.h"

// Unknown where words say nothing: in a dialogue, and in a list or a string that is returned.
word_difference difference_to_tell(const problem_model *problem, const trial *result,
                                   const test_case *item);

// Whether they differ first in the same word, and to the same side.
bool differences_are_alike(const word_difference *first, const word_difference *second);

// Appends what is true of every one of them, to follow "On all that it failed, ". False if nothing
// is.
bool differences_describe(const word_difference *differences, size_t count, tl_text *out);

#endif
