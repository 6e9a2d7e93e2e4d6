// `stress FILE [REFERENCE [GENERATOR]]`: the problem is what lies beside the program.
#ifndef CLI_OPTIONS_OWN_FOLDER_H
#define CLI_OPTIONS_OWN_FOLDER_H

#include "cli/options/parser.h"
#include "problem/opening/open.h"

// If the first word is a source: takes the words that name a reference, a generator or a
// description, and returns the program's folder unless the problem is complete without it. The
// caller frees that.
char *take_own_folder(problem_options *options, string_list *generators, bool has_cases,
                      command_line *line);

// Nobody named these files, so the user is told which they are.
void say_what_lies_beside(const problem_model *problem);

#endif
