// Shrinks a case by editing its text. Only a validator can tell which edits are legal.
#ifndef CASES_SHRINKING_SHRINK_H
#define CASES_SHRINKING_SHRINK_H

#include "cases/edits/attempt.h"

// `best` is a failing case, before and after.
void text_shrink(tl_text *best, const case_attempts *attempts);

#endif
