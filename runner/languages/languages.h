// The languages that tiltlab can build and run: one row each.
#ifndef RUNNER_LANGUAGES_LANGUAGES_H
#define RUNNER_LANGUAGES_LANGUAGES_H

#include "runner/process/session.h"

// Commands are words with these placeholders:
//     {source}   the copy of the source        {folder}   where that lies
//     {standard} the attempt's, as for -std=   {main}     Java's main class
//     {tool}     the building program          {java}     the JVM that goes with it
//     {heap}     the heap's limit in MB        {tenured}  the largest object's share of that
//     {prelude}  that file, or an empty word   {support}, {library}  tiltlab's own helpers
// and these, which stand for any number of words:
//     {flags}    the compiler's flags          {includes} the folders of headers
//     {object}   the object to link in         {require}  Node.js's option for the prelude
//     {quiet}    the option against warnings   {companions} the copies of files beside it
//     {libraries} those among the flags        {edition}  Rust's, unless the flags have one
//     {copies}   the folders of headers that were converted to UTF-8
typedef struct {
    const char *command;
    const char *package;  // Debian's, for the first word of the command.
    const char *standard; // Such as "c++17", or NULL.
    const char *note;     // Said when the attempts before this one failed and it did not.
    bool is_lenient;      // It takes what the attempt before it, of the same standard, refuses.
} build_attempt;

enum { MOST_ATTEMPTS = 4 };

// What reports a program's crashes and calls, and so in which form.
typedef enum {
    RUNTIME_C,
    RUNTIME_RUST,
    RUNTIME_GO,
    RUNTIME_PYTHON,
    RUNTIME_JVM,
    RUNTIME_NODE,
    RUNTIME_MONO,
    RUNTIME_RUBY,
    RUNTIME_COUNT
} runtime;

typedef struct {
    const char *name;
    const char *extensions; // Each between spaces.
    const char *source_name;
    const char *flags; // What --flags replaces.
    const char *quiet; // What turns warnings off, or NULL.
    build_attempt attempts[MOST_ATTEMPTS];
    const char *product;        // The file or folder that a build makes, or NULL.
    const char *trivial_source; // Of a program that works wherever the language does.
    bool build_prints_tool;     // The real path of an interpreter, to be used from then on.
    bool product_is_folder, names_file_by_class;
    bool has_headers, has_sanitizers;
    bool has_hash_seed; // The order of its sets differs from one process to the next.

    const char *run;
    const char *run_package;      // NULL: that of the build.
    const char *run_with_prelude; // NULL: the same command.
    const char *run_quickly;      // NULL: the same command.
    const char *resident_from;    // NULL, or the language whose every product holds the resident.
    start_mode quick_mode;
    runtime runs_on;

    // The allowance: a problem's limits are multiplied, and then the extra is added.
    int time_factor, extra_seconds, memory_factor, extra_megabytes;
} language;

// By name if that is not NULL, or else by the path's extension.
const language *language_find(const char *name, const char *path, tl_error *error);

// Makes a source in the language UTF-8, as text_to_utf8 does.
const char *language_decode(const language *row, tl_text *source);

#endif
