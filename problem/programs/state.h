// What the files of a problem folder's problem share.
#ifndef PROBLEM_PROGRAMS_STATE_H
#define PROBLEM_PROGRAMS_STATE_H

#include "cases/growing/grow.h"
#include "problem/formats/folder/folder.h"
#include "problem/formats/folder/layout.h"
#include "problem/formats/folder/metadata.h"
#include "problem/programs/role_program.h"

// How long any part but a reference may take before that counts as its failure.
static const double PART_SECONDS = 20;

typedef struct {
    problem_part **items;
    size_t count;
} part_list;

typedef struct {
    folder_request request;
    folder_layout layout;
    problem_metadata metadata;
    string_list includes; // For the parts: those of the request, and then the places of testlib.h.

    part_list all; // It owns them.
    part_list references, generators, single_generators;
    problem_part *validator, *checker;
    problem_part *tested_reference;    // NULL, unless the program under test is one of them.
    problem_part *sanitized_reference; // The first one again, if it is C or C++; see references.c.

    test_cases stored; // The fixed cases that are files, smallest first, with any stated answers.

    // By way of growing: how often the reference broke down, and how often it was too slow. Below
    // the ceilings it may do neither.
    atomic_int growth_failures[GROWTH_WAYS], slow_growths[GROWTH_WAYS];
    atomic_size_t growth_ceiling, slow_ceiling;
} folder_state;

typedef struct {
    folder_state *shared;
    part_runner runner;
    text_grower *grower;
    char *scratch; // For the checker's files.
    double opened_at, seconds_cross_checking;
} folder_context;

// The start of a case's recipe; a tape may follow it. A case that a user gave has none.
typedef struct {
    enum {
        FROM_USER,
        FROM_FILE,
        FROM_SINGLE_GENERATOR,
        FROM_GENERATOR,
        FROM_GROWING,
        FROM_EDITING
    } origin;
    uint32_t number; // Of its generator, or its way of growing.
    uint32_t seed;
    bool beyond_generator; // It is grown, or was shrunk from a case that is.
    bool beyond_reference; // It was grown though the reference is known to be too slow for that.
} case_recipe;

case_recipe recipe_of(const test_case *item);
tl_span recipe_tape(const test_case *item);
void recipe_set(test_case *item, case_recipe recipe, tl_span tape);

// Records that the problem's own files are at fault, and returns WORK_BROKEN.
work_outcome fault_of_problem(problem_context *context, const char *format, ...) TL_PRINTF(2, 3);

// Where a case came from, for a message. The caller frees it.
char *case_origin(const folder_state *shared, const test_case *item);

// prepare.c
bool folder_prepare(problem_model *problem, int needs, int jobs, tl_error *error);
void folder_advise_build(const problem_model *problem, program_request *request);
void folder_add_parts(problem_model *problem); // From the layout. None is built yet.

// legality.c. Without a validator, SKIPPED; if REJECTED, `why` has its complaint.
work_outcome folder_judge_text(problem_context *context, tl_span text);
work_outcome folder_validate(problem_context *context, test_case *item);
// An illegal case is the problem's fault.
work_outcome folder_require_legal(problem_context *context, test_case *item);

// cases.c
work_outcome folder_generate(problem_context *context, case_draw draw, test_case *out);
// Runs a generator, which replays `tape` if that is not NULL. The case has not been validated.
// REJECTED: it failed, and `why` says how.
work_outcome folder_run_generator(problem_context *context, case_recipe recipe, const tl_span *tape,
                                  test_case *out);
case_recipe folder_recipe_for(const folder_state *shared, uint64_t seed, uint64_t index);
void folder_features(problem_context *context, const test_case *item,
                     uint8_t counters[CASE_FEATURES]);

// growth.c
typedef struct {
    int way;
    size_t most_bytes;
    double seconds;
    bool needs_no_answer; // It goes on where the reference is too slow to follow.
} growth_turn;

// Whether case `index` of the search is to be grown, and how.
bool growth_turn_at(uint64_t index, growth_turn *turn);
// The same for the grown cases that belong in every suite.
bool growth_landmark(uint64_t number, growth_turn *turn);
// Grows a generated case in place. SKIPPED leaves it as it was.
work_outcome folder_grow(problem_context *context, growth_turn turn, test_case *item);
work_outcome folder_climb(problem_context *context, const test_case *item, size_t rung,
                          test_case *out);
// Notes that the reference could not follow a grown case, so that such cases become rare.
void growth_back_off(folder_state *shared, const test_case *item, bool was_slow);

// references.c
// Leaves its output in the runner. SKIPPED: it did not end well, and `why` says how.
work_outcome reference_run(problem_context *context, problem_part *reference, const test_case *item,
                           double seconds, part_manner manner);
// The first reference's answer. Its crash on a case of the problem's own making is an error.
work_outcome reference_answer(problem_context *context, const test_case *item, answer_manner manner,
                              tl_text *answer);
// Runs the first reference under the sanitizers, if it is C or C++. What they report is treated as
// a crash is.
work_outcome reference_require_sound(problem_context *context, const test_case *item);

// answers.c
work_outcome folder_answer(problem_context *context, test_case *item, answer_manner manner);

// kattis.c. For a problem with a reference and a validator.
bool folder_write_package(const problem_model *problem, bool legacy, uint64_t seed,
                          const char *folder, tl_error *error);

// checking.c
bool folder_lacks_checker(const folder_state *shared); // And needs one.
work_outcome folder_check(problem_context *context, const test_case *item, tl_span output,
                          output_source source);

// structure.c
work_outcome folder_split(problem_context *context, const test_case *item, size_t part,
                          test_case *out);
bool folder_shape(problem_context *context, const test_case *item, grid_shape *shape);

// entries.c
size_t folder_count_parts(problem_context *context, tl_span entry);
bool folder_write_entry(problem_context *context, const test_case *item, tl_text *entry);
work_outcome folder_read_entry(problem_context *context, tl_span entry, test_case *out);
work_outcome folder_mutate_entry(problem_context *context, const entry_mutation *how,
                                 tl_text *entry, test_case *out);

// simplify.c
work_outcome folder_admit(problem_context *context, const test_case *candidate);
work_outcome folder_simplify(problem_context *context, test_case *item, const simplify_job *job);

#endif
