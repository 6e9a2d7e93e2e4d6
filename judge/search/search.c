#include "judge/search/search.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "runner/source/source.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/workers.h"

#include <math.h>

// The quick path could hide a mistake, such as memory left unset, so fresh processes get a share.
static const double FRESH_SHARE = 0.03, FRESH_HEAD_START = 0.02;
// A given case may fail on only some runs, so it gets several, while they are short.
static const double SECONDS_FOR_NAMED_CASE = 1, SECONDS_FOR_EARLIER_FINDING = 0.05;
enum { MOST_RUNS_OF_A_CASE = 24 };
static const double PATIENCE_FACTOR = 4;
// With a count and no time, a search ends after this many repeats in a row beyond the count.
enum { LEAST_REPEATS_AT_THE_END = 300, REPEATS_FOR_EACH_CASE = 10 };
// Cases that hang on the quick path alone. A busy machine causes a few.
enum { FORGIVEN_STALLS = 2 };
// A new variation restarts the quick path, so it comes often at first and then ever more rarely.
// It is rare from the start where the source shows no set; fresh runs get a new one regardless.
enum { SHORTEST_VARIATION = 6, LONGEST_VARIATION = 800, VARIATION_GROWTH = 6 };

// Most mistakes show on these, for less than one costly case takes.
enum { GENERATED_BEFORE_COSTLY = 12 };

typedef struct searcher searcher;

typedef struct {
    const search_job *job;
    bool must_try_one;
    double deadline;
    uint64_t count; // Of cases that are no repeats.
    _Atomic double patience;
    _Atomic uint64_t end;
    _Atomic uint32_t next_variation;
    atomic_bool quick_misled, has_passed;
    atomic_size_t searchers_begun;

    pthread_mutex_t lock; // For the rest.
    searcher *searchers;
    uint64_t repeats_before_end;
    search_result *result;
    tl_error *error;
} search;

struct searcher {
    search *run;
    program_tester tester;
    uint64_t index; // Of the case in hand.
    uint64_t repeats_before;
    case_novelty novelty;
    test_case item;
    _Atomic double give_up_at;
    double began, spent_fresh;
    uint32_t variation;
    int quick_cases, left_of_variation;
};

// Some programs take their time over every case, and some over a few.
double search_patience(const program *tested, const search_position *position) {
    return fmax(hang_seconds(tested),
                PATIENCE_FACTOR * fmax(position->least_seconds, position->most_seconds_when_small));
}

static uint64_t beyond(uint64_t count, uint64_t first) {
    return count > first ? count - first : 0;
}

// They never take a fixed case's place within the count.
static uint64_t generated_early(const search_job *job) {
    const problem_model *problem = job->problem;
    uint64_t room = beyond(job->budget.count, job->given->count + problem->fixed_count);
    if (!problem->generates || !problem->costly_count)
        return 0;
    return room < GENERATED_BEFORE_COSTLY ? room : GENERATED_BEFORE_COSTLY;
}

// The number of the first case after which there is no given or fixed one.
static uint64_t end_of_stored(const search_job *job) {
    return job->given->count +
           (job->only_given ? 0 : job->problem->fixed_count + generated_early(job));
}

search_reach search_reach_before(const search_job *job, uint64_t index) {
    const problem_model *problem = job->problem;
    uint64_t drawn = beyond(index, job->given->count), early = generated_early(job);
    uint64_t after_cheap = beyond(drawn, problem->fixed_count - problem->costly_count);
    uint64_t generated =
        (after_cheap < early ? after_cheap : early) + beyond(drawn, problem->fixed_count + early);
    return (search_reach){drawn - generated, generated};
}

static bool is_stored(const search_job *job, uint64_t index) {
    return search_reach_before(job, index + 1).generated ==
           search_reach_before(job, index).generated;
}

static work_outcome fetch_case(searcher *self) {
    const search_job *job = self->run->job;
    if (self->index < job->given->count) {
        test_case_copy(&self->item, &job->given->items[self->index]);
        return WORK_DONE;
    }
    search_reach reach = search_reach_before(job, self->index);
    case_draw draw = {DRAW_SEARCH, job->seed, reach.generated, job->slowness == SLOWNESS_WAS_SEEN};
    if (is_stored(job, self->index))
        draw = (case_draw){DRAW_FIXED, .index = reach.fixed};
    return problem_generate(&self->tester.context, draw, &self->item);
}

// Counts that end at a failure must not depend on how far other threads have got.
static bool is_repeat(searcher *self) {
    search *run = self->run;
    pthread_mutex_lock(&run->lock);
    self->novelty = repeats_note(&run->result->seen, tl_text_span(&self->item.input), self->index,
                                 is_stored(run->job, self->index), run->job->budget.jobs);
    if (self->novelty == CASE_IS_REPEAT) {
        run->result->tally.repeats++;
        run->repeats_before_end += self->index < run->end;
        for (int i = 0; i < run->job->budget.jobs; i++)
            run->searchers[i].repeats_before += run->searchers[i].index > self->index;
    }
    pthread_mutex_unlock(&run->lock);
    return self->novelty == CASE_IS_REPEAT;
}

static uint32_t variation_for_quick_case(searcher *self) {
    const program *tested = self->tester.tested;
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

static bool keeps_answer(const searcher *self) {
    const search_job *job = self->run->job;
    return job->keeps_answers && self->index < job->given->count &&
           job->given->items[self->index].answered;
}

static case_outcome try_in_manner(searcher *self, bool quick, uint32_t variation) {
    const search *run = self->run;
    bool is_cut_short = true;
    time_out_policy policy = PASS_OVER_TIME_OUTS;
    switch (run->job->slowness) {
    case SLOWNESS_PAUSES:
        is_cut_short = !self->item.large || run->job->sets_aside_large;
        policy = SET_ASIDE_CUT_OFFS;
        break;
    case SLOWNESS_ENDS_SEARCH:
        is_cut_short = quick;
        policy = FOLLOW_UP_TIME_OUTS;
        break;
    case SLOWNESS_IS_USUAL: // Only once it is known how slow.
        is_cut_short = run->has_passed && !self->item.large;
        break;
    case SLOWNESS_WAS_SEEN:
        break;
    }
    trial_manner manner = {.quick = quick,
                           .cut_off = is_cut_short ? run->patience : 0,
                           .variation = variation,
                           .sieve = run->job->sieve,
                           .forgiven = run->job->forgiven,
                           .keeps_answer = keeps_answer(self),
                           .give_up_at = &self->give_up_at};
    return case_try(&self->tester, &self->item, manner, policy);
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

// No case from `index` on matters any more, so those that are running are abandoned.
static void end_at(search *run, uint64_t index) {
    if (index < run->end)
        run->end = index;
    for (int i = 0; i < run->job->budget.jobs; i++)
        if (run->searchers[i].index >= index)
            run->searchers[i].give_up_at = 0;
}

static void note_peaks(search_result *result, const test_case *item, const trial *last) {
    search_tally *tally = &result->tally;
    const supervisor_report *used = &last->run.report;
    if (used->cpu_seconds > tally->worst_seconds) {
        tally->worst_seconds = used->cpu_seconds;
        test_case_copy(&result->slowest, item);
    }
    if (used->peak_bytes > tally->peak_bytes)
        tally->peak_bytes = used->peak_bytes;
}

static bool has_tokens(const tl_text *text) {
    tl_span rest = tl_text_span(text);
    return tl_span_word(&rest).length > 0;
}

void search_count_usage(search_result *result, const test_case *item, const trial *last) {
    note_peaks(result, item, last);
    slips_add(&result->tally.slipped, last->slipped);
    if (item->answered && item->input.length > result->tally.largest_checked)
        result->tally.largest_checked = item->input.length;
    if (item->answered && (!result->witness.answered ||
                           (!has_tokens(&result->witness.expected) && has_tokens(&item->expected))))
        test_case_copy(&result->witness, item);
}

void search_count_skip(search_result *result, const problem_context *context) {
    if (result->tally.skipped++ == 0)
        text_set(&result->first_skip, tl_text_span(&context->why));
}

static void count_case(const search_job *job, search_result *result, uint64_t index,
                       const test_case *item, const case_outcome *outcome) {
    search_tally *tally = &result->tally;
    search_position *position = &result->position;
    const supervisor_report *used = &outcome->last.run.report;
    search_count_usage(result, item, &outcome->last);
    if (!item->answered && outcome->conclusion != CASE_FAILED) {
        tally->unchecked++;
        return;
    }
    tally->cases++;
    tally->stored += is_stored(job, index);
    tally->large += item->large;
    tally->quick += outcome->screened_quickly;
    if (outcome->conclusion == CASE_PASSED) {
        if (position->least_seconds == 0 || used->cpu_seconds < position->least_seconds)
            position->least_seconds = fmax(used->cpu_seconds, 1e-6);
        if (!item->large && job->slowness == SLOWNESS_PAUSES)
            position->most_seconds_when_small =
                fmax(position->most_seconds_when_small, used->cpu_seconds);
    }
    budget_report(&job->budget, tally->cases);
}

// Of several failures the one with the lowest number is kept, and any other before a time-out.
static void record_failure(searcher *self, trial *failed) {
    search *run = self->run;
    failure *found = &run->result->found;
    bool is_weak = failed->verdict == TIME_LIMIT,
         held_is_weak = found->result.verdict == TIME_LIMIT;
    if (!failure_exists(found) ||
        (is_weak == held_is_weak ? self->index < run->end : held_is_weak)) {
        failure_set(found, &self->item, failed);
        end_at(run, is_weak ? 0 : self->index);
        run->repeats_before_end = self->repeats_before;
    }
}

static void set_aside(searcher *self, trial *cut_short) {
    set_aside_case *held = &self->run->result->set_aside;
    if (failure_exists(&held->cut_short) && held->index < self->index)
        return;
    failure_set(&held->cut_short, &self->item, cut_short);
    held->index = self->index;
    end_at(self->run, self->index);
    self->run->repeats_before_end = self->repeats_before;
}

static void record_breakdown(searcher *self, const trial *last) {
    search *run = self->run;
    if (last->run.was_abandoned) {
        if (self->give_up_at > 0 && run->result->tally.unfinished++ == 0)
            text_set(&run->result->first_skip, tl_text_span(&last->detail));
        return;
    }
    if (run->result->culprit.input.length == 0)
        test_case_copy(&run->result->culprit, &self->item);
    tl_error_set(run->error, self->tester.context.error.kind, "%s",
                 self->tester.context.error.message);
    end_at(run, 0);
}

static void record_skip(searcher *self) {
    search_result *result = self->run->result;
    result->tally.skipped_stored += is_stored(self->run->job, self->index);
    search_count_skip(result, &self->tester.context);
}

static void record(searcher *self, case_outcome *outcome) {
    search *run = self->run;
    search_result *result = run->result;
    switch (outcome->conclusion) {
    case CASE_BROKEN:
        record_breakdown(self, &outcome->last);
        return;
    case CASE_SKIPPED:
        record_skip(self);
        return;
    case CASE_SLOW:
        if (run->job->slowness == SLOWNESS_PAUSES)
            set_aside(self, &outcome->last);
        else
            result->tally.slow++;
        return;
    case CASE_MISLED:
        run->quick_misled = true;
        break;
    case CASE_STALLED:
        if (++result->position.stalls > FORGIVEN_STALLS)
            run->quick_misled = true;
        break;
    case CASE_PASSED:
    case CASE_FAILED:
        break;
    }
    if (self->novelty == CASE_IS_AGAIN && self->item.answered)
        result->tally.duplicates++;
    count_case(run->job, result, self->index, &self->item, outcome);
    run->has_passed = result->position.least_seconds > 0;
    run->patience = search_patience(run->job->tested, &result->position);
    if (outcome->conclusion == CASE_FAILED)
        record_failure(self, &outcome->last);
}

// A crash, a time-out or too much memory shows with no answer.
static bool answer_if_possible(searcher *self, work_outcome *outcome) {
    search *run = self->run;
    problem_context *context = &self->tester.context;
    if (keeps_answer(self))
        return true;
    *outcome = problem_answer(context, &self->item, ANSWER_CROSS_CHECKED);
    if (*outcome != WORK_SKIPPED || !context->was_too_slow || run->job->needs_answers)
        return *outcome == WORK_DONE;
    tl_text_truncate(&self->item.expected, 0);
    pthread_mutex_lock(&run->lock);
    record_skip(self);
    pthread_mutex_unlock(&run->lock);
    return true;
}

static void take_turn(searcher *self) {
    search *run = self->run;
    work_outcome fetched = fetch_case(self);
    if (fetched == WORK_DONE &&
        ((self->item.large && run->job->slowness == SLOWNESS_WAS_SEEN) || is_repeat(self)))
        return;
    case_outcome outcome = {0};
    if (fetched == WORK_DONE && answer_if_possible(self, &fetched))
        outcome = self->index < run->job->given->count ? try_given(self) : try_drawn(self);
    else
        outcome.conclusion = fetched == WORK_BROKEN ? CASE_BROKEN : CASE_SKIPPED;
    pthread_mutex_lock(&run->lock);
    record(self, &outcome);
    pthread_mutex_unlock(&run->lock);
    trial_free(&outcome.last);
}

// Repeats do not use up the count, so a generator that has nothing new would go on for ever.
static bool has_count_left(const search *run) {
    const search_result *result = run->result;
    uint64_t in_a_row = beyond(result->seen.in_a_row, LEAST_REPEATS_AT_THE_END);
    return beyond(result->position.next, result->tally.repeats) < run->count &&
           (in_a_row < run->count || in_a_row < REPEATS_FOR_EACH_CASE * result->seen.generated);
}

// Stored cases are never abandoned for want of time: a known failure must not turn into a pass.
static bool claim_case(searcher *self, bool is_first) {
    search *run = self->run;
    const search_job *job = run->job;
    uint64_t *next = &run->result->position.next;
    pthread_mutex_lock(&run->lock);
    bool stored_are_left = *next < end_of_stored(job);
    bool has_time = (is_first && run->must_try_one) || (job->finishes_fixed && stored_are_left) ||
                    clock_seconds() < run->deadline;
    bool goes_on = has_time && *next < run->end && has_count_left(run) && !interrupted() &&
                   !(job->is_needless && *job->is_needless);
    if (goes_on) {
        self->index = (*next)++;
        self->repeats_before = run->result->tally.repeats;
        self->give_up_at = INFINITY;
        self->tester.context.deadline =
            is_stored(job, self->index) && job->finishes_fixed ? 0 : run->deadline;
    }
    pthread_mutex_unlock(&run->lock);
    return goes_on;
}

static void work(void *shared) {
    search *run = shared;
    searcher *self = &run->searchers[run->searchers_begun++];
    self->run = run;
    self->began = clock_seconds();
    tester_open(&self->tester, run->job->problem, run->job->tested);
    for (bool is_first = true; claim_case(self, is_first); is_first = false)
        take_turn(self);
    test_case_free(&self->item);
    tester_close(&self->tester, &(tl_error){0}); // Its error was handed on when it arose.
}

static uint64_t count_to_try(const search_job *job) {
    uint64_t count = job->budget.count, stored_end = end_of_stored(job);
    if (job->finishes_fixed && count < stored_end)
        return stored_end;
    return (job->only_given || !job->problem->generates) && count > stored_end ? stored_end : count;
}

// Other threads were further on, and the count that matters is that up to where it stopped.
static void count_up_to(search_tally *tally, uint64_t most) {
    if (tally->cases > most)
        tally->cases = most;
}

bool search_run(const search_job *job, search_result *result, tl_error *error) {
    double start = clock_seconds(), deadline = start + job->budget.seconds - result->seconds;
    search run = {.job = job,
                  .must_try_one = result->position.next == 0,
                  .deadline = deadline,
                  .patience = search_patience(job->tested, &result->position),
                  .count = count_to_try(job),
                  .end = UINT64_MAX,
                  .next_variation = (uint32_t)job->seed + result->position.variations_used,
                  .quick_misled = result->quick_misled,
                  .has_passed = result->position.least_seconds > 0,
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .searchers = tl_allocate((size_t)job->budget.jobs, sizeof(searcher)),
                  .result = result,
                  .error = error};
    workers_run(job->budget.jobs, work, &run);
    free(run.searchers);
    if (failure_exists(&result->found)) {
        if (result->found.result.verdict != TIME_LIMIT && error->kind == TL_NO_ERROR)
            count_up_to(&result->tally, beyond(run.end, run.repeats_before_end) + 1);
    } else if (failure_exists(&result->set_aside.cut_short)) {
        count_up_to(&result->tally, beyond(result->set_aside.index, run.repeats_before_end));
        result->tally.repeats = run.repeats_before_end;
        result->position.next = result->set_aside.index + 1;
    }
    result->position.variations_used = run.next_variation - (uint32_t)job->seed;
    result->seconds += clock_seconds() - start;
    result->quick_misled = run.quick_misled;
    return error->kind == TL_NO_ERROR && !interrupted();
}

void search_settle(const search_job *job, search_result *result, const case_outcome *outcome) {
    set_aside_case *held = &result->set_aside;
    if (outcome->conclusion == CASE_SKIPPED)
        result->tally.skipped++;
    else
        count_case(job, result, held->index, &held->cut_short.item, outcome);
    failure_free(&held->cut_short);
    *held = (set_aside_case){0};
}

void search_result_free(search_result *result) {
    tl_text_free(&result->first_skip);
    failure_free(&result->found);
    failure_free(&result->set_aside.cut_short);
    test_case_free(&result->culprit);
    test_case_free(&result->slowest);
    test_case_free(&result->witness);
    repeats_free(&result->seen);
    *result = (search_result){0};
}
