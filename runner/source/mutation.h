// The small changes that can be made to a source: one operator, constant or type each.
#ifndef RUNNER_SOURCE_MUTATION_H
#define RUNNER_SOURCE_MUTATION_H

#include "runner/source/syntax.h"
#include "tiltlab/text.h"

enum { LONGEST_MUTATED_WORD = 24 };

typedef struct {
    size_t offset;
    int line; // From 1.
    char from[LONGEST_MUTATED_WORD], to[LONGEST_MUTATED_WORD];
} mutation;

// Starts as `{0}`; the caller frees `items`.
typedef struct {
    mutation *items;
    size_t count;
} mutation_list;

// In the order of the source, and none in a comment or a string. Some may not compile.
mutation_list mutations_of(tl_span source, const source_syntax *syntax);

void mutation_apply(tl_span source, const mutation *change, tl_text *mutated);

#endif
