// Works out constants beyond 64 bits, such as 10^100 and 2^64 - 1.
#ifndef CASES_SPEC_PARSE_RULES_LONG_NUMBERS_H
#define CASES_SPEC_PARSE_RULES_LONG_NUMBERS_H

#include "cases/spec/parse/syntax/node.h"

// Its digits, after a minus if it has one.
const char *long_number_digits(parser *p, const node *constant);

#endif
