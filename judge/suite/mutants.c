#include "judge/suite/mutants.h"

#include "base/memory.h"
#include "base/random.h"
#include "judge/trial/trial.h"
#include "system/clock.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/workers.h"

#include <math.h>
#include <stdatomic.h>

enum { MOST_MUTANTS = 200, REFERENCE_MEGABYTES = 1024 };
// A mutant has hung when it has taken this many times as long as the reference.
static const double HANG_FACTOR = 10, LEAST_HANG_SECONDS = 0.2;
// A case that takes the reference longer would use up the time on a few mutants.
static const double SLOWEST_USEFUL_SECONDS = 1;

typedef struct {
    enum { NOT_REACHED, NOT_JUDGED, SURVIVED, KILLED } fate;
    number_list killers;
} mutant_outcome;

typedef struct {
    const problem_model *problem;
    const test_cases *cases;
    program_request request; // The reference's, but for the path.
    string_list includes;
    tl_text source;

    number_list usable; // The cases that the unchanged source passes, shortest first,
    double *seconds;    // and by case, how long it takes.
    size_t cases_not_reached;

    mutation_list changes;
    mutant_outcome *outcomes;
    const search_budget *budget;
    double deadline;
    atomic_size_t next;
} mutant_lab;

// A copy is built, so the reference's own folder has to be named for its headers.
static void prepare_request(mutant_lab *lab, const char *path, int landlock_version) {
    program_request *request = &lab->request;
    *request = problem_request(lab->problem, path);
    list_adopt(&lab->includes, path_folder(path));
    list_add_all(&lab->includes, request->include_folders);
    request->include_folders = lab->includes.items;
    if (request->megabytes < REFERENCE_MEGABYTES)
        request->megabytes = REFERENCE_MEGABYTES;
    request->is_one_of_many = true;
    request->confined.landlock_version = landlock_version;
}

// False if it does not compile, or cannot be built at all. Always call program_free.
static bool build_copy(const mutant_lab *lab, tl_span source, program *built) {
    tl_error ignored = {0};
    char *scratch = scratch_make(NULL, &ignored);
    g_autofree char *path =
        string_format("%s/%s", scratch ? scratch : "", path_last_part(lab->request.path));
    program_request request = lab->request;
    request.path = path;
    *built = (program){0};
    bool made = scratch && file_write(path, source, &ignored) &&
                program_build(built, &request, &ignored) && built->built;
    built->request.path = lab->request.path;
    scratch_remove(scratch);
    return made;
}

// Some programs link only when optimised, such as those in C with an `inline` function.
static bool build_unchanged(mutant_lab *lab, program *built) {
    const language *row = language_find(lab->request.language, lab->request.path, &(tl_error){0});
    if (row && row->has_sanitizers) {
        lab->request.flags = "-O0";
        if (build_copy(lab, tl_text_span(&lab->source), built))
            return true;
        program_free(built);
        lab->request.flags = NULL;
    }
    return row && build_copy(lab, tl_text_span(&lab->source), built);
}

static bool time_is_up(const mutant_lab *lab) {
    return interrupted() || clock_seconds() > lab->deadline;
}

// Built and confined as its mutants are, it shows on which cases a failure is the change's doing.
static void find_usable_cases(mutant_lab *lab, const program *unchanged) {
    program_tester tester;
    tester_open(&tester, lab->problem, unchanged);
    g_autofree size_t *order = test_cases_by_size(lab->cases);
    size_t next = 0;
    for (; next < lab->cases->count && !time_is_up(lab); next++) {
        g_auto(trial) run =
            trial_run(&tester, &lab->cases->items[order[next]],
                      (trial_manner){.quick = true, .cut_off = SLOWEST_USEFUL_SECONDS});
        if (run.outcome == TRIAL_PASSED)
            numbers_add(&lab->usable, order[next]);
        lab->seconds[order[next]] = run.run.report.cpu_seconds;
    }
    lab->cases_not_reached = lab->cases->count - next;
    tester_close(&tester, &(tl_error){0});
}

// Most runs print the very answer, and asking a checker would cost more than the run.
static bool prints_the_answer(program_tester *tester, const test_case *item, double patience) {
    run_order order = {.input = tl_text_span(&item->input), .limits = tester->tested->limits};
    order.limits.cpu_seconds = patience;
    run_outcome outcome = {0};
    bool same = executor_run_quick(&tester->runs, &order, &outcome) &&
                verdict_of_run(&outcome) == PASSED &&
                tl_span_equal(tl_text_span(&outcome.output), tl_text_span(&item->expected));
    outcome_free(&outcome);
    test_case_release(item);
    return same;
}

// A failure counts only in a fresh process.
static trial try_case(const mutant_lab *lab, program_tester *tester, size_t place) {
    const test_case *item = &lab->cases->items[place];
    double patience = fmax(HANG_FACTOR * lab->seconds[place], LEAST_HANG_SECONDS);
    if (prints_the_answer(tester, item, patience))
        return (trial){.outcome = TRIAL_PASSED};
    trial run = trial_run(tester, item, (trial_manner){.cut_off = patience});
    // Out of so short a time, it may only have been waiting, or starting up.
    bool is_in_doubt = run.run.report.over == OVER_WALL ||
                       (run.verdict == TIME_LIMIT && patience < hang_seconds(tester->tested));
    if (is_in_doubt) {
        trial_free(&run);
        patience = fmax(patience, hang_seconds(tester->tested));
        run = trial_run(tester, item, (trial_manner){.cut_off = patience});
    }
    return run;
}

static void find_killers(const mutant_lab *lab, const program *mutant, mutant_outcome *outcome) {
    program_tester tester;
    tester_open(&tester, lab->problem, mutant);
    size_t next = 0;
    bool goes_on = true, broken = false;
    for (; next < lab->usable.count && goes_on && !time_is_up(lab); next++) {
        size_t place = (size_t)lab->usable.items[next];
        g_auto(trial) run = try_case(lab, &tester, place);
        if (run.outcome == TRIAL_FAILED)
            numbers_add(&outcome->killers, place);
        broken = run.outcome == TRIAL_BROKEN; // A checker may choke on what a mutant prints.
        goes_on = !broken && run.verdict != TIME_LIMIT && outcome->killers.count < MUTANT_KILLERS;
    }
    if (outcome->killers.count)
        outcome->fate = KILLED;
    else if (broken || (next && next == lab->usable.count))
        outcome->fate = broken ? NOT_JUDGED : SURVIVED;
    tester_close(&tester, &(tl_error){0});
}

static void work(void *shared) {
    mutant_lab *lab = shared;
    g_auto(tl_text) mutated = {0};
    for (size_t i = lab->next++; i < lab->changes.count && !time_is_up(lab); i = lab->next++) {
        mutation_apply(tl_text_span(&lab->source), &lab->changes.items[i], &mutated);
        program mutant;
        if (build_copy(lab, tl_text_span(&mutated), &mutant))
            find_killers(lab, &mutant, &lab->outcomes[i]);
        else
            lab->outcomes[i].fate = NOT_JUDGED;
        program_free(&mutant);
        budget_report(lab->budget, i + 1);
    }
}

// So that any first few are a fair sample.
static void shuffle(mutation_list *changes, uint64_t seed) {
    dice random = dice_for(seed, changes->count);
    for (size_t i = 1; i < changes->count; i++) {
        mutation *other = &changes->items[roll_below(&random, (int)i + 1)], moved = *other;
        *other = changes->items[i];
        changes->items[i] = moved;
    }
    if (changes->count > MOST_MUTANTS)
        changes->count = MOST_MUTANTS;
}

static int by_place(const void *first, const void *second) {
    size_t one = ((const mutation *)first)->offset, other = ((const mutation *)second)->offset;
    return (one > other) - (one < other);
}

static void sum_up(const mutant_lab *lab, candidate_pool *pool, mutant_report *report) {
    mutation_list *survivors = &report->survivors;
    survivors->items = tl_allocate(lab->changes.count, sizeof(mutation));
    for (size_t i = 0; i < lab->changes.count; i++) {
        const mutant_outcome *outcome = &lab->outcomes[i];
        for (size_t j = 0; j < outcome->killers.count; j++)
            numbers_add(&pool->items[outcome->killers.items[j]].catches, first_edge(pool));
        pool->mutant_count += outcome->fate == KILLED;
        report->not_reached += outcome->fate == NOT_REACHED;
        if (outcome->fate == SURVIVED)
            survivors->items[survivors->count++] = lab->changes.items[i];
        free(outcome->killers.items);
    }
    qsort(survivors->items, survivors->count, sizeof(mutation), by_place);
    report->tried = pool->mutant_count + survivors->count;
    report->cases = lab->usable.count;
    report->ran_out_of_time = report->not_reached || lab->cases_not_reached;
}

// False if the reference is of no use for it.
static bool mutate_reference(mutant_lab *lab, const suite_recipe *recipe, candidate_pool *pool,
                             mutant_report *report) {
    program unchanged = {0};
    if (file_read(lab->request.path, &lab->source, &(tl_error){0}) &&
        build_unchanged(lab, &unchanged)) {
        text_set(&lab->source, tl_text_span(&unchanged.source)); // Now in UTF-8.
        lab->changes = mutations_of(tl_text_span(&lab->source), g_str_has_prefix(unchanged.language->name, "py") ? &PYTHON_SYNTAX : &C_SYNTAX);
        shuffle(&lab->changes, recipe->seed);
        lab->deadline = clock_seconds() + recipe->mutating.seconds / 2;
        if (lab->changes.count)
            find_usable_cases(lab, &unchanged);
    }
    bool is_of_use =
        unchanged.built && (lab->usable.count || !lab->changes.count || time_is_up(lab));
    program_free(&unchanged);
    if (!is_of_use)
        return false;
    lab->outcomes = tl_allocate(lab->changes.count, sizeof *lab->outcomes);
    lab->deadline = clock_seconds() + recipe->mutating.seconds;
    workers_run(recipe->mutating.jobs, work, lab);
    sum_up(lab, pool, report);
    return true;
}

void mutants_add_targets(candidate_pool *pool, const test_cases *cases, const suite_recipe *recipe,
                         mutant_report *report) {
    const string_list *references = &pool->problem->references;
    interrupt_hold(); // Until every thread has removed its scratch folder.
    for (size_t i = 0; i < references->count && !report->reference && !interrupted(); i++) {
        mutant_lab lab = {.problem = pool->problem,
                          .cases = cases,
                          .seconds = tl_allocate(cases->count, sizeof(double)),
                          .budget = &recipe->mutating};
        prepare_request(&lab, references->items[i], recipe->landlock_version);
        if (mutate_reference(&lab, recipe, pool, report))
            report->reference = references->items[i];
        free(lab.outcomes);
        free(lab.changes.items);
        free(lab.seconds);
        free(lab.usable.items);
        tl_text_free(&lab.source);
        list_free(&lab.includes);
    }
    interrupt_release();
}
