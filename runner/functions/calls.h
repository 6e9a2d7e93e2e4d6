// A case as a call of a function: whether it is one, and how it is written.
#ifndef RUNNER_FUNCTIONS_CALLS_H
#define RUNNER_FUNCTIONS_CALLS_H

#include "runner/model/program_data.h"

// Whether the input has a JSON value on a line for each parameter, of the right type. If not, a
// reason that is safe to print is appended. Where solutions are no functions, any input will do.
bool kind_takes_case(const program_kind *kind, tl_span input, tl_text *why);

// Likewise whether an answer is a value that a function could return.
bool kind_takes_answer(const program_kind *kind, tl_span answer, tl_text *why);

// Whether the input fits one program's own signature. The error blames the problem.
bool program_takes_case(const program *self, tl_span input, tl_error *error);

// What a program is fed for a case: the input, and for a function in C that returns a pointer, the
// length of the expected list too. It may lie in `buffer`.
tl_span program_feed(const program *self, tl_span input, tl_span expected, tl_text *buffer);

// Appends a call in the program's language, such as `solution([2, 1], 1)`: one line that is safe to
// print, and as long as the case is. False, with nothing appended, if the program is no function or
// the case is no call of it.
bool function_write_call(const program *self, tl_span input, tl_text *out);

// Likewise an output or an answer. What is no value is only made safe to print.
void function_write_result(const program *self, tl_span output, tl_text *out);

#endif
