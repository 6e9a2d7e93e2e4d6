// What a problem and a solver are.
//
// A case is one block of plain data with no pointers in it, passed as `void *input`; each problem's
// header gives its type. Nothing here keeps state, so threads may share problems and solvers.
#ifndef TILTLAB_PROBLEM_H
#define TILTLAB_PROBLEM_H

#include "tiltlab/scanner.h"
#include "tiltlab/story.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// By this `bench` knows that some of the code that it times was compiled without optimisation.
#ifndef __OPTIMIZE__
void tl_built_without_optimisation(void);
// NOLINTNEXTLINE(misc-definitions-in-headers): the linker keeps just one.
__attribute__((weak)) void tl_built_without_optimisation(void) {
}
#endif

enum { TL_NO_WAY = -1, TL_MOST_VALUES = 100, TL_ROUTE_CAPACITY = 28 };

typedef struct {
    int count;                     // Of values. None stands for a crash or a hang.
    char route[TL_ROUTE_CAPACITY]; // Empty unless the problem asks for one.
    int values[TL_MOST_VALUES];
} tl_answer;

typedef struct {
    int rows, columns;
} tl_size;

typedef struct {
    uint8_t row, column; // From 0.
} tl_cell;

static inline bool tl_cell_equal(tl_cell first, tl_cell second) {
    return first.row == second.row && first.column == second.column;
}

typedef struct tl_problem tl_problem;
typedef struct tl_solver tl_solver;

// A solver made ready for a problem. One thread uses it at a time.
typedef struct {
    const tl_problem *problem;
    const tl_solver *solver;
    void *scratch; // `scratch_size` bytes, holding whatever the last call left.
} tl_call;

struct tl_solver {
    const char *name;
    const char *summary;
    // Answers one legal case. It allocates nothing and may run on several threads at once.
    void (*solve)(const tl_call *call, const void *input, tl_answer *answer);

    // The rest is optional.
    size_t scratch_size;
    int variant; // Tells apart solvers that share one function.
    // Answers many cases at once, where that is faster.
    void (*solve_many)(const tl_call *call, const void *const *inputs, size_t count,
                       tl_answer *answers);
    // Why the solver does not apply to a problem on this machine, or NULL if it does.
    const char *(*unfit)(const tl_problem *problem);
    // Whether a case is more than the solver can do in reasonable time.
    bool (*declines)(const void *input);
};

struct tl_problem {
    const char *id;
    const char *name;
    const char *title;
    const char *statement; // Paragraphs, of which the last two give the input and the output.
    int seconds, megabytes;
    const void *rules; // Tells apart problems that share their functions.

    size_t case_capacity;                   // Bytes that hold any case.
    size_t (*case_size)(const void *input); // Bytes that this one uses.
    // Reads one case and checks every promise of the statement. Errors go to the scanner.
    bool (*read)(tl_scanner *scanner, void *input);
    // Appends a case in the exact form that a judge would feed.
    void (*write)(const void *input, tl_text *out);

    char value_separator;
    const char *no_way_word; // Printed for TL_NO_WAY in place of -1, if not NULL.
    // Where answers hold a route: whether this one wins with its last move. `why` may be NULL.
    bool (*replay)(const void *input, tl_span route, tl_text *why);
    // Tells the best play, or the given route if that is not NULL.
    void (*explain)(const tl_problem *problem, const void *input, const char *route,
                    tl_story *story);

    // Ends with NULL. The reference comes first, the baseline second, the fastest last.
    const tl_solver *const *solvers;
};

// Sets an answer of one value and no route.
static inline void tl_answer_set(tl_answer *answer, int value) {
    answer->count = 1;
    answer->route[0] = '\0';
    answer->values[0] = value;
}

// Appends an answer as a judge expects it.
void tl_answer_write(const tl_problem *problem, const tl_answer *answer, tl_text *out);

// Whether `got` is as good as `expected`: the same values, and a route that wins when replayed.
bool tl_answer_agrees(const tl_problem *problem, const void *input, const tl_answer *expected,
                      const tl_answer *got);

// The same for a program's output, token by token. If it is wrong, `why` (or NULL) is told how.
bool tl_output_agrees(const tl_problem *problem, const void *input, const tl_answer *expected,
                      tl_span output, tl_text *why);

// The same for output that was saved by hand, in any form that the scanner takes.
bool tl_saved_output_agrees(const tl_problem *problem, const void *input, const tl_answer *expected,
                            tl_span output, tl_text *why);

// Room for any case, and a copy with room for only this one. Release both with free().
void *tl_case_new(const tl_problem *problem);
void *tl_case_clone(const tl_problem *problem, const void *input);
void tl_case_copy(const tl_problem *problem, void *to, const void *from);

// Reads text that holds exactly one case. `name` stands for it in errors.
bool tl_case_parse(const tl_problem *problem, tl_span text, const char *name, void *input,
                   tl_error *error);

// The same, but only for text that is byte for byte what `write` gives.
bool tl_case_parse_strictly(const tl_problem *problem, tl_span text, const char *name, void *input,
                            tl_error *error);

// Why a solver does not apply to a problem here, or NULL if it does.
const char *tl_solver_unfit(const tl_solver *solver, const tl_problem *problem);
bool tl_solver_declines(const tl_solver *solver, const void *input);
const tl_solver *tl_fastest_solver(const tl_problem *problem);

// tl_call_open allocates the scratch memory and tl_call_close releases it.
tl_call tl_call_open(const tl_problem *problem, const tl_solver *solver);
void tl_call_close(tl_call *call);
void tl_solve(const tl_call *call, const void *input, tl_answer *answer);
void tl_solve_many(const tl_call *call, const void *const *inputs, size_t count,
                   tl_answer *answers);

// Answers one case with the fastest solver, for callers that have no tl_call at hand.
void tl_solve_once(const tl_problem *problem, const void *input, tl_answer *answer);

#ifdef __cplusplus
}
#endif

#endif
