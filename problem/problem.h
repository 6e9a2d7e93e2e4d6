// A problem: a problem as text in and text out. All testing of programs goes through this one
// table, and cannot tell a built-in problem (problem/builtin) from a problem folder
// (problem/folder).
#ifndef PROBLEM_PROBLEM_H
#define PROBLEM_PROBLEM_H

#include "base/translation.h"
#include "cases/case.h"
#include "problem/compare/compare.h"
#include "runner/process/verdict.h"
#include "runner/program.h"
#include "tiltlab/story.h"

typedef enum {
    WORK_DONE,
    WORK_REJECTED, // The answer is no. The context's `why` may say more.
    WORK_SKIPPED,  // There is no answer for this case. The context's `why` may say more.
    // The context's `error` has the cause: TL_BAD_INPUT for the problem's own files, TL_FAILURE for
    // tiltlab or the machine. It never becomes a verdict.
    WORK_BROKEN,
} work_outcome;

// Starts the message of an error in the problem's own programs.
#define PROBLEM_AT_FAULT _("the problem is at fault: ")

// The numbered series of cases that a problem has. Those marked * come to an end.
typedef enum {
    DRAW_FIXED,    // * The stored cases.
    DRAW_SEARCH,   // The order in which to look for a mistake: small ones first.
    DRAW_MIX,      // What `gen` prints.
    DRAW_LANDMARK, // * Those that belong in every suite, each with its `purpose`.
    DRAW_TINY,
    DRAW_SMALL,
    DRAW_MEDIUM,
} draw_series;

typedef struct {
    draw_series series;
    uint64_t seed, index;
    bool not_large; // A large case would go unused, and need not be made.
} case_draw;

typedef enum {
    ANSWER_QUICKLY,
    // Likewise, and as far as a share of the time allows, other references must agree.
    ANSWER_CROSS_CHECKED,
    ANSWER_SURELY, // Validated, and answered afresh by every reference that manages the case.
} answer_manner;

// Where an output comes from. Line ends and encodings of a saved file are forgiven.
typedef enum { OUTPUT_PRINTED, OUTPUT_SAVED } output_source;

// What a command is going to ask of a problem, so that it gets ready no more than that.
enum {
    NEEDS_FIXED = 1,
    NEEDS_GENERATED = 2,
    NEEDS_VALIDATION = 4,
    NEEDS_ANSWERS = 8,
    NEEDS_ALL = 15
};

enum { CASE_FEATURES = 1024 };

typedef struct problem_fault {
    const char *name, *summary, *advice;
    bool telltale; // Its wrong outputs are so peculiar that matching a few of them identifies it.
    int ways;      // In which it can be made, such as in only some directions. At least 1.
    const char *const *way_words; // NULL, or for each way NULL or words that follow the summary.
    // Where the fault misreads the input: appends the input as a program with it would want it.
    void (*rewrite)(tl_span input, tl_text *out);
    const struct problem_fault *twin; // NULL, or another whose outputs are always the same.
} problem_fault;

typedef struct {
    size_t fault;
    int way;
} fault_choice;

// One fault, or two in one program.
typedef struct {
    size_t count;
    fault_choice choices[2];
} fault_combination;

// Something that is true of some cases and not of others.
typedef struct {
    const char *name;
    const char *clause; // Follows the word for cases: "where both marbles drop in one tilt".
} problem_trait;

enum { MOST_TRAITS = 64 };

typedef struct {
    int64_t rows, columns;
} grid_shape;

typedef struct {
    // DONE if the program fails on the candidate as it did before, REJECTED if not, and SKIPPED if
    // the table's `admit` refuses it.
    work_outcome (*still_fails)(void *context, test_case *candidate);
    void *context;
    double seconds; // After this long the best so far is kept.
} simplify_job;

// An entry is a case in the form in which a corpus keeps it, and in which it can be mutated.
typedef struct {
    tl_span parent, partner;  // Entries. The second may lend a part, and may be empty.
    const string_list *words; // Worth trying in a case: those of the program's source.
    uint64_t seed;
    // If `parts` is not zero it is that of the parent, and just the marked ones are drawn anew,
    const bool *marked;
    size_t parts;
    bool drops;   // or else dropped, so that those after them move up.
    size_t focus; // If not zero, a part after which a change is likely to pay.
} entry_mutation;

typedef struct problem_table problem_table;
typedef struct case_source case_source;
typedef struct fault_catalogue fault_catalogue;

// Threads share it. Its texts for the user, those of faults and traits too, are translated already.
typedef struct {
    const problem_table *table;
    const case_source *source;
    const fault_catalogue *catalogue; // NULL for most problems.
    void *own;

    char *id;          // For showing, and for the names of result files.
    char *storage;     // Names the folder of its findings, which no other problem's may enter.
    char *title;       // NULL if it has none.
    char *place;       // The folder or reference that it was read from; NULL if it is built in.
    string_list words; // What stands for it on a command line.
    string_list notes; // Sentences for the user.
    double seconds;    // The limits, before a language's allowance.
    int megabytes;
    int64_t output_bytes;
    comparison compared;
    const char *checker; // The path of the program that judges outputs instead, or NULL.

    size_t fixed_count;  // Known once it is prepared.
    size_t costly_count; // The last so many of the fixed cases are large, or may be.
    bool generates;      // Otherwise there are only the fixed cases.
    bool validates;      // It can tell whether an input is legal.
    size_t pool_size;    // How many generated cases a suite can afford to choose from.
    problem_fault *faults;
    size_t fault_count;
    const problem_trait *traits;
    size_t trait_count;
    const char *cases_word;              // Such as "boards"; NULL for "cases".
    string_list solver_names;            // Of those compiled in.
    string_list references, known_wrong; // Paths of programs.
} problem_model;

// For one thread.
typedef struct {
    const problem_model *problem;
    void *own;
    tl_text why;       // Safe to print.
    bool was_too_slow; // With SKIPPED: the case is fine, and only too much work for the reference.
    slips slipped;     // With a refused output.
    tl_error error;
    // If above zero, a run of the problem's own programs is abandoned soon after this time on
    // clock_seconds, and the work ends as SKIPPED. A sure answer is always waited for.
    double deadline;
} problem_context;

struct case_source {
    // Writes a legal case, which may or may not be answered. REJECTED: the series has ended.
    work_outcome (*generate)(problem_context *context, case_draw draw, test_case *out);
    // Takes an input as somebody saved it, and makes it exact. SKIPPED: nobody can tell if it is
    // legal.
    work_outcome (*validate)(problem_context *context, test_case *item);
    // False if the case has no entry from which it could be made again and known to be legal.
    bool (*write_entry)(problem_context *context, const test_case *item, tl_text *entry);
    // Takes any bytes. REJECTED: they make no legal case.
    work_outcome (*read_entry)(problem_context *context, tl_span entry, test_case *out);
    // Writes a legal case that is close to the parent, and its entry. REJECTED: this try made none.
    work_outcome (*mutate_entry)(problem_context *context, const entry_mutation *how,
                                 tl_text *entry, test_case *out);

    // The rest is optional.
    // How many parts of an entry can be drawn anew, each by itself.
    size_t (*count_parts)(problem_context *context, tl_span entry);
    // Adds the cases that lie back to back in a saved input. REJECTED: a later one is illegal, and
    // `why` says how. SKIPPED: they are not several.
    work_outcome (*separate)(problem_context *context, const test_case *whole, test_cases *parts);
    // Makes a failing case as simple as it will go, and keeps it legal. SKIPPED: it cannot be done.
    work_outcome (*shrink)(problem_context *context, test_case *item, const simplify_job *job);
    // For a problem whose candidates in `simplify` may be illegal. REJECTED: this one is.
    work_outcome (*admit)(problem_context *context, const test_case *candidate);
    // Writes close relative number `way` of a case. REJECTED: there are no more.
    work_outcome (*relative)(problem_context *context, const test_case *item, size_t way,
                             test_case *out);
    // Writes rung number `rung` of a ladder of cases of this one's kind, from tiny ones up to its
    // own size. REJECTED: the ladder has ended.
    work_outcome (*grow)(problem_context *context, const test_case *item, size_t rung,
                         test_case *out);
    // Sets the counters that stand for what happens in an answered case.
    void (*features)(problem_context *context, const test_case *item,
                     uint8_t counters[CASE_FEATURES]);
    // Which of the problem's traits an answered case has: bit i for trait i.
    uint64_t (*traits)(problem_context *context, const test_case *item);
    // Writes test number `part` of an input that holds several, as a legal case of its own.
    // REJECTED: there are no more. SKIPPED: the tests cannot be told apart.
    work_outcome (*split)(problem_context *context, const test_case *item, size_t part,
                          test_case *out);
    // False if the case has no grid. Of several grids it gives one that is not square, if any is.
    bool (*shape)(problem_context *context, const test_case *item, grid_shape *shape);
    // Writes a legal case that is as like this one as can be, with every grid padded to a square.
    // Its answer may differ. SKIPPED: the problem has no such cases.
    work_outcome (*square)(problem_context *context, const test_case *item, test_case *out);
};

struct fault_catalogue {
    // Appends a sentence or two on what makes an answered case hard work.
    void (*describe_effort)(problem_context *context, const test_case *item, tl_text *out);
    // Tells the right play, or with a wrong `output`, the route that is written in it.
    work_outcome (*explain)(problem_context *context, const test_case *item, const tl_span *output,
                            tl_story *story);
    // Tells a play that comes to the result of a wrong `output` by the faults, and the rule that it
    // breaks. SKIPPED: there is none, or the output has a route of its own for `explain` to tell.
    work_outcome (*explain_output)(problem_context *context, const test_case *item, tl_span output,
                                   const fault_combination *combination, tl_story *story);
    // Where there are faults. REJECTED: this one errs on the case.
    work_outcome (*try_fault)(problem_context *context, size_t fault, const test_case *item);
    bool (*combination_errs)(problem_context *context, const fault_combination *combination,
                             const test_case *item);
    // Whether a program with the faults could have failed on the case in just this way.
    bool (*combination_explains)(problem_context *context, const fault_combination *combination,
                                 const test_case *item, verdict ending, tl_span output);
    // Where there are solvers: the CPU time that one takes for a case, on average over these.
    work_outcome (*time_solver)(problem_context *context, size_t solver, const test_cases *cases,
                                double *seconds);
};

struct problem_table {
    bool (*prepare)(problem_model *problem, int needs, int jobs, tl_error *error);
    void (*close)(problem_model *problem);
    void *(*open_context)(const problem_model *problem);
    void (*close_context)(void *own);
    // SKIPPED: the reference was too slow, or crashed on a case of tiltlab's making, or there is
    // none.
    work_outcome (*answer)(problem_context *context, test_case *item, answer_manner manner);
    // For an answered case. REJECTED: the output is wrong.
    work_outcome (*check)(problem_context *context, const test_case *item, tl_span output,
                          output_source source);
    // Adds what the problem knows of how a program is to be built.
    void (*advise_build)(const problem_model *problem, program_request *request);
    // Everything in a Kattis package but the cases.
    bool (*write_package)(const problem_model *problem, bool legacy, uint64_t seed,
                          const char *folder, tl_error *error);
};

bool problem_prepare(problem_model *problem, int needs, int jobs, tl_error *error);
void problem_close(problem_model *problem); // Accepts `{0}`.
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(problem_model, problem_close)

problem_context problem_context_open(const problem_model *problem);

// Hands the context's error, if it has one, to `error`. Returns whether it had none.
bool problem_context_close(problem_context *context, tl_error *error);

// Clears an error in the problem's own files, for a caller that can do without the case in hand.
// Returns whether there was one.
bool problem_forgive_problem(problem_context *context);

// The table's functions of these names, with `why` cleared beforehand. An answered case is not
// answered quickly again.
work_outcome problem_generate(problem_context *context, case_draw draw, test_case *out);
work_outcome problem_validate(problem_context *context, test_case *item);
work_outcome problem_answer(problem_context *context, test_case *item, answer_manner manner);
work_outcome problem_check(problem_context *context, const test_case *item, tl_span output,
                           output_source source);

// Whether the problem can tell right from wrong: some case has an answer that is not empty, and
// its checker refuses something. If not, that is the context's error. `answered` may be NULL;
// unless it shows as much, further cases are drawn.
bool problem_require_sound_judging(problem_context *context, const test_case *answered);

// Generates a case and answers it quickly.
work_outcome problem_draw(problem_context *context, case_draw draw, test_case *out);

// Generates a case with its entry, which is empty if it has none.
work_outcome problem_generate_entry(problem_context *context, case_draw draw, tl_text *entry,
                                    test_case *out);

// Reads a file that holds one case. An illegal one is an error.
bool problem_load(problem_context *context, const char *path, test_case *out);

// Answers a case surely; here one that has to be skipped is an error.
bool problem_insist_on_answer(problem_context *context, test_case *item);

// A request to build and run a program under the problem's limits.
program_request problem_request(const problem_model *problem, const char *path);

#endif
