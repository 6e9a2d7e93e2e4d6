// Makes the next case of the guided search: a fixed one, a new one from the generators, or mostly a
// mutation of the best case for an edge or of the entry that libFuzzer chose.
#ifndef JUDGE_GUIDED_PROPOSE_H
#define JUDGE_GUIDED_PROPOSE_H

#include "judge/guided/examine.h"

// The case and its entry become the ones in hand. False once the search is over.
bool guided_propose(guided_worker *self, entry_mutation how);

#endif
