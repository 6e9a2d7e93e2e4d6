// tiltlab census
#include "fuzz/census.h"
#include "cli/options/problem.h"
#include "cli/output/solver_findings.h"
#include "cli/output/table.h"
#include "system/files.h"

#include <math.h>

static const double WORTH_A_WARNING = 10, DAY = 86400;

typedef struct {
    uint64_t number, count; // The first counts from 0. Both are zero when not given.
} shard_option;

typedef struct {
    const builtin_problem *builtin;
    budget_options budget;
    output_options output;
    tl_size size;
    shard_option shard;
    string_list solvers, added;
    const char *inject;
    bool by_symmetry, force;
} census_options;

static void print(const json_object *result) {
    uint64_t disagreements = json_count(result, KEY_DISAGREEMENTS);
    printf(_("census %s, %s: %s boards in %.2f s through "), json_string(result, KEY_PROBLEM),
           json_string(result, KEY_SIZE), json_grouped(result, KEY_BOARDS).digits,
           json_number(result, KEY_SECONDS));
    g_autofree char *solvers = solvers_in(result);
    fputs(solvers, stdout);
    if (json_is_true(result, KEY_UNFINISHED)) {
        puts(_(": stopped before the end"));
        print_solver_finding(result);
        return;
    }
    if (disagreements)
        printf(P_(": %s%s disagreement%s", ": %s%s disagreements%s", disagreements), colour(BAD),
               grouped(disagreements).digits, colour(PLAIN));
    else if (json_length(json_member(result, KEY_SOLVERS)) > 1)
        printf("%s%s%s", colour(GOOD), _(": all agree"), colour(PLAIN));
    else
        fputs(_(" alone, so nothing was compared"), stdout);
    if (json_is_true(result, KEY_BY_SYMMETRY))
        printf(_("\nBy symmetry: only %s were solved, one from each class of rotations and mirror "
                 "images."),
               json_grouped(result, KEY_CLASSES).digits);
    table grid = {.alignment = "rr"};
    table_add_row(&grid, _("answer|boards"));
    for (const struct lh_entry *entry =
             lh_table_head(json_object_get_object(json_member(result, KEY_ANSWERS)));
         entry; entry = lh_entry_next(entry)) {
        table_add(&grid, "%s", (const char *)lh_entry_k(entry));
        table_add(&grid, "%s", grouped(json_object_get_uint64(lh_entry_v(entry))).digits);
    }
    puts("\n");
    table_print(&grid, "");
    const char *deepest = json_string(result, KEY_DEEPEST);
    g_autofree char *title =
        string_format(_("A board with the greatest answer, %.0f"), json_number(result, KEY_DEPTH));
    if (*deepest)
        print_block(stdout, title, string_span(deepest));
    print_solver_finding(result);
}

// Those that --solver names, and whatever the other options add.
static bool narrow_solvers(const census_options *given, solver_list *solvers, tl_error *error) {
    if (given->solvers.count == 0)
        return true;
    g_auto(solver_list) all = *solvers;
    *solvers = (solver_list){0};
    for (size_t i = 0; i < given->solvers.count; i++)
        solvers_add(solvers, solver_find(given->builtin, given->solvers.items[i], error));
    for (size_t i = 0; i < all.count; i++)
        if (solver_is_added(all.solvers[i]) && !list_holds(&given->solvers, all.solvers[i]->name))
            solvers_add(solvers, all.solvers[i]);
    if (given->inject)
        solvers_add(solvers, fault_find(given->builtin, given->inject, error));
    // The first is the one that is believed.
    for (size_t i = 1;
         error->kind == TL_NO_ERROR && i < solvers->count && as_guarded(solvers->solvers[0]); i++) {
        const tl_solver *first = solvers->solvers[0];
        solvers->solvers[0] = solvers->solvers[i];
        solvers->solvers[i] = first;
    }
    return error->kind == TL_NO_ERROR;
}

static bool is_feasible(const census_options *given, const census_job *job, tl_error *error) {
    const exhaustive_tools *tools = given->builtin->lab->exhaustive;
    double seconds = census_estimate(job),
           boards = tools->case_count(job->size) / (double)job->shard_count;
    bool countable = tools->group_bits(job->size) <= CENSUS_MOST_GROUP_BITS;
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

static json_object *describe(const census_job *job, const census_result *outcome,
                             const char *size) {
    json_object *result = json_result("census", job->builtin->problem->id);
    json_put_string(result, KEY_SIZE, size);
    if (job->shard_count > 1)
        json_put_format(result, KEY_SHARD, "%d/%d",
                        (int)(job->shard ? job->shard : job->shard_count), (int)job->shard_count);
    json_put_count(result, KEY_BOARDS, outcome->cases);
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

static int take_census(const solver_run *compared, const census_job *job, tl_error *error) {
    census_result outcome;
    progress_start(C_("progress", "boards"));
    census_run(job, &outcome);
    progress_end();
    g_autofree char *size = string_format("%dx%d", job->size.rows, job->size.columns);
    json_object *result = describe(job, &outcome, size);
    g_autofree char *label =
        string_format("%s%s%s%s", size, job->by_symmetry ? "-by-symmetry" : "",
                      job->shard_count > 1 ? "-" : "", json_string(result, KEY_SHARD));
    record_solver_finding(compared, &outcome.finding, result, error);
    publish(compared->output, result, label, print, error);
    census_result_free(&outcome);
    return outcome.disagreements ? A_FINDING : ALL_IS_WELL;
}

static int run(void *options, tl_error *error) {
    const census_options *given = options;
    if (!exhaustive_size_check(given->builtin, given->size, error))
        return ALL_IS_WELL;
    if (!given->size.rows)
        return TL_FAIL(error, TL_BAD_INPUT, "census needs --size, such as --size 5x5");
    g_auto(solver_run) compared = {&given->output, given->builtin, given->inject, &given->added};
    if (!solver_run_open(&compared, "census", error) ||
        !narrow_solvers(given, &compared.solvers, error))
        return solver_run_status(&compared);
    census_job job = {.builtin = given->builtin,
                      .solvers = compared.solvers,
                      .size = given->size,
                      .by_symmetry = given->by_symmetry,
                      .shard = given->shard.number,
                      .shard_count = MAX(given->shard.count, 1),
                      .budget = budget_of(&given->budget, 0)};
    if (!is_feasible(given, &job, error) || !folder_make(out_folder(&given->output), error))
        return ALL_IS_WELL;
    return take_census(&compared, &job, error);
}

static const char *read_shard(const char *text, void *shard) {
    int number = 0, count = 0;
    if (!text_to_pair(text, "/", &number, &count) || count == 0 || number > count)
        return _("a part and the number of parts, such as 1/8");
    // Counting from 0 or from 1 covers the same parts.
    *(shard_option *)shard = (shard_option){(uint64_t)(number % count), (uint64_t)count};
    return NULL;
}

#define AT(field) FIELD(census_options, field)

static const option_row OPTIONS[] = {
    {.finish = take_builtin, AT(builtin)},
    {.group = BUDGET_OPTIONS, AT(budget), .without = "--count --time --seed"},
    {.group = OUTPUT_OPTIONS, AT(output)},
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
    .arguments = "PROBLEM",
    .summary = N_("Cross-check solvers on every marble board of a size"),
    .details = N_(
        "With --by-symmetry it is up to 8 times as fast and counts the same answers, but misses a "
        "mistake that a solver makes only on the images that are left out. --solver may be "
        "repeated; the default is all of them. A size that would take more than a day is refused, "
        "with the estimate, unless --force is given."),
    .example = "tiltlab census 15653 --size 5x6",
    .options = OPTIONS,
    .options_size = sizeof(census_options),
    .run = run,
};
