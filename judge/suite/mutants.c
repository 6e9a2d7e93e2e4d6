// Makes small mutants of a problem's reference, and finds the cases that catch each.
#include "judge/suite/references.h"

#include "base/memory.h"
#include "base/random.h"
#include "runner/edited_program.h"
#include "system/clock.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/pool.h"

enum { MOST_MUTANTS = 200, PLANNED_CORES = 2 };
// A mutant has hung when it has taken this many times as long as the reference.
static const double HANG_FACTOR = 10, LEAST_HANG_SECONDS = 0.2;
static const double USUAL_SECONDS_OF_RUNS = 0.1; // Of one mutant.

typedef struct {
    enum { NOT_REACHED, NOT_JUDGED, SURVIVED, KILLED } fate;
    size_t killers[MUTANT_KILLERS], killer_count;
} mutant_outcome;

typedef struct {
    size_t place;
    double seconds; // That the unchanged source takes.
} usable_case;

typedef struct {
    const problem_model *problem;
    const test_cases *cases;
    program_request request; // The reference's, but for the path.
    tl_span source;
    GArray *usable; // Those that the unchanged source passes, shortest first.
    mutation_list changes;
    double deadline;
    mutant_outcome outcomes[MOST_MUTANTS];
} mutant_job;

// Some programs link only when optimised, such as those in C with an `inline` function.
static bool build_unchanged(mutant_job *job, program *built) {
    const language *row = language_find(job->request.language, job->request.path, &(tl_error){0});
    g_auto(tl_text) source = {0};
    if (!row || !file_read(job->request.path, &source, &(tl_error){0}))
        return false;
    if (row->quick_build_flags) {
        job->request.flags = row->quick_build_flags;
        if (program_build_edited(built, &job->request, tl_text_span(&source)))
            return true;
        program_free(built);
        job->request.flags = NULL;
    }
    return program_build_edited(built, &job->request, tl_text_span(&source));
}

static void note_usable(void *shared, size_t place, const trial *passed) {
    const mutant_job *job = shared;
    g_array_append_vals(job->usable, &(usable_case){place, passed->run.report.cpu_seconds}, 1);
}

// A failure counts only in a fresh process.
static trial try_case(program_tester *tester, const test_case *item, double usual_seconds) {
    // Most runs print the very answer, and asking a checker would cost more than the run.
    trial_manner manner = {.quick = true,
                           .cut_off = MAX(HANG_FACTOR * usual_seconds, LEAST_HANG_SECONDS),
                           .trusts_exact_output = true};
    trial run = trial_run(tester, item, manner);
    manner.quick = false;
    if (run.outcome == TRIAL_FAILED && run.was_quick) {
        trial_free(&run);
        run = trial_run(tester, item, manner);
    }
    // Out of so short a time, it may only have been waiting, or starting up.
    if (run.run.report.over == OVER_WALL ||
        (run.verdict == TIME_LIMIT && manner.cut_off < hang_seconds(tester->tested))) {
        trial_free(&run);
        manner.cut_off = MAX(manner.cut_off, hang_seconds(tester->tested));
        run = trial_run(tester, item, manner);
    }
    return run;
}

static void find_killers(const mutant_job *job, const program *mutant, mutant_outcome *outcome) {
    program_tester tester = tester_open(job->problem, mutant);
    size_t next = 0;
    bool goes_on = true, broken = false;
    for (; next < job->usable->len && goes_on && clock_seconds() < job->deadline; next++) {
        usable_case usable = g_array_index(job->usable, usable_case, next);
        g_auto(trial) run = try_case(&tester, &job->cases->items[usable.place], usable.seconds);
        if (run.outcome == TRIAL_FAILED)
            outcome->killers[outcome->killer_count++] = usable.place;
        broken = run.outcome == TRIAL_BROKEN; // A checker may choke on what a mutant prints.
        goes_on = !broken && run.verdict != TIME_LIMIT && outcome->killer_count < MUTANT_KILLERS;
    }
    if (outcome->killer_count)
        outcome->fate = KILLED;
    else if (broken || (next && next == job->usable->len))
        outcome->fate = broken ? NOT_JUDGED : SURVIVED;
    tester_close(&tester, &(tl_error){0});
}

static void try_mutant(void *shared, uint64_t number, tl_error *error) {
    mutant_job *job = shared;
    (void)error;
    g_auto(tl_text) mutated = {0};
    mutation_apply(job->source, &job->changes.items[number], &mutated);
    g_auto(program) mutant = {0};
    if (program_build_edited(&mutant, &job->request, tl_text_span(&mutated)))
        find_killers(job, &mutant, &job->outcomes[number]);
    else
        job->outcomes[number].fate = NOT_JUDGED;
}

// So that any first few are a fair sample.
static void shuffle(mutation_list *changes, uint64_t seed) {
    dice random = dice_for(seed, changes->count);
    for (size_t i = 1; i < changes->count; i++) {
        mutation *other = &changes->items[roll_below(&random, (int)i + 1)], moved = *other;
        *other = changes->items[i];
        changes->items[i] = moved;
    }
}

static int by_place(const void *first, const void *second) {
    size_t one = ((const mutation *)first)->offset, other = ((const mutation *)second)->offset;
    return (one > other) - (one < other);
}

static void sum_up(const mutant_job *job, candidate_list *candidates, mutant_report *report) {
    mutation_list *survivors = &report->survivors;
    survivors->items = tl_allocate(job->changes.count, sizeof(mutation));
    for (size_t i = 0; i < job->changes.count; i++) {
        const mutant_outcome *outcome = &job->outcomes[i];
        for (size_t j = 0; j < outcome->killer_count; j++)
            numbers_add(candidates->items[outcome->killers[j]].catches, first_edge(candidates));
        candidates->mutant_count += outcome->fate == KILLED;
        report->not_reached += outcome->fate == NOT_REACHED;
        if (outcome->fate == SURVIVED)
            survivors->items[survivors->count++] = job->changes.items[i];
    }
    qsort(survivors->items, survivors->count, sizeof(mutation), by_place);
    report->tried = candidates->mutant_count + survivors->count;
    report->cases = job->usable->len;
}

// False if the reference is of no use for it.
static bool try_mutants(mutant_job *job, const program *unchanged, const suite_recipe *recipe,
                        mutant_report *report) {
    job->source = tl_text_span(&unchanged->source); // Now in UTF-8.
    job->changes = mutations_of(job->source, unchanged->language->syntax);
    shuffle(&job->changes, recipe->seed);
    job->changes.count = MIN(job->changes.count, MOST_MUTANTS);
    if (job->changes.count == 0)
        return true;
    // Built and confined as its mutants are, it shows on which cases a failure is a change's doing.
    bool in_time = reference_run_all(
        (reference_runs){job->problem, unchanged, job->cases, true, note_usable, job}, recipe);
    if (in_time && job->usable->len == 0)
        return false;
    double affordable =
        1 + PLANNED_CORES * planned_seconds(recipe, SECONDS_FOR_MUTANTS) /
                (unchanged->language->typical_build_seconds + USUAL_SECONDS_OF_RUNS);
    search_budget budget = {(uint64_t)MIN(affordable, (double)job->changes.count),
                            guard_seconds(recipe, SECONDS_FOR_MUTANTS), recipe->jobs};
    job->deadline = clock_seconds() + budget.seconds;
    pool_each(budget, try_mutant, job, NULL);
    report->ran_out_of_time = !in_time || clock_seconds() >= job->deadline;
    return true;
}

void mutants_add_targets(suite_builder *state, const suite_recipe *recipe) {
    const problem_model *problem = state->context.problem;
    mutant_report *report = &state->suite->mutants;
    const string_list *references = &problem->programs[ROLE_REFERENCE];
    interrupt_hold(); // Until every thread has removed its scratch folder.
    for (size_t i = 0; i < references->count && !report->reference && !interrupted(); i++) {
        const char *path = references->items[i];
        g_autoptr(GArray) usable = g_array_new(false, false, sizeof(usable_case));
        mutant_job job = {problem, &state->cases, reference_request(problem, path),
                          .usable = usable};
        // A copy is built, so the reference's own folder has to be named for its headers.
        g_auto(string_list) includes = {0};
        list_adopt(&includes, path_folder(path));
        list_add_all(&includes, job.request.include_folders);
        job.request.include_folders = includes.items;
        job.request.is_one_of_many = true;
        job.request.confined.landlock_version = recipe->landlock_version;
        g_auto(program) unchanged = {0};
        if (build_unchanged(&job, &unchanged) && try_mutants(&job, &unchanged, recipe, report)) {
            report->reference = path;
            sum_up(&job, &state->candidates, report);
        }
        free(job.changes.items);
    }
    interrupt_release();
}
