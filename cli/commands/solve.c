// tiltlab solve
//
// Threads take turns to read a batch, solve it on their own, and take turns again, in the same
// order, to print. So one thread reads while another solves, and memory stays the same throughout.
#include "base/memory.h"
#include "cli/options/problem.h"
#include "fuzz/catalogue.h"
#include "system/files.h"
#include "system/pool.h"

#include <unistd.h>

enum { BATCH_BYTES = 384 << 10, ANSWERS_AT_ONCE = 256 };

typedef struct {
    problem_arguments problem;
    budget_options budget;
    string_list solvers;
    bool explain;
} solve_options;

typedef struct {
    const tl_problem *problem;
    const tl_solver *solver;
    bool explain;
    size_t batch;

    pthread_mutex_t reading;
    tl_scanner *scanner;
    tl_error *read_error;
    uint64_t batches_read;
    atomic_bool finished;

    pthread_mutex_t printing;
    pthread_cond_t turn_taken;
    uint64_t batches_printed;
} stream;

// Stops early when more input has to be waited for, so that a board typed in is answered at once.
static size_t read_batch(stream *shared, void *const *inputs, uint64_t *ticket) {
    size_t count = 0;
    pthread_mutex_lock(&shared->reading);
    *ticket = shared->batches_read++;
    while (!shared->finished && count < shared->batch &&
           !(count && tl_scan_drained(shared->scanner))) {
        bool due = (*ticket == 0 && count == 0) || tl_scan_more(shared->scanner);
        if (!due || !shared->problem->read(shared->scanner, inputs[count]))
            shared->finished = true;
        else if (tl_solver_declines(shared->solver, inputs[count]))
            shared->finished =
                !TL_FAIL(shared->read_error, TL_BAD_INPUT,
                         "the solver %s does not apply to a case this large", shared->solver->name);
        else
            count++;
    }
    pthread_mutex_unlock(&shared->reading);
    return count;
}

static void add_explanation(const tl_problem *problem, const void *input, tl_text *out) {
    g_auto(tl_story) story = {0};
    problem->explain(problem, input, NULL, &story);
    tl_story_write(&story, out);
    tl_text_add(out, "\n");
}

static void answer_batch(const stream *shared, const tl_call *call, void *const *inputs,
                         size_t count, tl_text *out) {
    tl_answer answers[ANSWERS_AT_ONCE];
    for (size_t first = 0; first < count; first += ANSWERS_AT_ONCE) {
        size_t part = count - first < ANSWERS_AT_ONCE ? count - first : ANSWERS_AT_ONCE;
        tl_solve_many(call, (const void *const *)inputs + first, part, answers);
        for (size_t i = 0; i < part; i++) {
            tl_answer_write(shared->problem, &answers[i], out);
            if (shared->explain)
                add_explanation(shared->problem, inputs[first + i], out);
        }
    }
}

static void print_in_turn(stream *shared, uint64_t ticket, tl_text *out) {
    pthread_mutex_lock(&shared->printing);
    while (shared->batches_printed != ticket)
        pthread_cond_wait(&shared->turn_taken, &shared->printing);
    print_text(out);
    if (!output_ok(&(tl_error){0})) // Reported once, at the end.
        shared->finished = true;
    shared->batches_printed++;
    pthread_cond_broadcast(&shared->turn_taken);
    pthread_mutex_unlock(&shared->printing);
}

static void work(pool_worker *worker, void *context) {
    (void)worker; // Batches are claimed by reading them.
    stream *shared = context;
    g_autofree char *cases = tl_allocate(shared->batch, shared->problem->case_capacity);
    g_autofree void **inputs = tl_allocate(shared->batch, sizeof *inputs);
    for (size_t i = 0; i < shared->batch; i++)
        inputs[i] = cases + i * shared->problem->case_capacity;
    tl_call call = tl_call_open(shared->problem, shared->solver);
    while (!shared->finished) {
        uint64_t ticket = 0;
        tl_text out = {0};
        answer_batch(shared, &call, inputs, read_batch(shared, inputs, &ticket), &out);
        print_in_turn(shared, ticket, &out);
    }
    tl_call_close(&call);
}

static bool solve_file(const solve_options *given, const tl_problem *problem,
                       const tl_solver *solver, const char *path, tl_error *error) {
    int descriptor = file_open(path, error);
    if (descriptor < 0)
        return false;

    stream shared = {.problem = problem,
                     .solver = solver,
                     .explain = given->explain,
                     .batch = given->explain ? 1 : 1 + BATCH_BYTES / problem->case_capacity,
                     .scanner = tl_scanner_of_file(descriptor, file_display_name(path), error),
                     .read_error = error,
                     .reading = PTHREAD_MUTEX_INITIALIZER,
                     .printing = PTHREAD_MUTEX_INITIALIZER,
                     .turn_taken = PTHREAD_COND_INITIALIZER};
    // Reading takes a good part of the time and only one thread can do it, so more would only wait.
    pool_run(&(worker_pool){.budget = budget_of_count(UINT64_MAX, MIN(given->budget.jobs, 8))},
             work, &shared, NULL);
    tl_scanner_close(shared.scanner);
    close(descriptor);
    return error->kind == TL_NO_ERROR && output_ok(error);
}

// Nothing tells where a folder's case ends, so each file is one.
static int solve_by_reference(solve_options *given, tl_error *error) {
    if (given->explain || given->solvers.count)
        return TL_FAIL(error, TL_BAD_INPUT, "--explain and --solver are for the built-in problems");
    if (!prepare_problem(&given->problem, NEEDS_VALIDATION | NEEDS_ANSWERS, given->budget.jobs,
                         error))
        return ALL_IS_WELL;
    problem_context context = problem_context_open(&given->problem.model);
    g_auto(test_case) item = {0};
    for (char *const *path = files_or_standard_input(&given->problem);
         *path && problem_load(&context, *path, &item) && problem_insist_on_answer(&context, &item);
         path++)
        print_text(&item.expected);
    problem_context_close(&context, error);
    return ALL_IS_WELL;
}

static int run(void *options, tl_error *error) {
    solve_options *given = options;
    const problem_model *problem = open_problem(&given->problem, error);
    if (!problem)
        return ALL_IS_WELL;
    if (!problem_solvers(problem))
        return solve_by_reference(given, error);
    const builtin_problem *builtin = problem_solvers(problem)->builtin;
    const tl_solver *solver = tl_fastest_solver(builtin->problem);
    if (given->solvers.count)
        solver = solver_find(builtin, given->solvers.items[given->solvers.count - 1], error);
    for (char *const *path = files_or_standard_input(&given->problem); solver && *path; path++)
        if (!solve_file(given, builtin->problem, solver, *path, error))
            break;
    return ALL_IS_WELL;
}

#define AT(field) FIELD(solve_options, field)

static const option_row OPTIONS[] = {
    {.group = PROBLEM_OPTIONS, AT(problem)},
    {.group = BUDGET_OPTIONS, AT(budget), .without = "--count --time --seed"},
    {.group = SOLVER_OPTION, AT(solvers)},
    {"explain", NULL, N_("Show how each answer comes about"), AT(explain)},
    {0}};

const command solve_command = {
    .name = "solve",
    .arguments = "PROBLEM [FILE...]",
    .summary = N_("Answer cases as a judge expects"),
    .details =
        N_("Reads any number of cases, back to back, from the files or from standard input. "
           "The default is the fastest solver that applies. For a problem folder, each file is "
           "one case."),
    .example = "tiltlab solve 13460 --explain board.txt",
    .options = OPTIONS,
    .options_size = sizeof(solve_options),
    .most_files = SIZE_MAX,
    .run = run,
};
