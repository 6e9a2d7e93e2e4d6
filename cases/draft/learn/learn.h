// Corrects a sketch by asking the validator.
#ifndef CASES_DRAFT_LEARN_LEARN_H
#define CASES_DRAFT_LEARN_LEARN_H

#include "cases/draft/learn/asking.h"
#include "cases/draft/sketch/sketch.h"

// These change one token of a sample at a time.
void learn_range(sketch *draft, asking *questions, field *column);
void learn_word(sketch *draft, asking *questions, field *column);

// In l <= r each may have kept the other from its bound, and so gets the other's as a guess.
void extend_along_orders(sketch *draft);

// These make cases of their own.
void learn_rules(sketch *draft, asking *questions);
void learn_sizes(sketch *draft, asking *questions);

// How many of `count` cases it accepts. Those that it refuses are added to `refused`.
size_t count_legal_cases(const sketch *draft, asking *questions, uint64_t seed, size_t count,
                         string_list *refused);

#endif
