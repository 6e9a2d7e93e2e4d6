// tiltlab check
#include "fuzz/check.h"
#include "cli/findings/audit_result.h"
#include "cli/findings/solver_findings.h"
#include "cli/options/problem.h"
#include "cli/packages/checking.h"
#include "system/clock.h"
#include "system/files.h"

static const double DEFAULT_SECONDS = 5;

typedef struct {
    problem_arguments problem;
    budget_options budget;
    output_options output;
    const char *inject;
    string_list added;
    bool tests_only, afresh;
} check_options;

static void print(const json_object *result) {
    uint64_t cases = json_count(result, KEY_CASES);
    bool agree = !json_member(result, KEY_INPUT);
    printf(
        P_("check %s: %s case in %.2f s through ", "check %s: %s cases in %.2f s through ", cases),
        json_string(result, KEY_PROBLEM), grouped(cases).digits, json_number(result, KEY_SECONDS));
    g_autofree char *solvers = solvers_in(result);
    printf("%s%s%s%s\n", solvers, colour(GOOD), agree ? _(": all agree") : "", colour(PLAIN));
    print_solver_finding(result);
}

static int check_solvers(const check_options *given, case_plan plan, tl_error *error) {
    const string_list *cases = &given->problem.cases;
    g_auto(solver_run) compared = {&given->output, plan.builtin, given->inject, &given->added};
    if (!solver_run_open(&compared, "check", error))
        return solver_run_status(&compared);
    plan.seed = cases->count ? given->budget.seed.value : choose_seed(&given->budget);
    if (!folder_make(out_folder(&given->output), error))
        return ALL_IS_WELL;
    search_budget budget = budget_of(&given->budget, DEFAULT_SECONDS);
    check_result outcome = {0};
    progress_start(_("cases"));
    bool ran = cases->count
                   ? check_files(plan.builtin, &compared.solvers, cases->items, &outcome, error)
                   : check_generated(&plan, &compared.solvers, &budget, &outcome, error);
    progress_end();
    bool found = outcome.finding.input != NULL;
    if (ran) {
        json_object *result =
            solver_result_of(&compared, "check", plan.seed, outcome.cases, outcome.seconds);
        json_put_int(result, KEY_DISAGREEMENTS, found);
        put_solver_names(result, &compared.solvers);
        record_solver_finding(&compared, &outcome.finding, result, error);
        publish(&given->output, result, solver_run_label(&compared), print, error);
    }
    finding_free(&outcome.finding);
    return found ? A_FINDING : ALL_IS_WELL;
}

static int check_programs(check_options *given, const problem_model *problem, tl_error *error) {
    if (given->inject)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--inject is for the built-in problems; a folder has rejected* programs");
    if (!require_no_added_solvers(&given->added, error))
        return ALL_IS_WELL;
    if (problem->package && given->problem.cases.count == 0)
        return check_package(&(package_command){&given->problem, &given->budget, &given->output,
                                                given->tests_only, given->afresh},
                             error);
    if (given->tests_only)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--tests-only is for a package, and goes without --case");
    if (!prepare_problem(&given->problem, needs_of_search(&given->problem), given->budget.jobs,
                         error))
        return ALL_IS_WELL;
    if (problem->programs[ROLE_REFERENCE].count == 0)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "%s: has no reference to check; `tiltlab validate` checks its inputs",
                       problem->id);
    if (!folder_make(out_folder(&given->output), error))
        return ALL_IS_WELL;
    stress_job job = search_of(&given->problem, &given->budget, DEFAULT_SECONDS);
    audit_result audit = {0};
    progress_start(_("cases"));
    double start = clock_seconds();
    bool ran = audit_run(&job, &audit, error), is_amiss = false;
    progress_end();
    if (ran) {
        json_object *result =
            audit_result_record(&given->output, &job, &audit, clock_seconds() - start, error);
        is_amiss = json_length(json_member(result, KEY_FLAWS)) > 0;
        publish(&given->output, result, NULL, audit_result_print, error);
    }
    audit_result_free(&audit);
    return is_amiss ? A_FINDING : ALL_IS_WELL;
}

static int run(void *options, tl_error *error) {
    check_options *given = options;
    given->problem.options.use.is_audited = true;
    const problem_model *problem = open_problem(&given->problem, error);
    if (!problem)
        return ALL_IS_WELL;
    return problem_solvers(problem) ? check_solvers(given, *problem_solvers(problem), error)
                                    : check_programs(given, problem, error);
}

#define AT(field) FIELD(check_options, field)

static const option_row OPTIONS[] = {
    {.group = PROBLEM_OPTIONS, AT(problem)},
    {.group = CASE_OPTIONS, AT(problem)},
    {.group = BUDGET_OPTIONS, AT(budget)},
    {.group = OUTPUT_OPTIONS, AT(output)},
    {.group = INJECT_OPTION, AT(inject)},
    {.group = ADD_SOLVER_OPTION, AT(added)},
    {"tests-only", NULL, N_("For a package: run its tests and solutions, and search no further"),
     AT(tests_only)},
    {.group = AFRESH_OPTION, AT(afresh)},
    {0}};

const command check_command = {
    .name = "check",
    .arguments = "PROBLEM",
    .summary = N_("Cross-check all solvers, a problem folder's programs, or a package"),
    .details = N_(
        "For a built-in problem it also checks that symmetries keep the answer and that "
        "related problems agree. For a folder it checks that the cases are legal, that all "
        "references agree, and that every rejected* program is rejected. For a Kattis, "
        "Polygon or Library Checker package it holds every solution to its expected verdict, and "
        "then looks for what the tests miss. A disagreement is "
        "shrunk, and saved under --out (default: tiltlab-out). With neither --count nor "
        "--time it runs for 5 seconds."),
    .example = "tiltlab check 13460 --inject eleventh-tilt",
    .options = OPTIONS,
    .options_size = sizeof(check_options),
    .run = run,
};
