// tiltlab census
#include "fuzz/census.h"
#include "base/memory.h"
#include "base/translation.h"
#include "cli/commands/commands.h"
#include "cli/options/requests.h"
#include "cli/output/disputes.h"
#include "cli/output/stories.h"
#include "cli/output/table.h"
#include "system/files.h"

#include <math.h>
#include <string.h>

static const double WORTH_A_WARNING = 10, DAY = 86400;

static void print(const json_object *result) {
    uint64_t disagreements = (uint64_t)json_number(result, KEY_DISAGREEMENTS);
    printf(_("census %s, %s: %s boards in %.2f s through "), json_string(result, KEY_PROBLEM),
           json_string(result, KEY_SIZE), grouped((uint64_t)json_number(result, KEY_BOARDS)).digits,
           json_number(result, KEY_SECONDS));
    print_names(json_member(result, KEY_SOLVERS));
    if (disagreements)
        printf(P_(": %s%s disagreement%s", ": %s%s disagreements%s", disagreements), colour(BAD),
               grouped(disagreements).digits, colour(PLAIN));
    else if (json_length(json_member(result, KEY_SOLVERS)) > 1)
        printf("%s%s%s", colour(GOOD), _(": all agree"), colour(PLAIN));
    else
        fputs(_(" alone, so nothing was compared"), stdout);
    if (json_object_get_boolean(json_member(result, KEY_BY_SYMMETRY)))
        printf(_("\nBy symmetry: only %s were solved, one from each class of rotations and mirror "
                 "images."),
               grouped((uint64_t)json_number(result, KEY_CLASSES)).digits);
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
        print_block(title, (tl_span){deepest, strlen(deepest)});
    print_solver_finding(result);
}

static bool choose_solvers(const options *given, solver_list *solvers, tl_error *error) {
    *solvers = given->solvers.count ? (solver_list){0} : solvers_fit(given->builtin);
    for (size_t i = 0; i < given->solvers.count; i++)
        solvers_add(solvers, solver_find(given->builtin, given->solvers.items[i], error));
    if (given->inject)
        solvers_add(solvers, fault_find(given->builtin, given->inject, error));
    return error->kind == TL_NO_ERROR;
}

static bool is_feasible(const options *given, const census_job *job, tl_error *error) {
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
    if (job->shard_count > 1) {
        g_autofree char *shard = string_format(
            "%d/%d", (int)(job->shard ? job->shard : job->shard_count), (int)job->shard_count);
        json_put_string(result, KEY_SHARD, shard);
    }
    json_put_count(result, KEY_BOARDS, outcome->cases);
    json_put_bool(result, KEY_BY_SYMMETRY, job->by_symmetry);
    if (job->by_symmetry)
        json_put_count(result, KEY_CLASSES, outcome->solved);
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
        add_missing_stories(result);
    }
    return result;
}

static int take_census(const options *given, const census_job *job, tl_error *error) {
    census_result outcome;
    progress_start(C_("progress", "boards"));
    census_run(job, &outcome);
    progress_end();
    g_autofree char *size = string_format("%dx%d", job->size.rows, job->size.columns);
    json_object *result = describe(job, &outcome, size);
    g_autofree char *label =
        string_format("%s%s%s%s", size, job->by_symmetry ? "-by-symmetry" : "",
                      job->shard_count > 1 ? "-" : "", json_string(result, KEY_SHARD));
    record_solver_finding(given, &job->solvers, &outcome.finding, result, error);
    publish(given, result, label, print, error);
    census_result_free(&outcome);
    return outcome.disagreements ? A_FINDING : ALL_IS_WELL;
}

static int run(const options *given, tl_error *error) {
    census_job job = {.builtin = given->builtin,
                      .size = given->size,
                      .by_symmetry = given->by_symmetry,
                      .shard = given->shard,
                      .shard_count = given->shard_count,
                      .budget = budget_of(given, 0)};
    if (!exhaustive_size_check(given->builtin, job.size, error))
        return ALL_IS_WELL;
    if (!given->size.rows)
        return TL_FAIL(error, TL_BAD_INPUT, "census needs --size, such as --size 5x5");
    int status = ALL_IS_WELL;
    if (choose_solvers(given, &job.solvers, error) && is_feasible(given, &job, error) &&
        folder_make(out_folder(given), error))
        status = take_census(given, &job, error);
    solvers_free(&job.solvers);
    return status;
}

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
    .option_names = " size by-symmetry solver shard jobs inject force out json ",
    .run = run,
};
