// Changes the words of a case a little at random. Only a validator can tell if the result is legal.
#ifndef CASES_EDITS_MUTATION_H
#define CASES_EDITS_MUTATION_H

#include "base/random.h"
#include "system/strings.h"

// Replaces `out`, with as many lines and words as the text has. `words` are worth trying in it.
void text_mutate(tl_span text, const string_list *words, dice *random, tl_text *out);

#endif
