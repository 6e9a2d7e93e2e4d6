// Quoting a program's source and its tools' messages, safe to print.
#ifndef JUDGE_TRIAL_QUOTING_H
#define JUDGE_TRIAL_QUOTING_H

#include "runner/languages/traces.h"

// With every run of blanks made one space, and no more than `limit` bytes of it.
void text_add_squeezed(tl_text *out, tl_span text, size_t limit);

// "my.py:12". It starts a line, so that editors link it. For one printf call: source_place(tested,
// 12).text.
typedef struct {
    char text[1024];
} place_text;

place_text source_place(const program *tested, int line);

// A line feed and then "    12 | the line".
void text_add_source_line(tl_text *out, const program *tested, int line);

// The tool's words with the user's name for the source, and then the line.
void text_add_cause(tl_text *out, const program *tested, trace found);

#endif
