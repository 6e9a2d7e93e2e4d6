// tiltlab solve
//
// Threads take turns to read a batch, solve it on their own, and take turns again, in the same
// order, to print. So one thread reads while another solves, and memory stays the same throughout.
#include "base/memory.h"
#include "cli/findings/solver_findings.h"
#include "cli/options/problem.h"
#include "system/files.h"
#include "system/pool.h"

#include <unistd.h>

enum { BATCH_BYTES = 384 << 10, ANSWERS_AT_ONCE = 256 };

typedef struct {
    problem_arguments problem;
    budget_options budget;
    output_options output;
    string_list solvers, added;
    bool explain;
} solve_options;

// Starts as `{0}`.
typedef struct {
    void *input;
    breakdown failure; // None if the solver declined it.
} unanswered;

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
    unanswered *stopped_at; // The first case that an outside solver did not answer.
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

// Stops at a case that has no answer.
static unanswered answer_batch(const stream *shared, const tl_call *call, void *const *inputs,
                               size_t count, tl_text *out) {
    tl_answer answers[ANSWERS_AT_ONCE];
    for (size_t first = 0; first < count; first += ANSWERS_AT_ONCE) {
        size_t part = count - first < ANSWERS_AT_ONCE ? count - first : ANSWERS_AT_ONCE;
        tl_solve_many(call, (const void *const *)inputs + first, part, answers);
        for (size_t i = 0; i < part; i++) {
            if (answers[i].count <= 0 && guard_of(call))
                return (unanswered){tl_case_clone(shared->problem, inputs[first + i]),
                                    answers[i].count == 0 ? guard_of(call)->failure
                                                          : (breakdown){0}};
            tl_answer_write(shared->problem, &answers[i], out);
            if (shared->explain)
                add_explanation(shared->problem, inputs[first + i], out);
        }
    }
    return (unanswered){0};
}

static void print_in_turn(stream *shared, uint64_t ticket, tl_text *out, const unanswered *missed) {
    pthread_mutex_lock(&shared->printing);
    while (shared->batches_printed != ticket)
        pthread_cond_wait(&shared->turn_taken, &shared->printing);
    if (shared->stopped_at->input) {
        tl_text_free(out);
        free(missed->input);
    } else {
        print_text(out);
        *shared->stopped_at = *missed;
    }
    if (!output_ok(&(tl_error){0}) || shared->stopped_at->input) // Reported once, at the end.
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
        unanswered missed =
            answer_batch(shared, &call, inputs, read_batch(shared, inputs, &ticket), &out);
        print_in_turn(shared, ticket, &out, &missed);
    }
    guard_stop(&call);
    tl_call_close(&call);
}

static bool solve_file(const solve_options *given, const tl_problem *problem,
                       const tl_solver *solver, const char *path, unanswered *stopped_at,
                       tl_error *error) {
    int descriptor = file_open(path, error);
    if (descriptor < 0)
        return false;

    stream shared = {.problem = problem,
                     .solver = solver,
                     .explain = given->explain,
                     .batch = given->explain ? 1 : 1 + BATCH_BYTES / problem->case_capacity,
                     .scanner = tl_scanner_of_file(descriptor, file_display_name(path), error),
                     .read_error = error,
                     .stopped_at = stopped_at,
                     .reading = PTHREAD_MUTEX_INITIALIZER,
                     .printing = PTHREAD_MUTEX_INITIALIZER,
                     .turn_taken = PTHREAD_COND_INITIALIZER};
    // Reading takes a good part of the time and only one thread can do it, so more would only wait.
    pool_run(&(worker_pool){.budget = budget_of_count(UINT64_MAX, MIN(given->budget.jobs, 8))},
             work, &shared, NULL);
    tl_scanner_close(shared.scanner);
    close(descriptor);
    return error->kind == TL_NO_ERROR && output_ok(error) && !stopped_at->input;
}

// Standard output is for answers, so from here on it leads to standard error.
static int report_finding(solver_run *run, solver_finding *finding, tl_error *error) {
    output_ok(error);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    json_object *result = solver_result_of(run, "check", 0, 1, 0);
    json_put_int(result, KEY_DISAGREEMENTS, 1);
    record_solver_finding(run, finding, result, error);
    publish(run->output, result, "solve", print_solver_finding, error);
    finding_free(finding);
    return A_FINDING;
}

// The last that --solver names, or else the last that was added, or else the fastest.
static const tl_solver *choose_solver(const solve_options *given, const solver_run *run,
                                      tl_error *error) {
    if (given->solvers.count)
        return solver_find(run->builtin, given->solvers.items[given->solvers.count - 1], error);
    return given->added.count ? run->solvers.solvers[run->solvers.count - 1]
                              : tl_fastest_solver(run->builtin->problem);
}

static int solve_by_solver(const solve_options *given, const builtin_problem *builtin,
                           tl_error *error) {
    g_auto(solver_run) run = {&given->output, builtin, NULL, &given->added};
    const tl_solver *solver =
        solver_run_open(&run, "solve", error) ? choose_solver(given, &run, error) : NULL;
    if (!solver)
        return solver_run_status(&run);
    // A finding shows the right answer beside this solver's.
    run.solvers.solvers[1] = solver;
    run.solvers.solvers[0] = tl_fastest_solver(builtin->problem);
    run.solvers.count = 2;
    solver_finding finding = {0};
    if (finding_look_for_sharing(&finding, builtin, &run.solvers, NULL))
        return report_finding(&run, &finding, error);
    unanswered stopped_at = {0};
    for (char *const *path = files_or_standard_input(&given->problem); *path; path++)
        if (!solve_file(given, builtin->problem, solver, *path, &stopped_at, error))
            break;
    g_autofree void *input = stopped_at.input;
    if (!input)
        return ALL_IS_WELL;
    if (!stopped_at.failure.kind)
        return TL_FAIL(error, TL_BAD_INPUT, "the solver %s does not apply to a case this large",
                       solver->name);
    finding_make_from(&finding, builtin, &run.solvers, input,
                      &(sighting){{BROKE_DOWN, 1}, .failure = stopped_at.failure});
    return report_finding(&run, &finding, error);
}

// Nothing tells where a folder's case ends, so each file is one.
static int solve_by_reference(solve_options *given, tl_error *error) {
    if (given->explain || given->solvers.count)
        return TL_FAIL(error, TL_BAD_INPUT, "--explain and --solver are for the built-in problems");
    if (problem_is_interactive(&given->problem.model))
        return TL_FAIL(error, TL_BAD_INPUT, "an interactive problem has no answers to print");
    if (!require_no_added_solvers(&given->added, error) ||
        !prepare_problem(&given->problem, NEEDS_VALIDATION | NEEDS_ANSWERS, given->budget.jobs,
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
    return solve_by_solver(given, problem_solvers(problem)->builtin, error);
}

#define AT(field) FIELD(solve_options, field)

static const option_row OPTIONS[] = {
    {.group = PROBLEM_OPTIONS, AT(problem)},
    {.group = BUDGET_OPTIONS, AT(budget), .without = "--count --time --seed"},
    {.group = SOLVER_OPTION, AT(solvers)},
    {.group = ADD_SOLVER_OPTION, AT(added)},
    {.group = OUTPUT_OPTIONS, AT(output), .without = "--json"},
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
