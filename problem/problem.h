// The one model of a problem. A format's reader fills in its data, and all testing of programs goes
// through the functions here, which cannot tell one format from another.
#ifndef PROBLEM_PROBLEM_H
#define PROBLEM_PROBLEM_H

#include "cases/spec/model/description.h"
#include "problem/case_source.h"
#include "problem/catalogue.h"
#include "problem/model/package.h"
#include "runner/cache/kept_folder.h"
#include "runner/program.h"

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
    NEEDS_ALL = 15,
    CAN_DO_WITHOUT_ANSWERS = 16, // Crashes and time-outs are worth seeking where there are none.
    NEEDS_ONLY_JUDGES = 32,      // Of its programs: the checker and the interactor.
    NEEDS_NO_PROGRAMS = 64,
    NEEDS_ONLY_TESTS = 128, // They are taken as they are, whatever a description says.
};

typedef struct {
    const test_case *item;
    tl_span output;
} output_to_check;

typedef enum {
    ROLE_REFERENCE,
    ROLE_GENERATOR,
    ROLE_SINGLE_GENERATOR, // It prints one fixed case.
    ROLE_VALIDATOR,
    ROLE_CHECKER,
    ROLE_INTERACTOR,
    ROLE_KNOWN_WRONG,  // It is expected to fail.
    ROLE_INPUT_MAKER,  // A package's tests are made by calling it,
    ROLE_ANSWER_MAKER, // and their answers by this.
    ROLE_COUNT,
} program_role;

// Where answers come from: the problem's own programs, or solvers in this process. It keeps the
// state behind a problem and its contexts.
typedef struct {
    bool (*prepare)(problem_model *problem, int needs, int jobs, tl_error *error);
    void (*close)(problem_model *problem);
    void *(*open_context)(const problem_model *problem);
    void (*close_context)(void *own);
    work_outcome (*answer)(problem_context *context, test_case *item, answer_manner manner);
    work_outcome (*check)(problem_context *context, const test_case *item, tl_span output,
                          output_source source);
    // These may be NULL. Each runs programs on the first of a batch, and returns on how many.
    size_t (*answer_ahead)(problem_context *context, const batched_case *cases, size_t count,
                           answer_manner manner);
    size_t (*check_ahead)(problem_context *context, const output_to_check *outputs, size_t count);
    // May be NULL. Adds its built programs of a role. False if one cannot be told from another.
    bool (*identify)(const problem_model *problem, program_role role, fingerprint *print);
} answer_source;

// The sanitizers, less the checks of what never changes an answer on a judge's machine.
#define SANITIZERS_FOR_HARM                                                                        \
    "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all "                                  \
    "-fno-sanitize=alignment,vla-bound,nonnull-attribute,shift-base"

// A case that somebody has saved. It owns its strings.
typedef struct problem_test {
    char *input, *answer; // Paths. The second may be NULL.
    bool is_sample;       // Everybody may see it.
    // One that was cut out of a file is held here, and its paths are only names for it.
    bool is_held;
    bool is_call;                    // It was pasted as the call of a function.
    _Atomic bool answer_is_accepted; // By the checker, as an output.
    tl_text input_text, answer_text;

    char *name; // NULL, or what it is called in place of its path.

    // Only in a package.
    const test_group *group; // NULL if it has none.
    const test_settings *settings;
    double points, points_of_failure;
    // If its files are missing: the path of the program that makes the input, with its arguments,
    string_list command;
    char *written_file;                 // and NULL or the file in which that leaves it.
    char *input_sha256, *answer_sha256; // NULL, or what the package says that they come to.
} problem_test;

typedef struct head_start head_start;

// Threads share it. Its texts for the user, those of faults and traits too, are translated already.
struct problem_model {
    char *id;               // For showing, and for the names of result files.
    char *storage;          // Names the folder of its findings, which no other problem's may enter.
    char *storage_if_named; // NULL, or that which it has when its reference is named in its place.
    char *title;            // NULL if it has none.
    char *place;        // The real path of the folder or reference that it was read from, or NULL.
    const char *folder; // As the user named it; NULL if it has none.
    char *statement;    // NULL, or the path of one in TeX.
    string_list words;  // What stands for it on a command line.
    string_list notes;  // Sentences for the user.

    double seconds; // The limits, before a language's allowance.
    int megabytes;
    int64_t output_bytes;
    comparison compared;          // Where there is no checker.
    char *asks_for_a_checker;     // NULL, or the file that says that several answers can be right.
    char *asks_for_an_interactor; // Likewise, that it is interactive.
    program_kind kind;            // Of the programs that solve it, its references among them.
    const spec_parameter *parameters; // Where those are functions.
    size_t parameter_count;
    bool is_function;
    bool has_no_input;
    bool lies_beside_program; // Nobody named its folder, which may hold all sorts of other things.

    char *spec_path;            // NULL, or the description of its input,
    tl_text spec_text;          // what that file holds,
    char *const *where;         // and NULL or more rules for it.
    const char *generator_args; // NULL, or the words that its generators get.

    GArray *tests; // Of problem_test; NULL if there are none.
    test_groups groups;
    problem_package *package; // NULL unless its tests are a package's.
    GArray *kept_folders;     // Of kept_folder; NULL if it needs none.
    string_list strangers;    // The real paths of folders whose programs are confined.
    // Paths. The references are in the order in which they are asked.
    string_list programs[ROLE_COUNT];
    string_list unusable[ROLE_COUNT]; // In no language that tiltlab knows.
    char *const *tested;              // NULL, or the programs that are about to be tried.
    const char *tested_reference;     // NULL, or the one of those that is no longer a reference.

    // How programs are built for it.
    char *const *includes;    // Folders of headers for every program,
    string_list own_includes; // and for its own, those and the places of testlib.h.
    // NULL, or what the format prescribes for one of its own programs.
    void (*advise_build)(const problem_model *problem, program_request *request);
    string_list tagged_files, language_tags; // Side by side, for that.
    head_start *head_start; // NULL, or that of a program that is built while it is prepared.
    bool is_a_strangers;    // It is a package, came in a zip, or has programs of a collection.
    int landlock_version;   // With which other people's programs are confined.

    const case_source *source;
    bool generates;   // Otherwise there are only the fixed cases.
    bool validates;   // It can tell whether an input is legal.
    size_t pool_size; // How many generated cases a suite can afford to choose from.
    const problem_trait *traits;
    size_t trait_count;
    const char *cases_word;   // Such as "boards"; NULL for "cases".
    size_t fixed_count;       // Known once it is prepared.
    const test_cases *stored; // Then: NULL, or its tests, smallest first.
    size_t costly_count;      // The last so many of the fixed cases are large, or may be.
    // The guard on the time for making a case has struck, so the seed may not repeat the run.
    _Atomic bool ran_out_of_time;

    const answer_source *answers;
    void *own;
    // Once it is prepared: the state of closed contexts, whose processes the next ones take over.
    GAsyncQueue *spare_contexts;

    const fault_catalogue *catalogue; // NULL for most problems, and then the rest is empty.
    problem_fault *faults;
    size_t fault_count;
    string_list solver_names;
};

// Copies the strings.
problem_test *problem_add_test(problem_model *problem, const char *input, const char *answer,
                               bool is_sample);
// Replaces both texts, made plain. Where there is no answer the second is empty.
bool problem_test_read(const problem_test *test, tl_text *input, tl_text *answer, tl_error *error);
size_t problem_test_count(const problem_model *problem);
const problem_test *problem_test_at(const problem_model *problem, size_t place);

// A folder of its own in the cache, for as long as it is open. NULL after an error. The next call
// may move the struct.
kept_folder *problem_keep_folder(problem_model *problem, const cache_key *key, tl_error *error);
// The one for what is made of its package.
kept_folder *problem_package_folder(problem_model *problem, tl_error *error);

// How a case is validated and checked: as its own test is, or as usual. NULL without a package.
const test_settings *problem_settings_of(const problem_model *problem, const test_case *item);
calling_convention problem_convention_of(const problem_model *problem, const char *path);

// Adds to its words, unless the value is NULL.
void problem_add_option(problem_model *problem, const char *option, const char *value);

// The first with the role, or NULL.
const char *problem_program(const problem_model *problem, program_role role);

bool problem_is_interactive(const problem_model *problem);

// Whether it has a reference, a solver or an interactor.
bool problem_can_answer(const problem_model *problem);

// Whether several answers can be right, and neither a checker nor an option allows for that.
bool problem_lacks_checker(const problem_model *problem);

// Whether the file lies in the problem's own folder, and not below it.
bool problem_folder_holds(const problem_model *problem, const char *path);

// Whether a folder of findings has one of its storages' names, with any hash. The hash changes with
// every edit of the description.
bool problem_may_have_stored(const problem_model *problem, const char *folder);

// Whether it is a source in a language that tiltlab can build.
bool path_is_source(const char *path);
bool paths_are_one_file(const char *first, const char *second);

bool problem_prepare(problem_model *problem, int needs, int jobs, tl_error *error);
void problem_close(problem_model *problem); // Accepts `{0}`.
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(problem_model, problem_close)

problem_context problem_context_open(const problem_model *problem);

// Hands the context's error, if it has one, to `error`. Returns whether it had none.
bool problem_context_close(problem_context *context, tl_error *error);

// Clears an error in the problem's own files, for a caller that can do without the case in hand.
// Returns whether there was one.
bool problem_forgive_problem(problem_context *context);

// Records that the problem's own files are at fault, and returns WORK_BROKEN.
work_outcome fault_of_problem(problem_context *context, const char *format, ...) TL_PRINTF(2, 3);

// These clear `why` beforehand. The first two are the case source's.
work_outcome problem_generate(problem_context *context, case_draw draw, test_case *out);
work_outcome problem_validate(problem_context *context, test_case *item);
// An answered case is not answered quickly again. SKIPPED: the reference was too slow, or crashed
// on a case of tiltlab's making, or there is none.
work_outcome problem_answer(problem_context *context, test_case *item, answer_manner manner);
// For an answered case. REJECTED: the output is wrong.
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
// Whether its rules turn down a built solution unrun, by its language or its size.
bool problem_refuses(const problem_model *problem, const program *tested, tl_text *why);

#endif
