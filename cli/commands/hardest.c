// tiltlab hardest
#include "fuzz/hardest.h"
#include "base/memory.h"
#include "base/translation.h"
#include "cli/commands/commands.h"
#include "cli/commands/hardest_program.h"
#include "cli/options/requests.h"
#include "cli/output/results.h"

static bool load_starts(const string_list *paths, hardest_job *job, tl_error *error) {
    const tl_problem *problem = job->builtin->problem;
    g_autofree void *input = tl_case_new(problem);
    for (size_t i = 0; i < paths->count && case_load(problem, paths->items[i], input, error); i++) {
        tl_size size = job->builtin->lab->size_of(input);
        if (size.rows > job->size.rows || size.columns > job->size.columns) {
            tl_error_set(error, TL_BAD_INPUT, "%s: a board of %dx%d does not fit in %dx%d",
                         paths->items[i], size.rows, size.columns, job->size.rows,
                         job->size.columns);
            break;
        }
        cases_add(&job->starts, problem, input);
    }
    return error->kind == TL_NO_ERROR;
}

static int deepest_board(const options *given, tl_error *error) {
    const builtin_problem *builtin = given->builtin;
    hardest_job job = {.builtin = builtin,
                       .size = given->size.rows ? given->size : (tl_size){10, 10},
                       .budget = budget_of(given, HARDEST_SECONDS)};
    if (!exhaustive_size_check(builtin, job.size, error) ||
        !load_starts(&given->from, &job, error)) {
        cases_free(&job.starts);
        return ALL_IS_WELL;
    }
    job.seed = choose_seed(given);
    g_autofree void *deepest = tl_case_new(builtin->problem);
    progress_start(_("tilts so far"));
    int depth = hardest_search(&job, deepest);
    progress_end();
    cases_free(&job.starts);
    bool proven = depth == builtin->lab->exhaustive->proven_depth(job.size);
    tl_text text = {0};
    builtin->problem->write(deepest, &text);
    if (given->json) {
        json_object *result = json_result("hardest", builtin->problem->id);
        json_put_count(result, KEY_SEED, job.seed);
        json_put_int(result, KEY_DEPTH, depth);
        json_put_bool(result, KEY_PROVEN, proven);
        json_put_string(result, KEY_INPUT, text.data);
        print_json(result);
        tl_text_free(&text);
    } else {
        say(P_("%d tilt with no cap: %s", "%d tilts with no cap: %s", depth), depth,
            proven ? _("the proven maximum") : _("the best found"));
        print_text(&text);
    }
    return ALL_IS_WELL;
}

static int run(const options *given, tl_error *error) {
    if (given->files.count && given->size.rows)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--size is for the deepest marble board; for a program, cases of every size "
                       "are searched");
    if (given->files.count && given->from.count)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--from is for the deepest marble board, not for a program");
    if (given->files.count)
        return with_problem(given, hardest_for_program, error);
    if (!given->builtin)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "hardest needs the source file of a program, unless it is a marble problem");
    const char *stray = given->out ? "--out" : option_for_programs(given);
    if (stray)
        return TL_FAIL(error, TL_BAD_INPUT, "%s needs the source file of a program", stray);
    return deepest_board(given, error);
}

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
    .option_names =
        " size from count time seed jobs time-limit memory-limit language flags out json ",
    .takes_any_problem = true,
    .most_files = 1,
    .run = run,
};
