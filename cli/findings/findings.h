// Saving a finding under --out, with the command that repeats it.
#ifndef CLI_FINDINGS_FINDINGS_H
#define CLI_FINDINGS_FINDINGS_H

#include "cli/output/results.h"

// OUT/findings/STORAGE. The caller frees it.
char *findings_folder(const output_options *given, const char *storage);

// Saves the case in OUT/KIND/STORAGE, and names it in the result.
void save_case(const output_options *given, const char *kind, const problem_model *problem,
               const test_case *item, json_object *result, tl_error *error);

// Saves a case on which the problem's own files failed. Returns its path, which the caller frees,
// or NULL.
char *save_problem_fault(const output_options *given, const problem_model *problem,
                         const test_case *culprit, tl_error *error);

typedef struct {
    const char *storage;
    const test_case *item;
    const tl_span *output; // What the program printed, or NULL.
    // The command is these words, the path of the saved input, and those words.
    string_list before, after;
    const char *owner; // Tells apart programs whose commands read alike. May be NULL.
    tl_span errors;    // What it wrote to standard error.
    tl_span dialogue;
} finding_files;

// Writes HASH.in, .ans, .out, .cmd and, if there are any, .err and .interaction, and names them in
// the result. If those hold another finding's output or command, a longer name is used. Frees the
// words.
bool save_finding(const output_options *given, finding_files *files, json_object *result,
                  tl_error *error);

// The start of a command line: tiltlab itself, a command, and more words.
string_list own_command(const char *name, char *const *words);

void print_whereabouts(FILE *out, const json_object *result);

// The story of a case, as a result holds it for scripts.
void put_story(json_object *result, const char *key, const tl_story *story);

#endif
