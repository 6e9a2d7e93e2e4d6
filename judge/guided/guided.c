#include "judge/guided/guided.h"

#include "base/translation.h"
#include "judge/guided/worker.h"
#include "runner/source/literals.h"
#include "runner/watching/fuzzer_link.h"
#include "system/clock.h"
#include "system/files.h"
#include "system/folders/walk.h"
#include "system/interrupt.h"

#include <math.h>
#include <string.h>

// The opening gets a tenth of the budget, within these bounds.
enum { PARTS_OF_THE_BUDGET = 10, LEAST_CASES_OF_OPENING = 20 };
static const double MOST_SECONDS_OF_OPENING = 1;

static bool serve_mutation(guided_worker *self, fuzzer_exchange *exchange) {
    entry_mutation how = {.parent = {exchange->entry, exchange->entry_length},
                          .partner = {exchange->partner, exchange->partner_length},
                          .words = &self->shared->literals,
                          .seed = exchange->seed};
    if (!guided_propose(self, how))
        return false;
    memcpy(exchange->entry, self->entry.data, self->entry.length);
    exchange->entry_length = (uint32_t)self->entry.length;
    return true;
}

// An entry that was not just proposed is from the corpus, or from another thread.
static bool serve_test(guided_worker *self, fuzzer_exchange *exchange) {
    problem_context *context = &self->plain.context;
    tl_span entry = {exchange->entry, exchange->entry_length};
    memset(exchange->counters, 0, sizeof exchange->counters);
    work_outcome outcome = entry.length ? WORK_DONE : WORK_REJECTED;
    if (entry.length && !tl_span_equal(entry, tl_text_span(&self->entry))) {
        outcome = context->problem->source->read_entry(context, entry, &self->item);
        bool is_known = outcome == WORK_DONE && guided_has_seen(self->shared, &self->item);
        self->origin = is_known ? CASE_WAS_COUNTED : CASE_IS_STORED;
        text_set(&self->entry, entry);
    }
    if (outcome == WORK_DONE)
        guided_examine(self, exchange->counters);
    tl_text_truncate(&self->entry, 0);
    return outcome != WORK_BROKEN;
}

// It stops only at libFuzzer's next request, by when the last entry has been saved.
static void serve(guided_worker *self, fuzzer_link *engine) {
    while (fuzzer_link_await(engine, &self->plain.context.error) &&
           !pool_is_called_off(&self->shared->pool) &&
           (engine->exchange->request == FUZZER_MUTATE ? serve_mutation(self, engine->exchange)
                                                       : serve_test(self, engine->exchange)))
        fuzzer_link_answer(engine);
}

static void work(pool_worker *worker, void *context) {
    guided_state *shared = context;
    const stress_job *job = shared->job;
    guided_worker self = {.shared = shared,
                          .worker = worker,
                          .plain = tester_open(job->problem, shared->tested),
                          .random = dice_for(job->seed, (uint64_t)worker->number),
                          .began = clock_seconds()};
    self.variation = (uint32_t)roll_bits(&self.random);
    self.plain.context.deadline = shared->pool.deadline;
    if (shared->counting.built.built)
        self.counting = tester_open(job->problem, &shared->counting.built);
    fuzzer_link engine;
    if (fuzzer_link_open(&engine, shared->corpus, roll_bits(&self.random),
                         &self.plain.context.error))
        serve(&self, &engine);
    fuzzer_link_close(&engine);
    if (self.counting.tested)
        tester_close(&self.counting, &(tl_error){0});
    tl_error error = {0};
    tester_close(&self.plain, &error);
    pool_fail(&shared->pool, &error);
    case_change_free(&self.change);
    coverage_free(&self.counted);
    tl_text_free(&self.entry);
    test_case_free(&self.item);
}

static guidance build_counting_program(guided_state *shared) {
    const problem_model *problem = shared->job->problem;
    if (counting_rebuild(&shared->counting, shared->tested, COUNT_AS_WRITTEN, &(tl_error){0}))
        return BY_OWN_COVERAGE;
    for (size_t i = 0; i < problem->programs[ROLE_REFERENCE].count; i++) {
        program_request request =
            problem_request(problem, problem->programs[ROLE_REFERENCE].items[i]);
        counting_free(&shared->counting);
        if (counting_build(&shared->counting, &request, COUNT_AS_WRITTEN, &(tl_error){0}))
            return BY_REFERENCE;
    }
    return BY_FEATURES;
}

static void explain_guidance(const guided_state *shared, guidance built, guided_result *learnt) {
    const char *cause = _("Only source files in C, C++ and Python can count their own edges");
    if (built == BY_OWN_COVERAGE && learnt->source == BY_OWN_COVERAGE)
        return;
    if (built == BY_OWN_COVERAGE)
        cause = _("With its edges counted the program was too slow, or did not work");
    else if (coverage_is_possible(&shared->tested->request))
        cause = _("The program could not be built to count its edges");
    list_adopt(
        &learnt->notes,
        string_format(learnt->source == BY_REFERENCE
                          ? _("%s, so the search was guided by the reference's coverage and "
                              "the problem's features alone.")
                          : _("%s, so the search was guided by the problem's features alone."),
                      cause));
}

static void conclude(guided_state *shared, bool ran) {
    guided_result *learnt = shared->learnt;
    guidance built = learnt->source;
    learnt->source = shared->counts ? built : BY_FEATURES;
    learnt->edges = shared->reached.edges.count;
    learnt->features = shared->known.numbers.count;
    explain_guidance(shared, built, learnt);
    if (shared->refused_entries)
        list_adopt(&learnt->notes,
                   string_format(_("Files that are no legal case, or too large for a corpus, were "
                                   "not merged: %llu."),
                                 (unsigned long long)shared->refused_entries));
    if (learnt->source != BY_OWN_COVERAGE || failure_exists(&shared->result->found) ||
        shared->only_merges || !ran)
        return;
    if (shared->job->announce)
        shared->job->announce(_("listing the lines that no case reached"));
    learnt->knows_lines = reach_missed_lines(&shared->reached, &shared->counting,
                                             &shared->tested->request, &learnt->missed);
}

// With neither a generator nor a validator no case can be added to the fixed ones.
static bool can_make_cases(const problem_model *problem) {
    return problem->generates || (problem->validates && problem->fixed_count);
}

static search_budget opening_of(const stress_job *job) {
    search_budget opening = job->budget;
    opening.count =
        MIN(MAX(opening.count / PARTS_OF_THE_BUDGET, LEAST_CASES_OF_OPENING), opening.count);
    if (isfinite(opening.seconds))
        opening.seconds =
            fmin(opening.seconds / (double)PARTS_OF_THE_BUDGET, MOST_SECONDS_OF_OPENING);
    return can_make_cases(job->problem) ? opening : job->budget;
}

static bool goes_on(const stress_job *job, const search_result *result) {
    return !failure_exists(&result->found) && result->seconds < job->budget.seconds &&
           result->tally.cases + result->tally.skipped < job->budget.count &&
           can_make_cases(job->problem);
}

static bool search(void *own, const search_job *blind, search_result *result, tl_error *error) {
    guided_state *shared = own;
    const stress_job *job = shared->job;
    if (!shared->only_merges && !goes_on(job, result))
        return true;
    g_autoptr(scratch_folder) scratch = scratch_make(NULL, error);
    if (!scratch)
        return false;
    case_counts met = search_cases_before(blind, result->next);
    shared->corpus = shared->corpus ? shared->corpus : scratch;
    shared->fixed_in_opening = met.fixed;
    shared->next_draw = met.generated;
    shared->patience = search_patience(result, shared->tested);
    if (job->announce)
        job->announce(_("building it to count its edges"));
    shared->learnt->began = true;
    shared->learnt->source = build_counting_program(shared);
    shared->counts = shared->learnt->source != BY_FEATURES;
    source_literals(tl_text_span(&shared->tested->source), &shared->literals);
    double start = clock_seconds();
    shared->pool =
        (worker_pool){.budget = job->budget, .next = result->tally.cases + result->tally.skipped};
    shared->pool.budget.seconds -= result->seconds;
    bool ran = pool_run(&shared->pool, work, shared, error) && !interrupted();
    result->seconds += clock_seconds() - start;
    conclude(shared, ran);
    return ran && !interrupted();
}

bool guided_run(const stress_job *job, const guided_options *options, const program *tested,
                stress_result *result, guided_result *learnt, tl_error *error) {
    if (!fuzzer_link_is_installed(error))
        return false;
    guided_state shared = {.job = job,
                           .tested = tested,
                           .corpus = options->corpus,
                           .only_merges = options->merged != NULL,
                           .result = &result->search,
                           .learnt = learnt};
    follow_up_search follow_up = {opening_of(job), &shared, search};
    if (shared.only_merges)
        follow_up.opening.count = 0;
    stress_job whole = *job;
    whole.follow_up = &follow_up;
    for (char *const *folder = options->merged; folder && *folder && error->kind == TL_NO_ERROR;
         folder++)
        folder_walk_paths(*folder, &shared.merged, error);
    bool ran = error->kind == TL_NO_ERROR &&
               (!options->corpus || folder_make(options->corpus, error)) &&
               stress_run(&whole, tested, result, error);
    reach_free(&shared.reached);
    feedback_free(&shared.known);
    best_cases_free(&shared.best);
    memo_free(&shared.seen);
    counting_free(&shared.counting);
    list_free(&shared.literals);
    list_free(&shared.merged);
    return ran;
}

void guided_result_free(guided_result *learnt) {
    free(learnt->missed.numbers);
    list_free(&learnt->notes);
}
