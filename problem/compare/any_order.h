// Pairs the lines of two outputs, whatever their order.
#ifndef PROBLEM_COMPARE_ANY_ORDER_H
#define PROBLEM_COMPARE_ANY_ORDER_H

#include "problem/compare/alike.h"

// Whether each line has a partner of its own. If not, one that has none is left in `lone`, and it
// lies in `expected` or in `got`. Unless `minds_blanks`, empty lines are passed over too.
bool lines_pair_up(const token_rule *rule, bool minds_blanks, tl_span expected, tl_span got,
                   tl_span *lone);

#endif
