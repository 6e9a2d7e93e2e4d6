#include "bench/solvers.h"

#include "base/memory.h"
#include "bench/shim.h"
#include "fuzz/cases.h"
#include "system/strings.h"

#include "fuzz/check.h"
#include "system/clock.h"
#include "system/workers.h"
#include <regex.h>

enum { BATCH = 256 };
static const double REPETITION_SECONDS = 0.025;

// For outside solvers: generated cases come before the workloads, and a slow solver is checked and
// timed on only the first of a workload's cases.
enum { CHECKED_CASES = 20000 };
static const double CHECKING_SECONDS = 1, LONGEST_PASS_SECONDS = 0.25;

typedef struct {
    tl_call call;
    case_list cases; // The workload's, or the first of them.
    tl_answer *answers;
    size_t solver;        // Its place in the list.
    double seconds_taken; // Of its guard's, those that are accounted for.
    const void *broke_on;
} timed_pass;

typedef struct {
    const solver_bench *job;
    regex_t filter;
    case_list *cases;           // By workload.
    timed_pass *passes;         // These two have room for every solver on every workload,
    shim_benchmark *benchmarks; // and are filled as far as `names` is.
    string_list names;
    tl_answer answers[BATCH];
} bench_plan;

// A pass goes through all the distinct cases, so that no branch predictor can learn them.
static void run_pass(void *context) {
    const timed_pass *pass = context;
    for (size_t done = 0; done < pass->cases.count; done += BATCH)
        tl_solve_many(&pass->call, (const void *const *)pass->cases.items + done,
                      MIN(pass->cases.count - done, BATCH), pass->answers);
}

static void run_guarded_pass(void *context) {
    timed_pass *pass = context;
    for (size_t done = 0; done < pass->cases.count && !pass->broke_on; done += BATCH) {
        size_t count = MIN(pass->cases.count - done, BATCH);
        tl_solve_many(&pass->call, (const void *const *)pass->cases.items + done, count,
                      pass->answers);
        for (size_t i = 0; i < count && !pass->broke_on; i++)
            pass->broke_on = pass->answers[i].count == 0 ? pass->cases.items[done + i] : NULL;
    }
}

// As its own process has measured them, without the passing of cases and answers.
static double seconds_of_guarded_pass(void *context) {
    timed_pass *pass = context;
    double before = pass->seconds_taken;
    pass->seconds_taken = guard_of(&pass->call)->seconds;
    return pass->broke_on ? REPETITION_SECONDS : pass->seconds_taken - before;
}

static void generate(const tl_problem *problem, const workload *load, uint64_t seed,
                     case_list *cases) {
    g_autofree void *input = tl_case_new(problem);
    case_request request = {.problem = problem, .tier = TIER_FULL, .size = load->size};
    for (uint64_t index = 0; cases->count < (size_t)load->count; index++) {
        dice random = dice_for(seed, index);
        if (load->make(&request, &random, input))
            cases_add(cases, problem, input);
    }
}

static solver_list unguarded_of(const solver_list *solvers) {
    solver_list own = {0};
    for (size_t i = 0; i < solvers->count; i++)
        if (!as_guarded(solvers->solvers[i]))
            solvers_add(&own, solvers->solvers[i]);
    return own;
}

static bool answers_agree(const solver_bench *job, const case_list *cases,
                          solver_finding *finding) {
    g_auto(solver_list) own = unguarded_of(&job->solvers);
    g_auto(solver_panel) panel = {0};
    panel_open(&panel, job->builtin, &own);
    for (size_t first = 0; first < cases->count && !finding->input; first += PANEL_BATCH) {
        size_t count = MIN(cases->count - first, PANEL_BATCH);
        panel_solve(&panel, (const void *const *)cases->items + first, count);
        for (size_t i = 0; i < count && !finding->input; i++)
            if (panel_compare(&panel, cases->items[first + i], i).kind != NO_DISPUTE)
                finding_make(finding, job->builtin, &job->solvers, cases->items[first + i]);
    }
    return !finding->input;
}

// Returns how many of the cases the solver can be timed on: none if it declines or fails any.
static size_t check_guarded(const solver_bench *job, size_t solver, const case_list *cases,
                            solver_finding *finding) {
    const tl_solver *pair[] = {tl_fastest_solver(job->builtin->problem),
                               job->solvers.solvers[solver]};
    g_auto(solver_panel) panel = {0};
    panel_open(&panel, job->builtin, &(solver_list){COUNT_OF(pair), pair});
    const solver_guard *guard = guard_of(&panel.calls[1]);
    size_t done = 0;
    while (done < cases->count && guard->seconds < LONGEST_PASS_SECONDS) {
        const void *const *inputs = (const void *const *)cases->items + done;
        panel_stop_at(&panel, clock_seconds() + LONGEST_PASS_SECONDS);
        size_t count = panel_solve(&panel, inputs, MIN(cases->count - done, PANEL_BATCH));
        for (size_t i = 0; i < count; i++) {
            sighting seen = panel_sighting(&panel, panel_compare(&panel, inputs[i], i), i);
            if (seen.found.kind == NO_DISPUTE)
                continue;
            seen.found.solver = solver;
            if (seen.found.kind != TOO_FEW_ANSWERS)
                finding_make_from(finding, job->builtin, &job->solvers, inputs[i], &seen);
            return 0;
        }
        done += count;
    }
    return done;
}

static void plan_workload(bench_plan *plan, const workload *load, case_list *cases,
                          solver_finding *finding) {
    const tl_problem *problem = plan->job->builtin->problem;
    for (size_t i = 0; i < plan->job->solvers.count && !finding->input; i++) {
        const tl_solver *solver = plan->job->solvers.solvers[i];
        g_autofree char *name = string_format("%s/%s/%s", problem->id, solver->name, load->name);
        bool chosen = regexec(&plan->filter, name, 0, NULL, 0) == 0;
        if (chosen && cases->count == 0)
            generate(problem, load, plan->job->seed, cases);
        if (!chosen || cases_declined_by(cases, solver))
            continue;
        size_t count =
            as_guarded(solver) ? check_guarded(plan->job, i, cases, finding) : cases->count;
        if (count == 0)
            continue;
        timed_pass *pass = &plan->passes[plan->names.count];
        *pass =
            (timed_pass){tl_call_open(problem, solver), {cases->items, count}, plan->answers, i};
        plan->benchmarks[plan->names.count] =
            as_guarded(solver) ? (shim_benchmark){name, run_guarded_pass, pass, (long)count,
                                                  seconds_of_guarded_pass}
                               : (shim_benchmark){name, run_pass, pass, (long)count};
        list_adopt(&plan->names, g_steal_pointer(&name));
    }
}

static bool broke_down(const bench_plan *plan, solver_finding *finding) {
    for (const timed_pass *pass = plan->passes;
         pass < plan->passes + plan->names.count && !finding->input; pass++)
        if (pass->broke_on)
            finding_make_from(
                finding, plan->job->builtin, &plan->job->solvers, pass->broke_on,
                &(sighting){{BROKE_DOWN, pass->solver}, .failure = guard_of(&pass->call)->failure});
    return finding->input;
}

static void add_workloads(const bench_plan *plan, json_object *result) {
    const workload *loads = plan->job->builtin->lab->workloads;
    json_object *list = json_put_array(result, KEY_WORKLOADS);
    for (size_t i = 0; loads[i].name; i++) {
        if (plan->cases[i].count == 0)
            continue;
        // Workloads with one maker differ only in size, and make a curve of cost against size.
        const workload *first = loads;
        while (first->make != loads[i].make)
            first++;
        json_object *entry = json_put_object(list, NULL);
        json_put_string(entry, KEY_NAME, loads[i].name);
        json_put_string(entry, KEY_SUMMARY, loads[i].summary);
        json_put_string(entry, KEY_CURVE, first->name);
        json_put_int(entry, KEY_CASES, loads[i].count);
        json_put_count(entry, KEY_INPUT_BYTES,
                       case_weight(plan->job->builtin->problem, plan->cases[i].items[0]));
    }
}

static json_object *measure(const bench_plan *plan, solver_finding *finding, tl_error *error) {
    const tl_problem *problem = plan->job->builtin->problem;
    g_autofree char *text =
        shim_run(plan->benchmarks, plan->names.count, plan->job->repetitions, REPETITION_SECONDS);
    if (!text) {
        tl_error_set(error, TL_FAILURE,
                     "this tiltlab was built without Google Benchmark; on Debian, "
                     "install the package libbenchmark-dev, and build again");
        return NULL;
    }
    if (broke_down(plan, finding))
        return NULL;
    g_autoptr(json_object) measured = json_tokener_parse(text);
    json_object *result = json_result("bench", problem->id);
    json_put(result, KEY_CONTEXT, json_object_get(json_member(measured, KEY_CONTEXT)));
    json_put(result, KEY_BENCHMARKS, json_object_get(json_member(measured, KEY_BENCHMARKS)));

    json_put_string(result, KEY_BASELINE, problem->solvers[1]->name);
    json_put_count(result, KEY_SEED, plan->job->seed);
    add_workloads(plan, result);
    json_put_strings(result, KEY_ORDER, plan->names.items);
    return result;
}

// Workloads are all of a kind, and would let many a mistake through.
bool outside_solvers_pass(const solver_bench *job, solver_finding *finding, tl_error *error) {
    check_result checked = {0};
    bool ran =
        !solvers_are_guarded(&job->solvers) ||
        check_generated(&(case_plan){job->builtin, job->seed}, &job->solvers,
                        &(search_budget){CHECKED_CASES, CHECKING_SECONDS, workers_available()},
                        &checked, error);
    *finding = checked.finding;
    return ran && !finding->input;
}

static json_object *plan_and_measure(bench_plan *plan, solver_finding *finding, tl_error *error) {
    if (!outside_solvers_pass(plan->job, finding, error))
        return NULL;
    const workload *loads = plan->job->builtin->lab->workloads;
    for (size_t i = 0; loads[i].name; i++) {
        plan_workload(plan, &loads[i], &plan->cases[i], finding);
        if (finding->input || !answers_agree(plan->job, &plan->cases[i], finding))
            return NULL;
    }
    if (plan->names.count)
        return measure(plan, finding, error);
    tl_error_set(error, TL_BAD_INPUT,
                 "--filter '%s' selects no benchmark; names look like %s/%s/%s", plan->job->filter,
                 plan->job->builtin->problem->id, plan->job->solvers.solvers[1]->name, loads->name);
    return NULL;
}

json_object *bench_solvers(const solver_bench *job, solver_finding *finding, tl_error *error) {
    g_autofree bench_plan *plan = tl_allocate(1, sizeof *plan);
    int refusal = regcomp(&plan->filter, job->filter ? job->filter : ".", REG_EXTENDED | REG_NOSUB);
    if (refusal) {
        char cause[128];
        regerror(refusal, &plan->filter, cause, sizeof cause);
        tl_error_set(error, TL_BAD_INPUT, "--filter '%s' is no regular expression: %s", job->filter,
                     cause);
        return NULL;
    }
    size_t loads = 0;
    while (job->builtin->lab->workloads[loads].name)
        loads++;
    plan->job = job;
    g_autofree case_list *cases = plan->cases = tl_allocate(loads, sizeof *cases);
    g_autofree timed_pass *passes = plan->passes =
        tl_allocate(loads * job->solvers.count, sizeof *passes);
    plan->benchmarks = tl_allocate(loads * job->solvers.count, sizeof *plan->benchmarks);
    json_object *result = plan_and_measure(plan, finding, error);
    for (size_t i = 0; i < plan->names.count; i++) {
        guard_stop(&passes[i].call);
        tl_call_close(&passes[i].call);
    }
    for (size_t i = 0; i < loads; i++)
        cases_free(&cases[i]);
    free(plan->benchmarks);
    list_free(&plan->names);
    regfree(&plan->filter);
    return result;
}
