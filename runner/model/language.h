// What tiltlab knows of a language. Each module in runner/languages/ fills in these tables, and no
// other file asks which language it has. A field that does not apply is left at zero.
#ifndef RUNNER_MODEL_LANGUAGE_H
#define RUNNER_MODEL_LANGUAGE_H

#include "runner/cache/fingerprint.h"
#include "runner/model/kind.h"
#include "runner/sandbox/installations.h"
#include "runner/source/imports.h"
#include "runner/source/syntax.h"

typedef struct language language;
typedef struct program program;     // In program_data.h.
typedef struct quick_way quick_way; // In reuse/quick_path.h.

// Commands are words with these placeholders:
//     {source}   the copy of the source        {folder}   where that lies
//     {tool}     what built it                 {main}     the class to start
//     {heap}     the heap's limit in MB        {tenured}  the largest object's share of that
//     {prelude}  that file, or an empty word   {support}, {library}  tiltlab's own helpers
//     {entry}    the file that the compiler starts from: the source, or what includes it
// and these, which stand for any number of words:
//     {flags}    the compiler's flags          {libraries}  those among the flags
//     {quiet}    the option against warnings   {companions} the copies of files beside it
//     {includes} the folders of headers        {copies}     those of headers converted to UTF-8
//     {object}   the object to link in         {stand_ins}  the archive for a confined program
//     {adapter}  what else is built with it
typedef struct {
    const char *command;
    const char *package;         // Debian's, for the first word of the command.
    const char *header_command;  // See build/precompiled.h.
    const char *portable_build;  // For a shell on a machine without tiltlab. It has only {source}.
    const language *compiles_as; // If it takes the source for another language.
} build_attempt;

enum { MOST_ATTEMPTS = 8 };

typedef struct {
    const build_attempt *items[MOST_ATTEMPTS];
    size_t count;
} attempt_list;

// It applies if a message holds one of the signs, which lie between bars.
typedef struct {
    const char *signs, *text;
} message_advice;

// A place in the user's source, counted from 1 or else 0, and what a tool says happened there.
struct trace {
    int line;
    tl_span cause;
};

typedef enum { WARNING_HARMLESS, WARNING_TELLING, WARNING_IF_UNSET_MATTERS } warning_weight;

// What a program's processes are about to be started with.
typedef struct {
    const char *folder; // For its temporary files.
    uint32_t variation;
    string_list command, environment;
} launch_words;

// How a running program is made to name its calls; see watching/stops.h. Without a probe or a timer
// it gets SIGQUIT, and without a probe or a prelude it answers on standard error.
typedef struct {
    const char *probe_flags; // Those that let support/probe/ name its lines.
    const char *prelude;
    bool prelude_has_timer;
    double seconds_to_start;   // Until then SIGQUIT would end it.
    const char *option;        // For its runtime.
    const char *waiting_sign;  // In the first line of a thread that only waits for another.
    const char *final_heading; // It ends at the first stop, and names its calls after this.
} stop_method;

// What the languages of one family share. A command may be a script that starts any of these.
typedef struct {
    toolchain installed;
    const char *variables;    // Those that its tools are found by; see process/environment.h.
    const char *path_options; // Those of its flags that a path follows.
    bool is_native;           // Its programs are executables, and need no tool to run.
    bool starts_others;       // Its programs may use the tools of any other.
    int reserved_gigabytes;   // Of address space, beyond the memory that a program uses.

    void (*prepare_launch)(const program *built, launch_words *words); // Also gets commands.
    void (*furnish_folder)(const char *folder); // The empty one that a run starts in.

    struct trace (*read_exception)(const program *built, tl_span errors);
    const char *uncaught_sign; // In the report of an error that exits with a low status.
    message_advice on_exception;
    const char *stack_option, *stack_overflow; // Sets its size; names the error.
    const stop_method *stops;
} runtime;

struct language {
    const char *name;
    const char *extensions; // Between blanks, the usual one first.
    const runtime *runs_on;
    const source_syntax *syntax;
    const char *may_be_read_as; // Another language that shares its extension.
    bool may_declare_encoding;

    // The allowance: a problem's limits are multiplied, and then the extra is added.
    int time_factor, extra_seconds, memory_factor, extra_megabytes;

    // Laying out the scratch folder. `prepare` may name and change the source before it is copied.
    const char *source_name;
    bool (*prepare)(program *self, tl_error *error);
    bool has_headers;
    import_lister *list_imports;
    const char *package_file; // A folder that has one is copied whole.
    void (*list_missed)(tl_span compiler_errors, string_list *names); // Files beside it.

    const function_form *as_function; // How a function, or a grader's solution, becomes a program.

    // Building.
    build_attempt build;
    attempt_list (*plan_attempts)(const program *self); // In place of `build`.
    const char *flags;                                  // What --flags replaces.
    const char *product;                                // The file or folder that a build makes.
    bool product_is_folder;
    bool build_prints_tool;  // The real path of an interpreter, to be used from then on.
    bool quiet_hides_errors; // Then the next is only for builds on which no verdict rests.
    const char *quiet;       // What turns warnings off.
    // Returns a folder that a confined compiler may read too, for the caller to free; or NULL.
    char *(*prepare_compiler)(const program *self, const char *tool, string_list *environment);
    bool (*trim_complaint)(tl_text *errors); // False if it says nothing of the source.
    message_advice on_complaint[2];
    void (*finish_build)(program *self);                 // After a good one or a bad one.
    bool (*add_runtime)(program *self, tl_error *error); // What its compiler cannot build.
    const char *version_command; // NULL: the first word of its build, with --version.
    const char *trivial_source;  // Of a program that works wherever the language does.

    // Caching a build. By default a tool is known if it is no script.
    const char *reading_signs; // Between bars: with one of these, the compiler reads other files.
    bool (*identify_tool)(const program *self, const char *tool, fingerprint *print);

    // Running.
    const char *run;
    const char *run_package;      // NULL: that of the build.
    const char *run_with_prelude; // NULL: the same command.
    const char *run_adapted;      // Likewise, where the adapter has a setting.
    const quick_way *quick;
    const char *run_quickly;    // NULL: the same command.
    const char *portable_start; // To follow `portable_build`, in whose folder $here it lies.
    bool has_hash_seed;         // The order of its sets differs from one process to the next.
    int typical_cases_a_second; // In a search. Work is sized by this and the next, not by a clock.
    double typical_build_seconds;

    // Taking over a generator's random choices: by linking support/tape/, or by a prelude.
    const char *tape_flags, *tape_prelude;

    // Counting edges: by linking support/coverage.c, or by a prelude under the named language.
    const char *counting_flags, *line_counting_flags;
    const char *counting_prelude, *counted_as;

    // Experiments on a program.
    const struct edit_method *edits; // In edits/edit_method.h.
    const char *quick_build_flags;
    const char *sanitizer_flags;
    char *const *sanitizer_environment;
    const char *warning_flags;
    const char *unset_variable_flags[2]; // Each fills variables with other bytes.
    warning_weight (*weigh_warning)(const program *warned, tl_span message);
    int (*line_of_void_main)(tl_span source);
    const char *faster_language;
};

#endif
