// Shrinks a case by editing its text. Only a validator can tell which edits are legal.
#ifndef TASK_SHRINKING_SHRINK_H
#define TASK_SHRINKING_SHRINK_H

#include "task/edits/attempt.h"

// `best` is a failing case, before and after.
void text_shrink(tl_text *best, const case_attempts *attempts);

#endif
