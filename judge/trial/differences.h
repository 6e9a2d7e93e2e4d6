// How the output of a failed trial differs from the answer, for those who explain it.
#ifndef JUDGE_TRIAL_DIFFERENCES_H
#define JUDGE_TRIAL_DIFFERENCES_H

#include "judge/trial/trial.h"

static const int64_t NO_VALUE = INT64_MIN;

// A whole number of up to 18 digits, or NO_VALUE.
int64_t number_in(tl_span word);

// Of the first word that differs. `{0}` is a failure with no wrong output, such as a crash.
typedef struct {
    bool is_known;
    size_t place, words;   // From 0, among so many expected words.
    bool is_alone;         // Every other word is right.
    int64_t got, expected; // Or NO_VALUE.
} word_difference;

word_difference first_word_difference(tl_span output, tl_span expected);
word_difference trial_difference(const trial *result, const test_case *item);

// Whether these words are the case's answer, in whatever layout.
bool is_answer_of(const test_case *item, tl_span words);

#endif
