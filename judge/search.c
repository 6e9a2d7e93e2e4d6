#include "judge/search.h"

#include "base/numbers.h"
#include "base/random.h"
#include "judge/confirm.h"
#include "runner/source.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/memo.h"
#include "system/workers.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

// After a time-out, this long is spent looking for a wrong answer, which is the better finding.
static const double SECONDS_AFTER_TIME_OUT = 6, SECONDS_AFTER_LARGE_TIME_OUT = 1.5;
// The quick path could hide a mistake, such as memory left unset, so fresh processes get a share.
static const double FRESH_SHARE = 0.03, FRESH_HEAD_START = 0.02;
// A given case may fail on only some runs, so it gets several, while they are short.
static const double SECONDS_FOR_NAMED_CASE = 1, SECONDS_FOR_EARLIER_FINDING = 0.05;
enum { MOST_RUNS_OF_A_CASE = 24 };
static const double PATIENCE_FACTOR = 4;
// Cases that hang on the quick path alone. A busy machine causes a few.
enum { FORGIVEN_STALLS = 2 };
// A new variation restarts the quick path, so it comes often at first and then ever more rarely.
// It is rare from the start where the source shows no set; fresh runs get a new one regardless.
enum { SHORTEST_VARIATION = 6, LONGEST_VARIATION = 800, VARIATION_GROWTH = 6 };

typedef struct {
    const search_job *job;
    uint64_t given_count, stored_count;
    _Atomic double deadline;
    _Atomic double least_seconds; // That a passing run has taken; negative until one has.
    _Atomic uint64_t next, end;
    _Atomic uint32_t next_variation;
    atomic_bool quick_misled, timed_out;

    pthread_mutex_t lock; // For the rest.
    int stalls;
    memo seen;
    search_result *result;
    tl_error *error;
} search;

typedef struct {
    search *run;
    tester bench;
    task_case item;
    double began, spent_fresh;
    uint32_t variation;
    int quick_cases, left_of_variation;
} searcher;

static task_outcome fetch_case(searcher *self, uint64_t index) {
    const search *run = self->run;
    case_draw draw = {DRAW_SEARCH, run->job->seed, index - run->stored_count, run->timed_out};
    if (index < run->given_count) {
        task_case_copy(&self->item, &run->job->given->items[index]);
        return task_answer(&self->bench.context, &self->item, ANSWER_QUICKLY);
    }
    if (index < run->stored_count)
        draw = (case_draw){DRAW_FIXED, .index = index - run->given_count};
    return task_draw(&self->bench.context, draw, &self->item);
}

static uint32_t variation_for_quick_case(searcher *self) {
    const program *tested = self->bench.tested;
    if (self->left_of_variation == 0 && program_varies(tested)) {
        self->variation = self->run->next_variation++;
        int shortest = source_suggests_hashing(tl_text_span(&tested->source)) ? SHORTEST_VARIATION
                                                                              : LONGEST_VARIATION;
        self->left_of_variation =
            clamped(self->quick_cases / VARIATION_GROWTH, shortest, LONGEST_VARIATION);
    }
    self->left_of_variation -= self->left_of_variation > 0;
    self->quick_cases += self->quick_cases < INT32_MAX;
    return self->variation;
}

// After this long a small case is probably hanging. Some programs take their time over every case.
static double patience_of(const search *run) {
    return fmax(hang_seconds(run->job->tested), PATIENCE_FACTOR * run->least_seconds);
}

// The quick path gives up early on a slow case, and leaves it to a fresh process with all its time.
// Where time-outs count for nothing, they are cut short once it is known what is usual.
static case_outcome try_in_manner(searcher *self, bool quick, uint32_t variation) {
    const search *run = self->run;
    bool passes_over = run->timed_out || run->job->ignores_time_outs;
    bool is_cut_short = run->job->ignores_time_outs ? run->least_seconds >= 0 && !self->item.large
                                                    : quick || run->timed_out;
    double cut_off = is_cut_short ? patience_of(run) : 0;
    trial_manner manner = {.quick = quick, .cut_off = cut_off, .variation = variation};
    return case_try(&self->bench, &self->item, manner,
                    passes_over ? PASS_OVER_TIME_OUTS : FOLLOW_UP_TIME_OUTS);
}

// The first variation is the seed itself, so that a finding's command can name the one it needs.
static case_outcome try_given(searcher *self) {
    const search_job *job = self->run->job;
    double end =
        clock_seconds() + (job->only_given ? SECONDS_FOR_NAMED_CASE : SECONDS_FOR_EARLIER_FINDING);
    for (uint32_t runs = 1;; runs++) {
        case_outcome outcome = try_in_manner(self, false, (uint32_t)job->seed + runs - 1);
        if (outcome.conclusion != CASE_PASSED || runs == MOST_RUNS_OF_A_CASE ||
            clock_seconds() > end)
            return outcome;
        trial_free(&outcome.last);
    }
}

static case_outcome try_drawn(searcher *self) {
    search *run = self->run;
    double before = clock_seconds();
    bool may_be_quick =
        program_has_quick_path(run->job->tested) && !run->quick_misled && !self->item.large;
    bool fresh_is_due = self->spent_fresh + FRESH_HEAD_START < FRESH_SHARE * (before - self->began);
    if (may_be_quick && !fresh_is_due)
        return try_in_manner(self, true, variation_for_quick_case(self));
    case_outcome outcome = try_in_manner(self, false, run->next_variation++);
    if (may_be_quick)
        self->spent_fresh += clock_seconds() - before;
    return outcome;
}

// Of several failures the one with the lowest number is kept, and any other before a time-out.
static void record_failure(searcher *self, uint64_t index, trial *failed) {
    search *run = self->run;
    failure *found = &run->result->found;
    bool ends_search = failed->verdict != TIME_LIMIT || run->job->any_failure_will_do;
    if (ends_search && index < run->end) {
        run->end = index;
        failure_set(found, &self->item, failed);
    } else if (!failure_exists(found)) {
        failure_set(found, &self->item, failed);
        run->timed_out = true;
        // Counted from now, since waiting for the time-out may have used up the whole budget.
        double more = self->item.large ? SECONDS_AFTER_LARGE_TIME_OUT : SECONDS_AFTER_TIME_OUT;
        run->deadline = clock_seconds() + fmin(run->job->budget.seconds, more);
    }
}

static void count_case(searcher *self, uint64_t index, const case_outcome *outcome) {
    search *run = self->run;
    search_tally *tally = &run->result->tally;
    const warden_report *used = &outcome->last.run.report;
    tally->cases++;
    tally->stored += index < run->stored_count;
    tally->large += self->item.large;
    tally->quick += outcome->screened_quickly;
    if (index >= run->stored_count)
        tally->repeats += !memo_add(&run->seen, signature_of(tl_text_span(&self->item.input)));
    if (outcome->conclusion == CASE_PASSED &&
        (run->least_seconds < 0 || used->cpu_seconds < run->least_seconds))
        run->least_seconds = used->cpu_seconds;
    tally->worst_seconds = fmax(tally->worst_seconds, used->cpu_seconds);
    if (used->peak_bytes > tally->peak_bytes)
        tally->peak_bytes = used->peak_bytes;
    budget_report(&run->job->budget, tally->cases);
}

static void record(searcher *self, uint64_t index, case_outcome *outcome) {
    search *run = self->run;
    search_result *result = run->result;
    switch (outcome->conclusion) {
    case CASE_BROKEN:
        if (result->culprit.input.length == 0)
            task_case_copy(&result->culprit, &self->item);
        run->end = 0;
        return;
    case CASE_SKIPPED:
        result->tally.skipped_stored += index < run->stored_count;
        if (result->tally.skipped++ == 0)
            text_set(&result->first_skip, tl_text_span(&self->bench.context.why));
        return;
    case CASE_SLOW:
        result->tally.slow++;
        return;
    case CASE_MISLED:
        run->quick_misled = true;
        break;
    case CASE_STALLED:
        if (++run->stalls > FORGIVEN_STALLS)
            run->quick_misled = true;
        break;
    case CASE_PASSED:
    case CASE_FAILED:
        break;
    }
    count_case(self, index, outcome);
    if (outcome->conclusion == CASE_FAILED)
        record_failure(self, index, &outcome->last);
}

static void take_turn(searcher *self, uint64_t index) {
    search *run = self->run;
    task_outcome fetched = fetch_case(self, index);
    case_outcome outcome = {.conclusion = fetched == TASK_BROKEN ? CASE_BROKEN : CASE_SKIPPED};
    if (fetched == TASK_DONE && self->item.large && run->timed_out)
        return;
    if (fetched == TASK_DONE)
        outcome = index < run->given_count ? try_given(self) : try_drawn(self);
    pthread_mutex_lock(&run->lock);
    record(self, index, &outcome);
    if (outcome.conclusion == CASE_BROKEN)
        tl_error_set(run->error, self->bench.context.error.kind, "%s",
                     self->bench.context.error.message);
    pthread_mutex_unlock(&run->lock);
    trial_free(&outcome.last);
}

static bool has_time(const search *run) {
    bool must_go_on = run->job->finishes_fixed && run->next < run->stored_count && !run->timed_out;
    return !interrupted() && (must_go_on || clock_seconds() < run->deadline);
}

static void work(void *shared) {
    searcher self = {.run = shared, .began = clock_seconds()};
    tester_open(&self.bench, self.run->job->problem, self.run->job->tested);
    do {
        uint64_t index = self.run->next++;
        if (index >= self.run->end)
            break;
        take_turn(&self, index);
    } while (has_time(self.run));
    task_case_free(&self.item);
    tester_close(&self.bench, &(tl_error){0}); // Its error was handed on when it arose.
}

bool search_run(const search_job *job, search_result *result, tl_error *error) {
    double start = clock_seconds();
    uint64_t stored_count = job->given->count + (job->only_given ? 0 : job->problem->fixed_count);
    uint64_t count = job->budget.count;
    if (job->finishes_fixed && count < stored_count)
        count = stored_count;
    if ((job->only_given || !job->problem->generates) && count > stored_count)
        count = stored_count;
    search run = {.job = job,
                  .given_count = job->given->count,
                  .stored_count = stored_count,
                  .deadline = start + job->budget.seconds,
                  .least_seconds = -1,
                  .end = count,
                  .next_variation = (uint32_t)job->seed,
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .result = result,
                  .error = error};
    workers_run(job->budget.jobs, work, &run);
    memo_free(&run.seen);
    // Other threads were further on; the count that matters is that up to the failure.
    if (error->kind == TL_NO_ERROR && run.end < count && result->tally.cases > run.end + 1)
        result->tally.cases = run.end + 1;
    result->seconds = clock_seconds() - start;
    result->quick_misled = run.quick_misled;
    return error->kind == TL_NO_ERROR && !interrupted();
}

void search_result_free(search_result *result) {
    tl_text_free(&result->first_skip);
    failure_free(&result->found);
    task_case_free(&result->culprit);
}
