// tiltlab hardest
#include "fuzz/hardest.h"
#include "cli/findings/stress_result.h"
#include "cli/options/programs.h"
#include "judge/search/hardest.h"
#include "system/files.h"
#include "system/interrupt.h"

static const double DEFAULT_SECONDS = 10;

typedef struct {
    testing_options testing;
    tl_size size;
    string_list from;
} hardest_options;

static void print_steps(const json_object *result) {
    double steps = json_number(result, KEY_STEPS), typical = json_number(result, KEY_TYPICAL_STEPS);
    bool is_cut_short = json_is_true(result, KEY_STEPS_CUT_SHORT);
    printf(is_cut_short ? _("Steps:   more than %s") : _("Steps:   %s"),
           grouped((uint64_t)steps).digits);
    if (typical > 0)
        printf(is_cut_short ? _(", over %.1f times the %s of a typical case")
                            : _(", %.1f times the %s of a typical case"),
               steps / typical, grouped((uint64_t)typical).digits);
    putchar('\n');
}

static void print(const json_object *result) {
    if (!json_member(result, KEY_INPUT)) {
        stress_result_print(result);
        return;
    }
    uint64_t cases = json_count(result, KEY_CASES);
    printf(P_("The hardest of %s case in %.1f s; a harder one may exist.\n",
              "The hardest of %s cases in %.1f s; a harder one may exist.\n", cases),
           grouped(cases).digits, json_number(result, KEY_SECONDS));
    print_block(stdout, _("Input"), json_span(result, KEY_INPUT));
    putchar('\n');
    print_steps(result);
    printf(_("Time:    %.3f s of CPU time, against a limit of %g s\n"),
           json_number(result, KEY_CPU_SECONDS), json_number(result, KEY_TIME_LIMIT));
    printf(_("Memory:  %.0f MB, against a limit of %.0f MB\n"),
           json_megabytes(result, KEY_PEAK_BYTES), json_number(result, KEY_MEMORY_LIMIT));
    if (json_member(result, KEY_DETAIL)) {
        printf("%s%s%s%s", _("Verdict: "), colour(BAD), verdict_shown(result), colour(PLAIN));
        print_line(stdout, ": ", json_string(result, KEY_DETAIL));
    }
    print_build(stdout, result);
    print_lines(stdout, _("Note:    "), json_member(result, KEY_NOTES));
    if (json_member(result, KEY_SAVED))
        print_line(stdout, _("Saved:   "), json_string(result, KEY_SAVED));
}

static void put_effort(json_object *result, const effort_result *outcome) {
    json_object *notes = json_member(result, KEY_NOTES);
    json_put_string(result, KEY_VERDICT, verdict_name(outcome->plain.verdict));
    if (outcome->plain.verdict != PASSED)
        json_put_string(result, KEY_DETAIL, tl_text_string(&outcome->plain.detail));
    json_put_span(result, KEY_INPUT, tl_text_span(&outcome->hardest.input));
    json_put_count(result, KEY_STEPS, outcome->steps);
    json_put_count(result, KEY_TYPICAL_STEPS, outcome->typical_steps);
    json_put_bool(result, KEY_STEPS_CUT_SHORT, outcome->was_cut_short);
    json_put_string(result, KEY_STEPS_OF,
                    outcome->counted_reference ? outcome->counted_reference
                                               : json_string(result, KEY_PROGRAM));
    json_put_real(result, KEY_CPU_SECONDS, outcome->plain.run.report.cpu_seconds);
    json_put_count(result, KEY_PEAK_BYTES, (uint64_t)outcome->plain.run.report.peak_bytes);
    if (outcome->counted_reference)
        json_put_string(notes, NULL,
                        _("Only source files in C, C++ and Python can count their own steps, so "
                          "these are the reference's. The time and memory are the program's."));
    if (!outcome->is_judged)
        json_put_string(notes, NULL,
                        _("The problem has no sure answer for this case, so the output was not "
                          "checked."));
}

static json_object *describe(const output_options *given, const effort_job *job,
                             const effort_result *outcome, tl_error *error) {
    const program *tested = job->tested;
    json_object *result =
        search_result_of("hardest", job->problem->id, job->seed, outcome->cases, outcome->seconds);
    put_tested_program(result, job->problem, tested);
    if (tested->built) {
        put_effort(result, outcome);
        save_case(given, "hardest", job->problem, &outcome->hardest, result, error);
    }
    return result;
}

static int slowest_input(testing_options *given, tl_error *error) {
    program_request request = only_request_of(given);
    g_auto(program) tested = {0};
    effort_job job = {&given->problem.model, &tested, choose_seed(&given->budget),
                      budget_of(&given->budget, DEFAULT_SECONDS), progress_stage};
    effort_result outcome = {0};
    bool ran = prepare_problem(&given->problem, NEEDS_ALL | CAN_DO_WITHOUT_ANSWERS,
                               given->budget.jobs, error);
    progress_start(_("cases"));
    progress_stage(_("building"));
    ran = ran && folder_make(out_folder(&given->output), error) &&
          program_build(&tested, &request, error) && !interrupted() &&
          (!tested.built || effort_search(&job, &outcome, error));
    progress_end();
    if (ran)
        publish(&given->output, describe(&given->output, &job, &outcome, error),
                path_last_part(program_name(&request)), print, error);
    bool passed = tested.built && outcome.plain.verdict == PASSED;
    effort_result_free(&outcome);
    return passed ? ALL_IS_WELL : A_FINDING;
}

static bool load_starts(const string_list *paths, hardest_job *job, tl_error *error) {
    const tl_problem *problem = job->builtin->problem;
    g_autofree void *input = tl_case_new(problem);
    for (size_t i = 0; i < paths->count && case_load(problem, paths->items[i], input, error); i++) {
        tl_size size = job->builtin->lab->size_of(input);
        if (size.rows > job->size.rows || size.columns > job->size.columns)
            return TL_FAIL(error, TL_BAD_INPUT, "%s: a board of %dx%d does not fit in %dx%d",
                           paths->items[i], size.rows, size.columns, job->size.rows,
                           job->size.columns);
        cases_add(&job->starts, problem, input);
    }
    return error->kind == TL_NO_ERROR;
}

static int deepest_board(const hardest_options *given, const builtin_problem *builtin,
                         tl_error *error) {
    hardest_job job = {.builtin = builtin,
                       .size = given->size.rows ? given->size : (tl_size){10, 10},
                       .budget = budget_of(&given->testing.budget, DEFAULT_SECONDS)};
    if (!exhaustive_size_check(builtin, job.size, error) ||
        !load_starts(&given->from, &job, error)) {
        cases_free(&job.starts);
        return ALL_IS_WELL;
    }
    job.seed = choose_seed(&given->testing.budget);
    g_autofree void *deepest = tl_case_new(builtin->problem);
    progress_start(_("tilts so far"));
    int depth = hardest_search(&job, deepest);
    progress_end();
    cases_free(&job.starts);
    bool proven = depth == builtin->lab->exhaustive->proven_depth(job.size);
    g_auto(tl_text) text = {0};
    builtin->problem->write(deepest, &text);
    if (given->testing.output.json) {
        json_object *result = json_result("hardest", builtin->problem->id);
        json_put_count(result, KEY_SEED, job.seed);
        json_put_int(result, KEY_DEPTH, depth);
        json_put_bool(result, KEY_PROVEN, proven);
        json_put_string(result, KEY_INPUT, text.data);
        print_json(result);

    } else {
        say(P_("%d tilt with no cap: %s", "%d tilts with no cap: %s", depth), depth,
            proven ? _("the proven maximum") : _("the best found"));
        print_text(&text);
    }
    return ALL_IS_WELL;
}

static int run(void *options, tl_error *error) {
    hardest_options *given = options;
    testing_options *testing = &given->testing;
    bool of_program = names_programs(testing);
    if (of_program && given->size.rows)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--size is for the deepest marble board; for a program, cases of every size "
                       "are searched");
    if (of_program && given->from.count)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--from is for the deepest marble board, not for a program");
    if (!of_program && testing->output.out)
        return TL_FAIL(error, TL_BAD_INPUT, "%s needs the source file of a program", "--out");
    if ((!of_program && !require_no_program_options(testing, error)) ||
        !open_for_testing(testing, error))
        return ALL_IS_WELL;
    if (of_program)
        return slowest_input(testing, error);
    const case_plan *solvers = problem_solvers(&testing->problem.model);
    if (!solvers)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "hardest needs the source file of a program, unless it is a marble problem");
    return deepest_board(given, solvers->builtin, error);
}

#define AT(field) FIELD(hardest_options, field)

static const option_row OPTIONS[] = {
    {.group = TESTING_OPTIONS, AT(testing), .without = "--no-repair"},
    {.group = SIZE_OPTION, AT(size)},
    {"from", "FILE", N_("Start from this board too, which may be smaller; may be repeated"),
     AT(from)},
    {0}};

const command hardest_command = {
    .name = "hardest",
    .arguments = "PROBLEM [FILE]",
    .summary = N_("Search for your program's slowest input, or the deepest marble board"),
    .details = N_(
        "With a source file it searches for --time (default: 10 seconds) for the legal input on "
        "which the program executes the most edges, and saves it under --out (default: "
        "tiltlab-out), for `suite --case`. Without one it anneals at --size (default: 10x10) "
        "towards the marble board that needs the most tilts, and stops early at a maximum that the "
        "census has proven. --count then counts the boards that it tries."),
    .example = "tiltlab hardest 15653 --size 8x8 --time 5",
    .options = OPTIONS,
    .options_size = sizeof(hardest_options),
    .most_files = 1,
    .may_lack_problem = true,
    .run = run,
};
