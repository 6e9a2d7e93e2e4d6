// tiltlab census
#include "fuzz/census.h"
#include "cli/commands/stress.h"
#include "cli/findings/census_text.h"
#include "cli/findings/solver_findings.h"
#include "judge/census/census.h"
#include "system/files.h"
#include "system/interrupt.h"

#include "problem/builtin/boards.h"
#include <math.h>

static const double WORTH_A_WARNING = 10, DAY = 86400;

typedef struct {
    uint64_t number, count; // The first counts from 0. Both are zero when not given.
} shard_option;

typedef struct {
    testing_options testing;
    tl_size size;
    shard_option shard;
    string_list solvers, added;
    const char *inject;
    bool by_symmetry, force;
} census_options;

// Those that --solver names, and whatever the other options add.
static bool narrow_solvers(const census_options *given, solver_list *solvers, tl_error *error) {
    const builtin_problem *builtin = given->testing.problem.options.builtin;
    if (given->solvers.count == 0)
        return true;
    g_auto(solver_list) all = *solvers;
    *solvers = (solver_list){0};
    for (size_t i = 0; i < given->solvers.count; i++)
        solvers_add(solvers, solver_find(builtin, given->solvers.items[i], error));
    for (size_t i = 0; i < all.count; i++)
        if (solver_is_added(all.solvers[i]) && !list_holds(&given->solvers, all.solvers[i]->name))
            solvers_add(solvers, all.solvers[i]);
    if (given->inject)
        solvers_add(solvers, fault_find(builtin, given->inject, error));
    // The first is the one that is believed.
    for (size_t i = 1;
         error->kind == TL_NO_ERROR && i < solvers->count && as_guarded(solvers->solvers[0]); i++) {
        const tl_solver *first = solvers->solvers[0];
        solvers->solvers[0] = solvers->solvers[i];
        solvers->solvers[i] = first;
    }
    return error->kind == TL_NO_ERROR;
}

static census_part part_of(const census_options *given) {
    return (census_part){given->testing.problem.options.builtin, given->size, given->shard.number,
                         MAX(given->shard.count, 1)};
}

static bool is_countable(const census_part *part) {
    return part->builtin->lab->exhaustive->group_bits(part->size) <= CENSUS_MOST_GROUP_BITS;
}

static double boards_in(const census_part *part) {
    return part->builtin->lab->exhaustive->case_count(part->size) / (double)part->shard_count;
}

static bool is_feasible(const census_options *given, double seconds, tl_error *error) {
    census_part part = part_of(given);
    double boards = boards_in(&part);
    bool countable = is_countable(&part);
    if (!countable || (seconds > DAY && !given->force))
        return TL_FAIL(error, TL_BAD_INPUT, "%.3g boards would take about %.3g days here%s", boards,
                       seconds / DAY,
                       countable
                           ? _("; --force starts anyway, and --shard or a campaign shares the work")
                           : "");
    if (seconds > WORTH_A_WARNING)
        say("%s boards will take about %.0f:%02d:%02d (h:m:s)", grouped((uint64_t)boards).digits,
            floor(seconds / 3600), (int)fmod(seconds / 60, 60), (int)fmod(seconds, 60));
    return true;
}

static void put_part(json_object *result, const census_part *part, uint64_t boards) {
    json_put_format(result, KEY_SIZE, "%dx%d", part->size.rows, part->size.columns);
    if (part->shard_count > 1)
        json_put_format(result, KEY_SHARD, "%d/%d",
                        (int)(part->shard ? part->shard : part->shard_count),
                        (int)part->shard_count);
    json_put_count(result, KEY_BOARDS, boards);
}

// For the result's file. The caller frees it.
static char *label_of(const census_options *given) {
    census_part part = part_of(given);
    g_autoptr(json_object) named = json_object_new_object();
    put_part(named, &part, 0);
    return string_format("%s%s%s%s", json_string(named, KEY_SIZE),
                         given->by_symmetry ? "-by-symmetry" : "", part.shard_count > 1 ? "-" : "",
                         json_string(named, KEY_SHARD));
}

static json_object *describe(const census_job *job, const census_part *part,
                             const census_result *outcome) {
    json_object *result = json_result("census", job->builtin->problem->id);
    put_part(result, part, outcome->cases);
    json_put_bool(result, KEY_BY_SYMMETRY, job->by_symmetry);
    if (job->by_symmetry)
        json_put_count(result, KEY_CLASSES, outcome->solved);
    if (outcome->is_unfinished)
        json_put_bool(result, KEY_UNFINISHED, true);
    json_put_count(result, KEY_DISAGREEMENTS, outcome->disagreements);
    json_put_real(result, KEY_SECONDS, outcome->seconds);
    json_put_real(result, KEY_CPU_SECONDS, outcome->cpu_seconds);
    put_solver_names(result, &job->solvers);
    json_object *answers = json_put_object(result, KEY_ANSWERS);
    for (int i = 0; i < CENSUS_ANSWERS; i++) {
        char answer[16];
        snprintf(answer, sizeof answer, "%d", i - 1);
        if (outcome->answers[i])
            json_put_count(answers, answer, outcome->answers[i]);
    }
    if (outcome->deepest) {
        g_auto(tl_text) text = {0};
        job->builtin->problem->write(outcome->deepest, &text);
        json_put_int(result, KEY_DEPTH, outcome->depth);
        json_put_string(result, KEY_DEEPEST, text.data);
        put_story_of(result, KEY_DEEPEST_STORY, job->builtin->problem, tl_text_span(&text));
    }
    return result;
}

static int count_with_solvers(const census_options *given, tl_error *error) {
    const output_options *output = &given->testing.output;
    census_part part = part_of(given);
    g_auto(solver_run) compared = {output, part.builtin, given->inject, &given->added};
    if (!solver_run_open(&compared, "census", error) ||
        !narrow_solvers(given, &compared.solvers, error))
        return solver_run_status(&compared);
    census_job job = {.builtin = part.builtin,
                      .solvers = compared.solvers,
                      .size = part.size,
                      .by_symmetry = given->by_symmetry,
                      .shard = part.shard,
                      .shard_count = part.shard_count,
                      .budget = budget_of(&given->testing.budget, 0)};
    if (!is_feasible(given, census_estimate(&job), error) ||
        !folder_make(out_folder(output), error))
        return ALL_IS_WELL;
    census_result outcome;
    progress_start(C_("progress", "boards"));
    census_run(&job, &outcome);
    progress_end();
    json_object *result = describe(&job, &part, &outcome);
    g_autofree char *label = label_of(given);
    record_solver_finding(&compared, &outcome.finding, result, error);
    publish(output, result, label, census_print_solvers, error);
    census_result_free(&outcome);
    return outcome.disagreements ? A_FINDING : ALL_IS_WELL;
}

static bool search_boards(void *options, const stress_job *job, const program *tested,
                          stress_result *outcome, tl_error *error) {
    census_part part = part_of(options);
    listed_cases boards = census_part_boards(&part);
    grouped_number all = grouped(boards.count);
    // Translators: it follows a count, as in "1,200 of 675,840 boards".
    g_autofree char *unit = string_format(_("of %s boards"), all.digits);
    double seconds = 0;
    progress_stage(_("timing the first boards"));
    bool ran = ((const census_options *)options)->force ||
               census_program_estimate(&boards, job, tested, outcome, &seconds, error);
    progress_end();
    ran = ran && is_feasible(options, seconds, error);
    progress_start(unit);
    ran = ran && census_program(&boards, job, tested, outcome, error);
    progress_end();
    if (interrupted() && !failure_exists(&outcome->search.found))
        say("Stopped after %s of %s boards, with no finding so far. A campaign can be resumed.",
            grouped(outcome->search.tally.cases).digits, all.digits);
    return ran;
}

static void record_boards(void *options, const program *tested, json_object *result) {
    (void)tested;
    census_part part = part_of(options);
    json_put_string(result, KEY_COMMAND, "census");
    put_part(result, &part, json_count(result, KEY_CASES));
    if (json_member(result, KEY_DETAIL))
        json_put_bool(result, KEY_UNFINISHED, true);
}

static int count_with_program(census_options *given, tl_error *error) {
    census_part part = part_of(given);
    if (!names_one_program(&given->testing))
        return TL_FAIL(error, TL_BAD_INPUT,
                       "census takes one source file, or else a command after --");
    if (given->by_symmetry)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--by-symmetry is for the solvers: a program need not be symmetric");
    if (given->solvers.count || given->added.count || given->inject)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--solver, --add-solver and --inject are not for a program");
    if (!is_countable(&part))
        return TL_FAIL(error, TL_BAD_INPUT, "%.3g boards are too many for any program",
                       boards_in(&part));
    if (census_part_count(&part) == 0)
        return TL_FAIL(error, TL_BAD_INPUT, "there are more shards than boards of that size");
    given->testing.budget.seed = (seed_option){true, 1};
    g_autofree char *label = label_of(given);
    program_search search = {given, search_boards, record_boards, census_print_program, label};
    return open_for_testing(&given->testing, error)
               ? test_program(&given->testing, false, &search, error)
               : ALL_IS_WELL;
}

static int run(void *options, tl_error *error) {
    census_options *given = options;
    const problem_options *named = &given->testing.problem.options;
    if (!named->builtin)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "%s is for the built-in problems, and %s is none of them", "census",
                       named->name);
    if (!exhaustive_size_check(named->builtin, given->size, error))
        return ALL_IS_WELL;
    if (!given->size.rows)
        return TL_FAIL(error, TL_BAD_INPUT, "census needs --size, such as --size 5x5");
    if (names_programs(&given->testing))
        return count_with_program(given, error);
    return require_no_program_options(&given->testing, error) ? count_with_solvers(given, error)
                                                              : ALL_IS_WELL;
}

static const char *read_shard(const char *text, void *shard) {
    int number = 0, count = 0;
    if (!text_to_pair(text, "/", &number, &count) || count == 0 || number > count)
        return _("a part and the number of parts, such as 1/8");
    // Counting from 0 or from 1 covers the same parts.
    *(shard_option *)shard = (shard_option){(uint64_t)(number % count), (uint64_t)count};
    return NULL;
}

// The general advice would name options that a census does not have.
static void require_problem_first(void *unused, command_line *line) {
    (void)unused;
    if (line->words->len && path_is_source(line->words->pdata[0]))
        refuse(line, "which problem? `tiltlab list` shows them");
}

#define AT(field) FIELD(census_options, field)

static const option_row OPTIONS[] = {
    {.finish = require_problem_first},
    {.group = VERBOSE_OPTION, AT(testing.output.verbose)},
    {.group = TESTING_OPTIONS,
     AT(testing),
     .without = "--count --time --seed --reference --spec --where --samples --generator "
                "--generator-args --validator --checker --function --input-file --output-file "
                "--grader --interactor --any-order --tolerance"},
    {.group = SIZE_OPTION, AT(size)},
    {.group = SOLVER_OPTION, AT(solvers)},
    {.group = ADD_SOLVER_OPTION, AT(added)},
    {.group = INJECT_OPTION, AT(inject)},
    {.group = FORCE_OPTION, AT(force)},
    {"by-symmetry", NULL, N_("Solve one board of each class of rotations and mirror images"),
     AT(by_symmetry)},
    {"shard", "I/N", N_("Only part I of N"), AT(shard), .read = read_shard},
    {0}};

const command census_command = {
    .name = "census",
    .arguments = N_("PROBLEM [FILE], or PROBLEM -- COMMAND..."),
    .summary = N_("Try every marble board of a size, on your program or on the solvers"),
    .details = N_(
        "A program gets every board, and a finding is shrunk, explained and saved as by `stress`. "
        "Without one the solvers are cross-checked. With --by-symmetry that is up to 8 times as "
        "fast and counts the same answers, but misses a "
        "mistake that a solver makes only on the images that are left out. --solver may be "
        "repeated; the default is all of them. A size that would take more than a day is refused, "
        "with the estimate, unless --force is given."),
    .example = "tiltlab census 13460 my.cpp --size 5x6",
    .options = OPTIONS,
    .options_size = sizeof(census_options),
    .most_files = 1,
    .run = run,
};
