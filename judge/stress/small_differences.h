// Says how outputs differ that are wrong only in small ways, and which options would accept them.
#ifndef JUDGE_STRESS_SMALL_DIFFERENCES_H
#define JUDGE_STRESS_SMALL_DIFFERENCES_H

#include "problem/compare/compare.h"

#include <stdint.h>

// `cases` were tried, and none differed in more.
void differences_describe_alone(const comparison *how, small_differences found, uint64_t cases,
                                tl_text *out);

// The finding differs in more.
void differences_describe_beside(small_differences found, tl_text *out);

#endif
