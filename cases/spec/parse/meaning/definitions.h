// Puts in the names that rules define: `n = |nums|`, `MOD = 998244353`, `edges[i] = [u, v]`.
#ifndef CASES_SPEC_PARSE_MEANING_DEFINITIONS_H
#define CASES_SPEC_PARSE_MEANING_DEFINITIONS_H

#include "cases/spec/parse/pasted/document.h"

// Changes the claims and the layout. A definition that says nothing more becomes `1 = 1`.
void definitions_apply(parser *p, document *text, pointers *claims);

#endif
