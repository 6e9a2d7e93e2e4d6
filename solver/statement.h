// A problem's statement, of which each paragraph is a message of its own.
#ifndef SOLVER_STATEMENT_H
#define SOLVER_STATEMENT_H

#include "tiltlab/problem.h"

#define PARAGRAPHS(rules, input, output) rules "\n\n" input "\n\n" output

// Appends the statement in the language of the run.
void tl_statement_write(const tl_problem *problem, tl_text *out);

#endif
