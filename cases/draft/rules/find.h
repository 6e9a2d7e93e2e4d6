// Finds all that holds in a table.
#ifndef CASES_DRAFT_RULES_FIND_H
#define CASES_DRAFT_RULES_FIND_H

#include "cases/draft/rules/rules.h"

// Also gives each field its range and its form.
rule_list *rules_find(table *data);

#endif
