// Somebody's program, built as a judge would build it. The original file is only ever read.
#ifndef RUNNER_PROGRAM_H
#define RUNNER_PROGRAM_H

#include "runner/build/flags.h"
#include "runner/languages/languages.h"
#include "runner/sandbox/confinement.h"
#include "system/strings.h"

typedef struct {
    const char *path;     // A source file, or NULL for
    char *const *command; // a command that is run as it is, in the current folder.
    const char *language; // NULL goes by the extension.
    const char *flags;    // NULL keeps the language's own.
    // NULL, or the start of `flags` that the user gave. With these no other standard is tried.
    const char *users_flags;
    // The problem's limits, to which the language's allowance is added,
    double seconds;
    int megabytes;
    // and limits that replace them where they are not zero.
    double exact_seconds;
    int exact_megabytes;
    confinement confined; // Of its compiler, and of every run through an executor.

    // For C and C++; each may be NULL.
    const char *standard;         // Such as "c++23" or "c99", tried before the usual ones.
    char *const *include_folders; // Searched for headers after the source's own folder.
    const char *link_object;      // An object file, whose strong definitions win.

    // Many like it are going to be built, so that it pays to precompile its headers at once.
    bool is_one_of_many;

    // The compiler is not told to keep quiet, and what it says is kept in `warnings`.
    bool wants_warnings;

    // A file of tiltlab's that runs in the program's process, or NULL. In Python its `start()` is
    // called just before the program and its `finish()` after it; Node.js gets it by --require.
    const char *prelude;

    // For a Java generator: its unseeded random numbers and its clocks derive from its arguments.
    bool repeatable;
} program_request;

typedef enum { TO_BE_JUDGED, TO_CHECK_BUILDING, TO_CHECK_RUNNING } build_purpose;

typedef struct {
    program_request request;
    build_purpose purpose;
    const language *language; // NULL for a command.
    char *folder, *source_name, *main_class, *tool;
    tl_text source;
    build_flags flags;
    string_list header_copy_options; // What leads the compiler to UTF-8 copies of headers.
    string_list companions; // The names of the files beside it that it uses, and that were copied.
    bool built;
    // The attempt that built it, unless the cache had the build or a precompiled header for it.
    build_attempt compiled_plainly;
    tl_text build_log;     // The compiler's complaint, safe to print.
    tl_text warnings;      // As the compiler wrote them, if they were asked for.
    tl_text build_command; // For showing.
    string_list notes;     // Sentences on what had to be done to get it built.
    string_list run;
    string_list run_quickly; // Empty if it has no quick path.
    int megabytes;
    run_limits limits;

    // For an experiment, which sets these in a program of its own or in a borrowing copy.
    char *const *environment; // Additions, or NULL.
    bool is_probed;           // Fresh runs have support/probe.h loaded into them.
} program;

// Builds in a scratch folder of its own. A program that does not compile is a result, with `built`
// false; an error is something else, such as a missing compiler. Always call program_free.
bool program_build(program *self, const program_request *request, tl_error *error);
void program_free(program *self);

// Builds the source of `model` again under another request. False, with no more said, if that
// fails or the file has changed since. Always call program_free.
bool program_rebuild(program *self, const program *model, const program_request *request);

// Like program_build, for a program that only prints a line, in the language of `model` and under
// its name.
bool program_build_trivial(program *self, const program *model, build_purpose purpose,
                           tl_error *error);

// Whether its runtime can be started once for many runs. Single runs may still be refused.
bool program_has_quick_path(const program *self);

// Whether a run there takes no longer than a fresh one, so that a time-out can be believed.
bool program_quick_time_is_true(const program *self);

// Whether its quick runs can time themselves; see support/supervisor/stopwatch.h.
bool program_has_stopwatch(const program *self);

// Whether a run's `variation` can change what it does.
bool program_varies(const program *self);

int64_t program_stack_bytes(const program *self);

const char *program_name(const program_request *request);

// Puts the user's file name in place of the scratch copy's, in a message from a tool.
void program_restore_names(const program *self, tl_text *message);

#endif
