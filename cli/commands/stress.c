// tiltlab stress
#include "cli/commands/stress.h"
#include "base/memory.h"
#include "base/translation.h"
#include "cli/commands/commands.h"
#include "cli/options/requests.h"
#include "cli/output/counterexample.h"
#include "runner/cache/precompiled.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/workers.h"

#include <math.h>
#include <stdatomic.h>

static const double DEFAULT_SECONDS = 10;

typedef struct {
    const options *given;
    problem_model *problem;
    program_request request;
    program tested;
    atomic_int next;
    tl_error program_error, problem_error;
} preparation;

static void prepare_next(void *shared) {
    preparation *both = shared;
    const options *given = both->given;
    int needs = given->cases.count ? NEEDS_VALIDATION | NEEDS_ANSWERS : NEEDS_ALL;
    for (int turn = both->next++; turn < 2; turn = both->next++) {
        if (turn == 0)
            program_build(&both->tested, &both->request, &both->program_error);
        else
            prepare_problem(given, both->problem, needs, &both->problem_error);
    }
}

// The program and the problem's own programs are built side by side.
static bool prepare_both(preparation *both, tl_error *error) {
    progress_start(_("cases"));
    progress_stage(_("building"));
    workers_run(both->given->jobs > 1 ? 2 : 1, prepare_next, both);
    *error = both->program_error.kind != TL_NO_ERROR ? both->program_error : both->problem_error;
    return error->kind == TL_NO_ERROR && !interrupted() &&
           folder_make(out_folder(both->given), error);
}

static void point_at_culprit(const options *given, const problem_model *problem,
                             const test_case *culprit, tl_error *error) {
    if (error->kind != TL_BAD_INPUT || culprit->input.length == 0)
        return;
    g_autofree char *path = save_culprit(given, problem, culprit, &(tl_error){0});
    tl_error first = *error;
    if (path) {
        error->kind = TL_NO_ERROR;
        tl_error_set(error, first.kind, "%s\nThe case is saved as %s", first.message, path);
    }
}

typedef struct {
    const preparation *both;
    bool has_counterexample;
} audience;

static void tell_of_extra_text(const char *sample) {
    say("It prints extra text, such as \"%s\". The search goes on behind it.", sample);
}

static void tell_of_slips(void) {
    say("An output is nearly right. The search goes on for a real difference.");
}

// The explanation can take seconds, in which the user can already read the case.
static void show_counterexample(void *listener, const stress_result *outcome) {
    audience *user = listener;
    const preparation *both = user->both;
    user->has_counterexample = true;
    if (both->given->json)
        return;
    progress_end();
    g_autoptr(json_object) early = json_object_new_object();
    json_put_count(early, KEY_CASES, outcome->search.tally.cases);
    json_put_string(early, KEY_VERDICT, verdict_name(outcome->search.found.result.verdict));
    put_counterexample(early, both->problem, &both->tested, outcome);
    print_counterexample(early);
    output_ok(&(tl_error){0}); // It remembers a failure.
    progress_start(_("cases"));
}

static void precompile(void *tested) {
    precompiled_make(tested);
}

// A header that had no thread beside the search is made once the result is out.
static void finish_precompiling(side_job *job, program *tested) {
    progress_start(_("cases"));
    progress_stage(_("precompiling its headers for the next run"));
    if (job->is_running)
        side_job_join(job);
    else if (!interrupted())
        precompiled_make(tested);
    progress_end();
}

int test_program(const options *given, problem_model *problem, const program_search *search,
                 tl_error *error) {
    preparation both = {
        given, problem,
        program_request_of(given, problem, given->command ? NULL : given->files.items[0])};
    g_autofree char *findings = findings_folder(given, problem->storage);
    audience user = {&both};
    stress_job job = {.problem = problem,
                      .seed = problem->generates ? choose_seed(given) : given->seed,
                      .findings = findings,
                      .files = given->cases.items,
                      .shrinks_files = given->shrink,
                      .budget = budget_of(given, problem->generates ? DEFAULT_SECONDS : INFINITY),
                      .announce = progress_stage,
                      .on_extra_text = given->json ? NULL : tell_of_extra_text,
                      .on_slips = given->json ? NULL : tell_of_slips,
                      .on_counterexample = show_counterexample,
                      .listener = &user};
    stress_result outcome = {0};
    bool ran = prepare_both(&both, error);
    bool precompiles = ran && precompiled_is_due(&both.tested);
    side_job precompiling = {0};
    if (precompiles && given->jobs > 1)
        side_job_try(&precompiling, precompile, &both.tested);
    progress_start(_("cases"));
    if (ran && both.tested.built)
        ran = search ? search->run(search->own, &job, &both.tested, &outcome, error)
                     : stress_run(&job, &both.tested, &outcome, error);
    progress_end();
    bool passed = both.tested.built && !failure_exists(&outcome.search.found);
    // A finding stands, even if its shrinking or its explanation was cut short.
    ran |= user.has_counterexample || (interrupted() && failure_exists(&outcome.search.found));
    void (*print)(const json_object *) = search ? search->print : stress_result_print;
    json_object *result =
        ran ? stress_result_record(given, &job, &both.tested, &outcome, error) : NULL;
    if (ran && search)
        search->record(search->own, &both.tested, result);
    if (ran)
        publish(given, result, path_last_part(program_name(&both.request)),
                user.has_counterexample ? stress_result_print_rest : print, error);
    else if (!interrupted())
        point_at_culprit(given, problem, &outcome.search.culprit, error);
    output_ok(error); // A signal that is waiting ends the process when the program is freed.
    if (precompiles)
        finish_precompiling(&precompiling, &both.tested);
    stress_result_free(&outcome);
    program_free(&both.tested);
    return passed ? ALL_IS_WELL : A_FINDING;
}

static int stress(const options *given, problem_model *problem, tl_error *error) {
    return test_program(given, problem, NULL, error);
}

static int run(const options *given, tl_error *error) {
    if ((given->files.count == 1) == (given->command != NULL))
        return TL_FAIL(error, TL_BAD_INPUT,
                       "stress needs one source file, or else a command after --");
    if (given->shrink && !given->cases.count)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--shrink goes with --case; other findings are always shrunk");
    return with_problem(given, stress, error);
}

const command stress_command = {
    .name = "stress",
    .arguments = N_("PROBLEM FILE, or PROBLEM -- COMMAND..."),
    .summary = N_("Find a small case that your program gets wrong, and why"),
    .details =
        N_("In place of PROBLEM, --reference and --generator make any problem. "
           "Builds the file as a judge would, and tries cases until one fails or 10 seconds have "
           "passed. The finding is shrunk, explained and saved under --out (default: tiltlab-out), "
           "where the next run tries it first. The program runs with your rights, unless it is a "
           "collection's."),
    .example = "tiltlab stress 13460 my.py",
    .option_names = " count time seed jobs time-limit memory-limit language flags case shrink "
                    "family size out json ",
    .takes_any_problem = true,
    .most_files = 1,
    .run = run,
};
