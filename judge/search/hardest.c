// As in PerfFuzz (Lemieux and others, 2018), a case is kept while it holds the record for any one
// edge, so that a loop is driven up even before it dominates the total.
#include "judge/search/hardest.h"

#include "base/random.h"
#include "base/translation.h"
#include "judge/trial/confirm.h"
#include "runner/source/literals.h"
#include "runner/watching/coverage.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/memo.h"
#include "system/order.h"
#include "system/pool.h"

#include <math.h>

enum { TYPICAL_CASES = 31, PERCENT_DRAWN = 8, PERCENT_FROM_HARDEST = 70 };
enum { MOST_MISSES = 1000 }; // In a row. A --count would otherwise never be reached.
// Counting slows a program down. A case that takes even longer than this is not counted to its end.
static const double SLOWDOWN = 30, LEAST_SECONDS_TO_COUNT = 1;

typedef struct {
    tl_text entry;
    size_t records; // How many edges it holds the record for. With none, its place is free.
} record_holder;

typedef struct {
    const effort_job *job;
    counting_program counting;
    string_list literals;
    worker_pool pool;
    _Atomic uint64_t next_typical, next_fixed, next_landmark, next_draw;

    // The rest is under the pool's lock.
    size_t typical[TYPICAL_CASES], typical_count;
    memo record_counts, record_holders; // By edge.
    GArray *holders;                    // Of record_holder.
    tl_text hardest_entry;
    double hardest_seconds; // Of the plain program, where the count was cut short.
    effort_result *result;
} effort_state;

typedef struct {
    effort_state *shared;
    program_tester plain, counting;
    dice random;
    test_case item;
    tl_text entry;
    bool is_typical, has_no_more_landmarks;
    coverage counted;
} effort_worker;

static record_holder *holder_at(const effort_state *shared, size_t place) {
    return &g_array_index(shared->holders, record_holder, place);
}

static void holder_free(void *holder) {
    tl_text_free(&((record_holder *)holder)->entry);
}

static work_outcome take_drawn(effort_worker *self, draw_series series, uint64_t index) {
    case_draw draw = {series, self->shared->job->seed, index};
    return problem_generate_entry(&self->plain.context, draw, &self->entry, &self->item);
}

static void copy_parent(effort_worker *self, tl_text *parent, int percent_from_hardest) {
    const effort_state *shared = self->shared;
    const tl_text *chosen = &shared->hardest_entry;
    if (shared->holders->len && !roll_percent(&self->random, percent_from_hardest)) {
        const record_holder *other =
            holder_at(shared, (size_t)roll_below(&self->random, (int)shared->holders->len));
        chosen = other->records ? &other->entry : chosen;
    }
    text_set(parent, tl_text_span(chosen));
}

static work_outcome take_mutated(effort_worker *self) {
    problem_context *context = &self->plain.context;
    g_auto(tl_text) parent = {0}, partner = {0};
    pool_lock(&self->shared->pool);
    copy_parent(self, &parent, PERCENT_FROM_HARDEST);
    copy_parent(self, &partner, 0);
    pool_unlock(&self->shared->pool);
    entry_mutation how = {tl_text_span(&parent), tl_text_span(&partner), &self->shared->literals,
                          roll_bits(&self->random)};
    return context->problem->source->mutate_entry(context, &how, &self->entry, &self->item);
}

// Typical cases; the problem's own hard ones; and then mostly mutations.
static work_outcome take_next(effort_worker *self) {
    effort_state *shared = self->shared;
    const problem_model *problem = shared->job->problem;
    uint64_t index = problem->generates ? shared->next_typical++ : TYPICAL_CASES;
    self->is_typical = index < TYPICAL_CASES;
    if (self->is_typical)
        return take_drawn(self, DRAW_MIX, index);
    if (!self->has_no_more_landmarks && problem->generates) {
        work_outcome outcome = take_drawn(self, DRAW_LANDMARK, shared->next_landmark++);
        self->has_no_more_landmarks = outcome == WORK_REJECTED;
        return outcome;
    }
    // A folder's fixed cases are among its landmarks too; trying them again costs little.
    if ((index = shared->next_fixed++) < problem->fixed_count) {
        self->is_typical = !problem->generates;
        return take_drawn(self, DRAW_FIXED, index);
    }
    work_outcome outcome = WORK_REJECTED;
    if (!problem->generates || !roll_percent(&self->random, PERCENT_DRAWN))
        outcome = take_mutated(self);
    if (outcome == WORK_REJECTED && problem->generates && roll_percent(&self->random, 25))
        outcome = take_drawn(self, DRAW_SEARCH, shared->next_draw++);
    return outcome;
}

static void note_records(effort_worker *self) {
    effort_state *shared = self->shared;
    guint place = 0;
    while (place < shared->holders->len && holder_at(shared, place)->records)
        place++;
    g_array_set_size(shared->holders, MAX(shared->holders->len, place + 1));
    record_holder *own = holder_at(shared, place);
    for (size_t i = 0; i < self->counted.count; i++) {
        edge_count taken = self->counted.edges[i];
        int64_t record = 0, holder = 0;
        memo_find(&shared->record_counts, taken.edge, &record);
        if (taken.count <= (uint64_t)record)
            continue;
        if (memo_find(&shared->record_holders, taken.edge, &holder))
            holder_at(shared, (size_t)holder)->records--;
        memo_set(&shared->record_counts, taken.edge, (int64_t)taken.count);
        memo_set(&shared->record_holders, taken.edge, (int64_t)place);
        own->records++;
    }
    if (own->records)
        text_set(&own->entry, tl_text_span(&self->entry));
}

// A tie replaces the hardest case, so that the search drifts across a plateau. Counts that were cut
// short say little, so those cases are ranked by the plain program's time.
static void note_case(effort_worker *self, bool was_cut_short, double plain_seconds) {
    effort_state *shared = self->shared;
    effort_result *result = shared->result;
    budget_report(&shared->job->budget, ++result->cases);
    if (self->is_typical && shared->typical_count < TYPICAL_CASES)
        shared->typical[shared->typical_count++] = self->counted.steps;
    if (!was_cut_short && self->entry.length)
        note_records(self);
    bool is_harder = was_cut_short || result->was_cut_short
                         ? plain_seconds > shared->hardest_seconds
                         : self->counted.steps >= result->steps;
    if (!is_harder)
        return;
    test_case_copy(&result->hardest, &self->item);
    text_set(&shared->hardest_entry, tl_text_span(&self->entry));
    result->steps = self->counted.steps;
    result->was_cut_short = was_cut_short;
    shared->hardest_seconds = plain_seconds;
}

// Any output passes.
static trial run_unjudged(program_tester *tester, const test_case *item, trial_manner manner) {
    return trial_run(tester, &(test_case){.input = item->input}, manner);
}

// Returns whether the count was cut short.
static bool count_steps(effort_worker *self, double seconds) {
    g_auto(trial) run = run_unjudged(&self->counting, &self->item,
                                     (trial_manner){.quick = true, .cut_off = seconds});
    if (run.outcome != TRIAL_BROKEN)
        coverage_read(&run.run, &self->counted);
    return run.verdict == TIME_LIMIT;
}

// Most cases are counted at once. Of a slow one the plain program tells whether it is over the
// limit already, and how long counting it may take.
static bool measure(effort_worker *self) {
    worker_pool *pool = &self->shared->pool;
    double first_seconds = hang_seconds(self->plain.tested), plain_seconds = 0;
    bool was_cut_short = count_steps(self, first_seconds);
    if (was_cut_short) {
        g_auto(trial) plain = run_unjudged(&self->plain, &self->item, (trial_manner){0});
        plain_seconds = plain.verdict == TIME_LIMIT ? INFINITY : plain.run.report.cpu_seconds;
        double left = fmax(pool->deadline - clock_seconds(), LEAST_SECONDS_TO_COUNT);
        if (plain.verdict == TIME_LIMIT)
            pool_end_at(pool, 0);
        else
            was_cut_short =
                count_steps(self, fmin(left, SLOWDOWN * fmax(plain_seconds, first_seconds)));
    }
    if (self->plain.context.error.kind != TL_NO_ERROR ||
        self->counting.context.error.kind != TL_NO_ERROR)
        return false;
    pool_lock(pool);
    note_case(self, was_cut_short, plain_seconds);
    pool_unlock(pool);
    return true;
}

static bool has_cases(const effort_state *shared) {
    const problem_model *problem = shared->job->problem;
    return problem->generates || problem->validates || shared->next_fixed < problem->fixed_count;
}

static void work(pool_worker *worker, void *context) {
    effort_state *shared = context;
    const effort_job *job = shared->job;
    effort_worker self = {.shared = shared,
                          .plain = tester_open(job->problem, job->tested),
                          .counting = tester_open(job->problem, &shared->counting.built),
                          .random = dice_for(job->seed, (uint64_t)worker->number)};
    int misses = 0;
    do {
        work_outcome taken = take_next(&self);
        misses = taken == WORK_DONE ? 0 : misses + 1;
        if (taken == WORK_BROKEN || (taken == WORK_DONE && !(pool_claim(worker) && measure(&self))))
            break;
    } while (misses < MOST_MISSES && has_cases(shared) && !pool_is_called_off(worker->pool));
    tl_error error = {0};
    tester_close(&self.plain, &error);
    tester_close(&self.counting, &error);
    pool_fail(worker->pool, &error);
    coverage_free(&self.counted);
    tl_text_free(&self.entry);
    test_case_free(&self.item);
}

static bool build_counting_program(effort_state *shared, tl_error *error) {
    const problem_model *problem = shared->job->problem;
    const program_request *own = &shared->job->tested->request;
    if (coverage_is_possible(own))
        return counting_rebuild(&shared->counting, shared->job->tested, COUNT_AS_OPTIMISED,
                                error) ||
               TL_FAIL(error, TL_BAD_INPUT, "%s: cannot be built to count its steps:\n%s",
                       own->path, tl_text_string(&shared->counting.built.build_log));
    for (size_t i = 0; i < problem->programs[ROLE_REFERENCE].count; i++) {
        program_request request =
            problem_request(problem, problem->programs[ROLE_REFERENCE].items[i]);
        counting_free(&shared->counting);
        shared->result->counted_reference = request.path;
        if (counting_build(&shared->counting, &request, COUNT_AS_OPTIMISED, &(tl_error){0}))
            return true;
    }
    return TL_FAIL(
        error, TL_BAD_INPUT,
        "steps can be counted only in source files in C, C++ and Python, and neither the "
        "program nor a reference is one; `tiltlab bench` names a program's slowest case "
        "of a test set");
}

static bool run_plainly(const effort_job *job, effort_result *result, tl_error *error) {
    program_tester tester = tester_open(job->problem, job->tested);
    case_outcome outcome = {.conclusion = CASE_SKIPPED};
    if (problem_answer(&tester.context, &result->hardest, ANSWER_QUICKLY) == WORK_DONE)
        outcome = case_try(&tester, &result->hardest, (trial_manner){0}, FOLLOW_UP_TIME_OUTS);
    result->is_judged = outcome.conclusion != CASE_SKIPPED;
    result->plain = outcome.last;
    if (!result->is_judged) {
        trial_free(&result->plain);
        result->hardest.answered = false;
        result->plain = trial_run(&tester, &result->hardest, (trial_manner){0});
    }
    return tester_close(&tester, error);
}

static uint64_t median_of(const size_t *values, size_t count) {
    g_autofree size_t *order = order_by_weight(values, count);
    return count ? values[order[count / 2]] : 0;
}

bool effort_search(const effort_job *job, effort_result *result, tl_error *error) {
    g_autoptr(GArray) holders = g_array_new(false, true, sizeof(record_holder));
    g_array_set_clear_func(holders, holder_free);
    effort_state shared = {.job = job,
                           .pool = {.budget = job->budget, .at_least = 1},
                           .holders = holders,
                           .result = result};
    if (job->announce)
        job->announce(_("building it to count its steps"));
    if (build_counting_program(&shared, error)) {
        source_literals(tl_text_span(&job->tested->source), &shared.literals);
        double start = clock_seconds();
        shared.counting.built.limits.cpu_seconds *= SLOWDOWN;
        shared.counting.built.limits.wall_seconds *= SLOWDOWN;
        pool_run(&shared.pool, work, &shared, error);
        result->seconds = clock_seconds() - start;
        result->typical_steps = median_of(shared.typical, shared.typical_count);
    }
    tl_text_free(&shared.hardest_entry);
    memo_free(&shared.record_holders);
    memo_free(&shared.record_counts);
    list_free(&shared.literals);
    counting_free(&shared.counting);
    if (error->kind != TL_NO_ERROR || interrupted())
        return false;
    return result->cases
               ? run_plainly(job, result, error)
               : TL_FAIL(error, TL_BAD_INPUT, "the problem gave no case to count steps on");
}

void effort_result_free(effort_result *result) {
    test_case_free(&result->hardest);
    trial_free(&result->plain);
}
