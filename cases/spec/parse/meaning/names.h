// Finds which values of the layout a rule names.
#ifndef CASES_SPEC_PARSE_MEANING_NAMES_H
#define CASES_SPEC_PARSE_MEANING_NAMES_H

#include "cases/spec/parse/meaning/structure.h"

// A letter in a subscript that the layout does not have.
bool name_is_index(const structure *all, const node *name);

// The symbols that the name can stand for in a rule of the block `within`.
pointers name_candidates(structure *all, const node *name, const outline *within);

// Adds a copy of the claim for each place where its names meet, as when two kinds of query have an
// `l` and an `r`. In those, a name has its symbol and a subscript for each list that it gave one.
void names_resolve(structure *all, node *claim, const outline *within, pointers *copies);

// For a count in the layout, which names values that come before it in `list`.
node *names_resolve_count(structure *all, node *count, const outline *list);

#endif
