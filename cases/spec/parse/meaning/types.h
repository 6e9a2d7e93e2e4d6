// Tells from the rules which values are words, tokens, reals or numbers beyond 64 bits.
#ifndef CASES_SPEC_PARSE_MEANING_TYPES_H
#define CASES_SPEC_PARSE_MEANING_TYPES_H

#include "cases/spec/parse/meaning/structure.h"

// The claims have been resolved. A word is given the list of its characters.
void types_settle(structure *all, const pointers *claims);

#endif
