// Sets of characters, as strings and classes such as [a-z] give them.
#ifndef CASES_SPEC_PARSE_SYNTAX_CHARACTERS_H
#define CASES_SPEC_PARSE_SYNTAX_CHARACTERS_H

#include "cases/spec/model/pattern.h"
#include "cases/spec/parse/syntax/node.h"

// Ranges in order and apart; their `next` is not used. Starts as `{0}`.
typedef struct {
    spec_pattern_edge *ranges;
    size_t count;
} character_set;

void characters_add(parser *p, character_set *set, int64_t first, int64_t last);

// Reads one character or an escape such as \d into the set, and returns what follows it.
const char *characters_add_one(parser *p, character_set *set, const char *text);

// Reads a class from after its opening bracket, and returns where it ends. `[^a]` is what is
// printable in ASCII from `lowest` on, but a.
const char *characters_add_class(parser *p, position at, character_set *set, const char *text,
                                 int lowest);

// The characters of a NODE_ALPHABET.
character_set characters_of_alphabet(parser *p, const node *alphabet, int lowest);

#endif
