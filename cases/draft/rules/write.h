// Writes the ranges and the kept rules as a statement would: `1 <= l_i <= r_i <= N`.
#ifndef CASES_DRAFT_RULES_WRITE_H
#define CASES_DRAFT_RULES_WRITE_H

#include "cases/draft/rules/rules.h"

typedef struct {
    string_list all;
    string_list guessed; // Those of them that the validator has not shown.
} rule_lines;

void rule_lines_free(rule_lines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rule_lines, rule_lines_free)

void rules_write(rule_list *rules, rule_lines *out);

#endif
