// Makes the tree of lists from a folded layout.
#ifndef CASES_SPEC_PARSE_MEANING_LISTS_H
#define CASES_SPEC_PARSE_MEANING_LISTS_H

#include "cases/spec/parse/meaning/structure.h"

void lists_from_layout(structure *all);

#endif
