#include "cli/options/groups.h"

#include "fuzz/catalogue.h"
#include "system/workers.h"

#include <math.h>

enum { MOST_JOBS = 256 };

const char *read_seconds(const char *text, void *seconds) {
    char *end = NULL;
    double value = *(double *)seconds = strtod(text, &end);
    return !*end && value > 0 && value <= 1e7 ? NULL
                                              : _("a number of seconds above 0, up to 10000000");
}

static const char *read_count(const char *text, void *field) {
    uint64_t *count = field;
    return text_to_count(text, count) && *count > 0 && *count <= 1000000000000000
               ? NULL
               : _("a whole number from 1 to 1000000000000000");
}

static const char *read_seed(const char *text, void *field) {
    seed_option *seed = field;
    seed->is_given = text_to_count(text, &seed->value);
    return seed->is_given ? NULL : _("a whole number from 0 to 18446744073709551615");
}

static void choose_jobs(void *jobs, command_line *line) {
    (void)line;
    if (*(int *)jobs == 0)
        *(int *)jobs = workers_available();
}

const option_row BUDGET_OPTIONS[] = {
    {"count", "N", N_("How many cases"), FIELD(budget_options, count), .read = read_count},
    {"time", "SECONDS", N_("How long to go on"), FIELD(budget_options, seconds),
     .read = read_seconds},
    {"seed", "S", N_("Repeat a run (default: a new seed, which is printed)"),
     FIELD(budget_options, seed), .read = read_seed},
    {"jobs", "J", N_("How many cores to use (default: all)"), FIELD(budget_options, jobs),
     .most = MOST_JOBS},
    {.finish = choose_jobs, FIELD(budget_options, jobs)},
    {0}};

uint64_t choose_seed(const budget_options *given) {
    if (given->seed.is_given)
        return given->seed.value;
    uint32_t seed = g_random_int();
    say("seed %u", seed);
    return seed;
}

search_budget budget_of(const budget_options *given, double default_seconds) {
    double seconds = given->count ? INFINITY : default_seconds;
    return (search_budget){given->count ? given->count : UINT64_MAX,
                           given->seconds > 0 ? given->seconds : seconds, given->jobs,
                           progress_count};
}

const option_row OUTPUT_OPTIONS[] = {
    {"out", "DIR", N_("The folder to write to"), FIELD(output_options, out)},
    {"json", NULL, N_("Print one JSON object in place of the text"), FIELD(output_options, json)},
    {0}};

const option_row FORCE_OPTION[] = {
    {"force", NULL, N_("Go ahead where it would otherwise refuse"), .kind = FLAG_FIELD}, {0}};

const option_row AFRESH_OPTION[] = {
    {"afresh", NULL, N_("Run everything again, also what has not changed since the last run"),
     .kind = FLAG_FIELD},
    {0}};

const option_row VERBOSE_OPTION[] = {
    {"verbose", NULL, N_("Show all that is known of a program's failure, and not one screen of it"),
     .kind = FLAG_FIELD},
    {0}};

const option_row SUITE_OPTION[] = {
    {"suite", "DIR",
     N_("A folder, zip, package or cph .prob file of cases (default: a fresh suite)"),
     .kind = TEXT_FIELD},
    {0}};

static void print_solver_names(solver_list list) {
    for (size_t i = 0; i < list.count; i++)
        puts(list.solvers[i]->name);
    solvers_free(&list);
}

static void complete_fault(const builtin_problem *builtin) {
    print_solver_names(faults_fit(builtin));
}

static void complete_solver(const builtin_problem *builtin) {
    print_solver_names(solvers_fit(builtin));
}

const option_row INJECT_OPTION[] = {
    {"inject", "FAULT", N_("Add a deliberately wrong solver; see `tiltlab list PROBLEM`"),
     .kind = TEXT_FIELD, .complete = complete_fault},
    {0}};

const option_row SOLVER_OPTION[] = {{"solver", "NAME",
                                     N_("Which solver; see `tiltlab list PROBLEM`"),
                                     .kind = LIST_FIELD, .complete = complete_solver},
                                    {0}};

const option_row ADD_SOLVER_OPTION[] = {
    {"add-solver", "FILE", N_("Add the solver in this C or C++ source; may be repeated"),
     .kind = LIST_FIELD},
    {0}};

static const char *read_size(const char *text, void *field) {
    tl_size *size = field;
    return text_to_pair(text, "xX", &size->rows, &size->columns) && size->rows && size->columns
               ? NULL
               : _("rows and columns, such as 10x10");
}

const option_row SIZE_OPTION[] = {
    {"size", "RxC", N_("Rows by columns (for 6118, vertices by edges)"), .read = read_size}, {0}};
