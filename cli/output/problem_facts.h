// Answers the report's questions about the built-in problems. Cases are told when the page is made,
// so that results of any age get today's pictures, in the page's language.
#ifndef CLI_OUTPUT_PROBLEM_FACTS_H
#define CLI_OUTPUT_PROBLEM_FACTS_H

#include "report/problem_facts.h"

extern const problem_facts BUILTIN_FACTS;

#endif
