// As in PerfFuzz (Lemieux and others, 2018), a case is kept while it holds the record for any one
// edge, so that a loop is driven up even before it dominates the total.
#include "judge/search/hardest.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/translation.h"
#include "judge/trial/confirm.h"
#include "runner/source/literals.h"
#include "runner/watching/coverage.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/memo.h"
#include "system/order.h"
#include "system/workers.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

enum { TYPICAL_CASES = 31, PERCENT_DRAWN = 8, PERCENT_FROM_HARDEST = 70 };
enum { MOST_MISSES = 1000 }; // In a row. A --count would otherwise never be reached.
// Counting slows a program down. A case that takes even longer than this is not counted to its end.
static const double SLOWDOWN = 30, LEAST_SECONDS_TO_COUNT = 1;

typedef struct {
    tl_text entry;
    size_t records; // How many edges it holds the record for. With none, its place is free.
} champion;

typedef struct {
    const effort_job *job;
    counting_program counting;
    string_list literals;
    double deadline;
    _Atomic uint64_t next_worker, next_case, next_typical, next_fixed, next_landmark, next_draw;
    atomic_bool is_over;

    pthread_mutex_t lock; // For the rest.
    size_t typical[TYPICAL_CASES], typical_count;
    memo record_counts, record_holders; // By edge.
    champion *champions;
    size_t champion_count;
    tl_text hardest_entry;
    double hardest_seconds; // Of the plain program, where the count was cut short.
    effort_result *result;
    tl_error *error;
} climb;

typedef struct {
    climb *shared;
    program_tester plain;
    executor counting;
    dice random;
    test_case item;
    tl_text entry, parent, partner;
    bool is_typical, has_no_more_landmarks;
    run_outcome outcome;
    coverage counted;
} climber;

static work_outcome take_drawn(climber *self, draw_series series, uint64_t index) {
    case_draw draw = {series, self->shared->job->seed, index};
    return problem_generate_entry(&self->plain.context, draw, &self->entry, &self->item);
}

static void copy_parent(climber *self, tl_text *parent, int percent_from_hardest) {
    const climb *shared = self->shared;
    const tl_text *chosen = &shared->hardest_entry;
    if (shared->champion_count && !roll_percent(&self->random, percent_from_hardest)) {
        const champion *other =
            &shared->champions[roll_below(&self->random, (int)shared->champion_count)];
        chosen = other->records ? &other->entry : chosen;
    }
    text_set(parent, tl_text_span(chosen));
}

static work_outcome take_mutated(climber *self) {
    problem_context *context = &self->plain.context;
    pthread_mutex_lock(&self->shared->lock);
    copy_parent(self, &self->parent, PERCENT_FROM_HARDEST);
    copy_parent(self, &self->partner, 0);
    pthread_mutex_unlock(&self->shared->lock);
    entry_mutation how = {tl_text_span(&self->parent), tl_text_span(&self->partner),
                          &self->shared->literals, roll_bits(&self->random)};
    return context->problem->source->mutate_entry(context, &how, &self->entry, &self->item);
}

// Typical cases; the problem's own hard ones; and then mostly mutations.
static work_outcome take_next(climber *self) {
    climb *shared = self->shared;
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

static size_t free_place(climb *shared) {
    size_t place = 0;
    while (place < shared->champion_count && shared->champions[place].records)
        place++;
    if (place == shared->champion_count) {
        shared->champions = tl_reallocate(shared->champions, place + 1, sizeof(champion));
        shared->champions[shared->champion_count++] = (champion){0};
    }
    return place;
}

static void note_records(climber *self) {
    climb *shared = self->shared;
    size_t place = free_place(shared);
    for (size_t i = 0; i < self->counted.count; i++) {
        edge_count taken = self->counted.edges[i];
        int64_t record = 0, holder = 0;
        memo_find(&shared->record_counts, taken.edge, &record);
        if (taken.count <= (uint64_t)record)
            continue;
        if (memo_find(&shared->record_holders, taken.edge, &holder))
            shared->champions[holder].records--;
        memo_set(&shared->record_counts, taken.edge, (int64_t)taken.count);
        memo_set(&shared->record_holders, taken.edge, (int64_t)place);
        shared->champions[place].records++;
    }
    if (shared->champions[place].records)
        text_set(&shared->champions[place].entry, tl_text_span(&self->entry));
}

// A tie replaces the hardest case, so that the search drifts across a plateau. Counts that were cut
// short say little, so those cases are ranked by the plain program's time.
static void note_case(climber *self, bool was_cut_short, double plain_seconds) {
    climb *shared = self->shared;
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

static run_order order_for(const climber *self, const program *built, double seconds) {
    run_order order = {.input = tl_text_span(&self->item.input), .limits = built->limits};
    order.limits.output_bytes = self->shared->job->problem->output_bytes;
    order.limits.cpu_seconds = seconds;
    order.limits.wall_seconds = 2 * seconds + 1;
    return order;
}

static bool count_steps(climber *self, double seconds) {
    run_order order = order_for(self, self->counting.program, seconds);
    return coverage_run(&self->counting, &order, &self->outcome, &self->counted,
                        &self->plain.context.error);
}

static bool ran_out_of_time(const climber *self) {
    return verdict_of_run(&self->outcome) == TIME_LIMIT;
}

// Most cases are counted at once. Of a slow one the plain program tells whether it is over the
// limit already, and how long counting it may take.
static bool measure(climber *self) {
    climb *shared = self->shared;
    const program *tested = self->plain.tested;
    double first_seconds = hang_seconds(tested), plain_seconds = 0;
    if (!count_steps(self, first_seconds))
        return false;
    bool was_cut_short = ran_out_of_time(self);
    if (was_cut_short) {
        run_order order = order_for(self, tested, tested->limits.cpu_seconds);
        if (!executor_run(&self->plain.runs, &order, &self->outcome, &self->plain.context.error))
            return false;
        plain_seconds = ran_out_of_time(self) ? INFINITY : self->outcome.report.cpu_seconds;
        double left = fmax(shared->deadline - clock_seconds(), LEAST_SECONDS_TO_COUNT);
        if (ran_out_of_time(self))
            shared->is_over = true;
        else if (count_steps(self, fmin(left, SLOWDOWN * fmax(plain_seconds, first_seconds))))
            was_cut_short = ran_out_of_time(self);
        else
            return false;
    }
    pthread_mutex_lock(&shared->lock);
    note_case(self, was_cut_short, plain_seconds);
    pthread_mutex_unlock(&shared->lock);
    return true;
}

static bool has_time(const climb *shared) {
    const problem_model *problem = shared->job->problem;
    bool has_cases =
        problem->generates || problem->validates || shared->next_fixed < problem->fixed_count;
    return has_cases && !shared->is_over && !interrupted() && clock_seconds() < shared->deadline;
}

static void work(void *context) {
    climb *shared = context;
    const effort_job *job = shared->job;
    climber self = {.shared = shared, .random = dice_for(job->seed, shared->next_worker++)};
    tester_open(&self.plain, job->problem, job->tested);
    executor_open(&self.counting, &shared->counting.built);
    work_outcome taken;
    int misses = 0;
    do {
        taken = take_next(&self);
        misses = taken == WORK_DONE ? 0 : misses + 1;
        if (taken == WORK_DONE && (shared->next_case++ >= job->budget.count || !measure(&self)))
            break;
    } while (taken != WORK_BROKEN && misses < MOST_MISSES && has_time(shared));
    executor_close(&self.counting);
    pthread_mutex_lock(&shared->lock);
    if (!tester_close(&self.plain, shared->error))
        shared->is_over = true;
    pthread_mutex_unlock(&shared->lock);
    coverage_free(&self.counted);
    outcome_free(&self.outcome);
    tl_text_free(&self.partner);
    tl_text_free(&self.parent);
    tl_text_free(&self.entry);
    test_case_free(&self.item);
}

static bool build_counting_program(climb *shared, tl_error *error) {
    const problem_model *problem = shared->job->problem;
    const program_request *own = &shared->job->tested->request;
    if (coverage_is_possible(own))
        return counting_rebuild(&shared->counting, shared->job->tested, COUNT_AS_OPTIMISED,
                                error) ||
               TL_FAIL(error, TL_BAD_INPUT, "%s: cannot be built to count its steps:\n%s",
                       own->path, tl_text_string(&shared->counting.built.build_log));
    for (size_t i = 0; i < problem->references.count; i++) {
        program_request request = problem_request(problem, problem->references.items[i]);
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
    program_tester tester;
    tester_open(&tester, job->problem, job->tested);
    case_outcome outcome = {.conclusion = CASE_SKIPPED};
    if (problem_answer(&tester.context, &result->hardest, ANSWER_QUICKLY) == WORK_DONE)
        outcome = case_try(&tester, &result->hardest, (trial_manner){0}, FOLLOW_UP_TIME_OUTS);
    result->is_judged = outcome.conclusion != CASE_SKIPPED;
    result->plain = outcome.last;
    if (!result->is_judged) {
        trial_free(&result->plain);
        result->hardest.answered = false;
        run_order order = {.input = tl_text_span(&result->hardest.input),
                           .limits = job->tested->limits};
        order.limits.output_bytes = job->problem->output_bytes;
        if (tester.context.error.kind == TL_NO_ERROR &&
            executor_run(&tester.runs, &order, &result->plain.run, &tester.context.error) &&
            (result->plain.verdict = verdict_of_run(&result->plain.run)) != PASSED) {
            describe_ending(&result->plain.run, &order.limits, &result->plain.detail);
            program_restore_names(job->tested, &result->plain.detail);
        }
    }
    return tester_close(&tester, error);
}

static uint64_t median_of(const size_t *values, size_t count) {
    g_autofree size_t *order = order_by_weight(values, count);
    uint64_t median = count ? values[order[count / 2]] : 0;
    return median;
}

bool effort_search(const effort_job *job, effort_result *result, tl_error *error) {
    climb shared = {
        .job = job, .lock = PTHREAD_MUTEX_INITIALIZER, .result = result, .error = error};
    if (job->announce)
        job->announce(_("building it to count its steps"));
    if (build_counting_program(&shared, error)) {
        source_literals(tl_text_span(&job->tested->source), &shared.literals);
        double start = clock_seconds();
        shared.deadline = start + job->budget.seconds;
        workers_run(job->budget.jobs, work, &shared);
        result->seconds = clock_seconds() - start;
        result->typical_steps = median_of(shared.typical, shared.typical_count);
    }
    for (size_t i = 0; i < shared.champion_count; i++)
        tl_text_free(&shared.champions[i].entry);
    free(shared.champions);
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
