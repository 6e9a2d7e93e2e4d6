// Rewrites a line by a table of regular expressions, and keeps track of its columns.
#ifndef CASES_SPEC_PARSE_PASTED_REWRITING_H
#define CASES_SPEC_PARSE_PASTED_REWRITING_H

#include "cases/spec/parse/syntax/parser.h"

// In a replacement, \1 is a group, \Q1 the same shielded from all further rewriting, and \N1 the
// same with its characters in their plain forms.
typedef struct {
    const char *pattern, *replacement;
    GRegex *compiled; // When it is first needed.
} rewriting;

// Applies each entry in turn, wherever it matches. The table ends with an empty one.
source_line line_rewritten(parser *p, source_line line, rewriting *table);

// If it matches and `groups` is not NULL, that gets where the match and its first two groups begin
// and end.
bool line_matches(const source_line *line, rewriting *entry, int groups[6]);

source_line line_as_written(parser *p, const char *written, int number);
source_line line_part(parser *p, source_line line, int start, int end); // With no blanks around it.

#endif
