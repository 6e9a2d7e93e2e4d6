// The forms in which sites print samples, and what their readers share.
#ifndef PROBLEM_TESTS_PASTED_FORMS_H
#define PROBLEM_TESTS_PASTED_FORMS_H

#include "problem/problem.h"

enum { MOST_PASTED_PARAMETERS = 64 };

// A copy of it looks ahead.
typedef struct {
    const char *path;
    tl_span rest; // Every line ends with a line feed.
    size_t line;  // In which `rest` starts, from 1.
    problem_model *problem;
    tl_error *error;
} paste_reader;

// Each returns whether the text is in its form. If so, it has added the samples or set the error.
bool paste_read_table(paste_reader *reader);    // Programmers
bool paste_read_sections(paste_reader *reader); // LeetCode, and judges of whole programs

tl_span paste_take_line(paste_reader *reader);
tl_span paste_peek_line(const paste_reader *reader);
void paste_advance(paste_reader *reader, size_t bytes);
void paste_skip(paste_reader *reader, const char *characters);

// Takes one value, which may span lines, and appends it as a line of JSON.
bool paste_take_value(paste_reader *reader, tl_text *lines);

// Sets the error for the line in hand, and returns false. The cause is translated already.
bool paste_refuse(const paste_reader *reader, const char *cause);

// It starts in the line in hand, and has empty texts.
problem_test *paste_add_sample(const paste_reader *reader, bool is_call);

#endif
