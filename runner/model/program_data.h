// What is known of somebody's program. runner/program.h builds one.
#ifndef RUNNER_MODEL_PROGRAM_DATA_H
#define RUNNER_MODEL_PROGRAM_DATA_H

#include "runner/model/flags.h"
#include "runner/model/kind.h"
#include "runner/model/language.h"
#include "runner/process/session.h"
#include "runner/sandbox/confinement.h"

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
    bool has_no_allowance;
    // and limits that replace them where they are not zero.
    double exact_seconds;
    int exact_megabytes;
    program_kind kind;
    // NULL, or a folder whose files are built with it, and lie in the folder of every run.
    const char *added_folder;
    confinement confined; // Of its compiler, and of every run through an executor.

    // For C and C++; each may be NULL.
    const char *standard;         // Such as "c++23" or "c99", tried before the usual ones.
    char *const *include_folders; // Searched for headers after the source's own folder.
    const char *link_object;      // An object file, whose strong definitions win.
    char *const *more_sources;    // Those that are compiled and linked with it.
    bool by_clang;                // In place of GCC, for what only libFuzzer's compiler can add.

    // Messages have `path` as it is, for editors, and not its last part.
    bool is_shown_by_path;

    // Many like it are going to be built, so that it pays to precompile its headers at once.
    bool is_one_of_many;

    // One of a problem's own programs, which gets no verdict. So it may be built by a shorter way
    // than a judge's; see build/shortened/.
    bool is_auxiliary;

    // NULL, or the time on clock_seconds at which its compiler is stopped, and the build fails.
    const _Atomic double *give_up_at;

    // The compiler is not told to keep quiet, and what it says is kept in `warnings`.
    bool wants_warnings;

    // A file of tiltlab's that runs in the program's process, or NULL. In Python its `start()` is
    // called just before the program and its `finish()` after it; Node.js gets it by --require.
    const char *prelude;

    // For a generator. Its random choices go through a tape where its language allows, and in Java
    // they and its clocks derive from its arguments.
    bool repeatable;
} program_request;

typedef enum { TO_BE_JUDGED, TO_CHECK_BUILDING, TO_CHECK_RUNNING } build_purpose;

// In the scratch folder. A copy of a header has its original's whole path below the first.
#define HEADER_COPIES "header-copies"
#define HEADER_STUBS "stubs"
#define WRAPPER_NAME "tiltlab-call" // Starts the names of the files that call a function.
#define GRADER_NAME "grader"        // Of its copy, before the extension.

#define CALL_SETTING "TILTLAB_CALL" // A variable that tells support/functions/ what to call.

// What is added to a source that is no whole program. `{0}` is nothing.
typedef struct {
    tl_text opening, closing; // Around the source in its copy. The first has no line break.
    const char *entry;        // NULL, or the name of a file that includes the source.
    const char *preamble;     // NULL, or the lines that this starts with.
    string_list words;        // For the compiler.
    string_list environment;  // For its runs.
    tl_text files;            // The names and contents of all that were added, for the cache.
    bool has_grader;
    tl_text refusal; // Why it counts as not compiling, even if it does.
} program_adapter;

void program_adapter_free(program_adapter *self);

struct program {
    program_request request;
    build_purpose purpose;
    const language *language;       // NULL for a command.
    const runtime *const *runtimes; // All that there are, and then NULL.
    const char *kept_variables;     // All of theirs, since one tool may start another.
    char *folder, *source_name, *main_class, *tool;
    tl_text source;
    function_signature function; // With no name if it is none.
    program_adapter adapter;
    build_flags flags;
    string_list header_copy_options; // What leads the compiler to UTF-8 copies of headers.
    string_list companions;  // The names of the files beside it that it uses, and that were copied.
    string_list added_names; // Likewise, of those from the request's `added_folder`.
    bool built;
    const build_attempt *attempt; // The one that built it,
    bool was_compiled_plainly;    // with neither a cached build nor a precompiled header.
    tl_text build_log;            // The compiler's complaint, safe to print.
    tl_text warnings;             // As the compiler wrote them, if they were asked for.
    tl_text build_command;        // For showing.
    string_list notes;            // Sentences on what had to be done to get it built.
    string_list run;
    const quick_way *quick; // NULL if it has no quick path.
    string_list run_quickly;
    int megabytes;
    run_limits limits;

    // For an experiment, which sets these in a program of its own or in a borrowing copy.
    char *const *environment; // Additions, or NULL.
    bool is_probed;           // Fresh runs have support/probe/ loaded into them.
};

void program_free(program *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(program, program_free)

// Sets `limits` and `megabytes`, from the request and the language's allowance.
void program_set_limits(program *self);

static inline bool program_is_confined(const program *self) {
    return self->request.confined.landlock_version > 0;
}

static inline bool program_is_function(const program *self) {
    return self->function.name.length > 0;
}

// Such a one keeps the user's environment.
static inline bool program_is_users_command(const program *self) {
    return !self->language && !program_is_confined(self);
}

static inline bool program_is_native(const program *self) {
    return self->language && self->language->runs_on->is_native;
}

static inline bool program_may_run_on(const program *self, const runtime *family) {
    return !self->language || self->language->runs_on == family;
}

// Whether a run's `variation` can change what it does.
static inline bool program_varies(const program *self) {
    return self->language && self->language->has_hash_seed;
}

// For one that is `repeatable`: whether its random choices go through a tape.
static inline bool program_records_choices(const program *self) {
    return self->request.repeatable && (self->request.link_object || self->request.prelude);
}

// For a built source. A .c file may have turned out to hold C++.
static inline const language *program_compiled_as(const program *self) {
    return self->attempt->compiles_as ? self->attempt->compiles_as : self->language;
}

bool program_is_sanitized(const program *self);
int64_t program_stack_bytes(const program *self);
const char *program_name(const program_request *request);
const char *program_source_shown(const program *self); // What messages call its source.

// The source's own folder and then the requested ones. The paths are absolute, since tools run in
// the scratch folder.
string_list program_header_folders(const program *self);

// Writes a file into the scratch folder, as a part of the adapter.
bool program_add_file(program *self, const char *name, tl_span contents, tl_error *error);

// Whether a line of the copy, from 1, lies after the source's last.
bool program_line_is_added(const program *self, int line);

// Puts the user's file name in place of the scratch copy's, in a message from a tool, and takes out
// what that says of the code that calls a function.
void program_restore_names(const program *self, tl_text *message);

// Makes a source in its language UTF-8, as text_to_utf8 does.
const char *program_decode(const program *self, tl_text *source);

// The request's flags, or else the language's, with more after them.
const char *language_flags_with(const language *row, const program_request *request,
                                const char *more);

// For the few flags and paths that tiltlab adds to requests, which get copied freely. It frees the
// string, and returns an equal one that lasts as long as the process.
const char *string_kept(char *string);

#endif
