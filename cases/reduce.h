// Makes a failing text smaller by its lines and words, for an input that no description fits.
#ifndef CASES_REDUCE_H
#define CASES_REDUCE_H

#include "cases/attempt.h"

// Only a validator behind `attempts` can tell which candidates are legal.
void text_reduce(tl_text *best, const case_attempts *attempts);

#endif
