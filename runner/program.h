// Somebody's program, built as a judge would build it. The original file is only ever read.
#ifndef RUNNER_PROGRAM_H
#define RUNNER_PROGRAM_H

#include "runner/languages.h"
#include "system/strings.h"

typedef struct {
    const char *path;     // A source file, or NULL for
    char *const *command; // a command that is run as it is, in the current folder.
    const char *language; // NULL goes by the extension.
    const char *flags;    // NULL keeps the language's own.
    // The problem's limits, to which the language's allowance is added,
    int seconds, megabytes;
    // and limits that replace them where they are not zero.
    double exact_seconds;
    int exact_megabytes;
} program_request;

typedef struct {
    program_request request;
    const language *language; // NULL for a command.
    char *folder, *source_name, *main_class, *tool;
    tl_text source;
    bool built;
    tl_text build_log;     // The compiler's complaint, safe to print.
    tl_text build_command; // For showing.
    string_list notes;     // Sentences on what had to be done to get it built.
    string_list run, run_quickly;
    int megabytes;
    run_limits limits;
} program;

// Builds in a scratch folder of its own. A program that does not compile is a result, with `built`
// false; an error is something else, such as a missing compiler. Always call program_free.
bool program_build(program *subject, const program_request *request, tl_error *error);
void program_free(program *subject);

const char *program_name(const program_request *request);

// Puts the user's file name in place of the scratch copy's, in a message from a tool.
void program_restore_names(const program *subject, tl_text *message);

#endif
