// tiltlab check
#include "fuzz/check.h"
#include "base/translation.h"
#include "cli/commands/audit.h"
#include "cli/commands/commands.h"
#include "cli/options/requests.h"
#include "cli/output/disputes.h"
#include "system/files.h"

static const double DEFAULT_SECONDS = 5;

static void print(const json_object *result) {
    uint64_t cases = (uint64_t)json_number(result, KEY_CASES);
    bool agree = !json_member(result, KEY_INPUT);
    printf(
        P_("check %s: %s case in %.2f s through ", "check %s: %s cases in %.2f s through ", cases),
        json_string(result, KEY_PROBLEM), grouped(cases).digits, json_number(result, KEY_SECONDS));
    print_names(json_member(result, KEY_SOLVERS));
    printf("%s%s%s\n", colour(GOOD), agree ? _(": all agree") : "", colour(PLAIN));
    print_solver_finding(result);
}

static int cross_check(const options *given, const solver_list *solvers, tl_error *error) {
    case_plan plan;
    if (!plan_of(given, &plan, error))
        return ALL_IS_WELL;
    plan.seed = choose_seed(given);
    if (!folder_make(out_folder(given), error))
        return ALL_IS_WELL;
    search_budget budget = budget_of(given, DEFAULT_SECONDS);
    check_result outcome = {0};
    progress_start(_("cases"));
    bool ran = given->cases.count
                   ? check_files(given->builtin, solvers, given->cases.items, &outcome, error)
                   : check_generated(&plan, solvers, &budget, &outcome, error);
    progress_end();
    bool found = outcome.finding.input != NULL;
    if (ran) {
        json_object *result =
            solver_result_of("check", given, plan.seed, outcome.cases, outcome.seconds);
        json_put_int(result, KEY_DISAGREEMENTS, found);
        put_solver_names(result, solvers);
        record_solver_finding(given, solvers, &outcome.finding, result, error);
        publish(given, result, given->inject, print, error);
    }
    finding_free(&outcome.finding);
    return found ? A_FINDING : ALL_IS_WELL;
}

static int run(const options *given, tl_error *error) {
    if (!given->builtin)
        return with_audited_problem(given, check_problem, error);
    solver_list solvers = {0};
    int status = ALL_IS_WELL;
    if (solvers_with_fault(given->builtin, given->inject, &solvers, error))
        status = cross_check(given, &solvers, error);
    solvers_free(&solvers);
    return status;
}

const command check_command = {
    .name = "check",
    .arguments = "PROBLEM",
    .summary = N_("Cross-check all solvers, or a problem folder's own programs"),
    .details =
        N_("For a built-in problem it also checks that symmetries keep the answer and that "
           "related problems agree. For a folder it checks that the cases are legal, that all "
           "references agree, and that every rejected* program is rejected. A disagreement is "
           "shrunk, and saved under --out (default: tiltlab-out). With neither --count nor "
           "--time it runs for 5 seconds."),
    .example = "tiltlab check 13460 --inject eleventh-tilt",
    .option_names = " count time seed jobs inject family size answer case out json ",
    .takes_any_problem = true,
    .run = run,
};
