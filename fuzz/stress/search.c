#include "fuzz/stress/search.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/workers.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

// After a time-out, this long is spent looking for a wrong answer, which is the better finding.
static const double SECONDS_AFTER_TIME_OUT = 6;
// The quick path could hide a mistake, such as memory left unset, so fresh processes get a share.
static const double FRESH_SHARE = 0.03;

// Cases that hang on the quick path alone. A busy machine causes a few.
enum { FORGIVEN_STALLS = 2 };

typedef struct {
    const case_schedule *schedule;
    const program *subject;
    const search_budget *budget;
    _Atomic double deadline;
    _Atomic uint64_t next, end, cases, large_cases, quick_cases;
    atomic_bool quick_misled, timed_out;
    atomic_int false_stalls;
    pthread_mutex_t lock;
    failure found;
    tl_error *error;
} search;

void failure_record(failure *record, const examiner *judge, const void *input) {
    const tl_problem *problem = judge->oracle.problem;
    if (!record->input)
        record->input = tl_case_new(problem);
    tl_case_copy(problem, record->input, input);
    record->kind = judge->result;
    record->seconds = judge->runner.outcome.report.wall_seconds;
    tl_text_truncate(&record->output, 0);
    tl_text_truncate(&record->detail, 0);
    tl_text_append(&record->output, examiner_output(judge).data, examiner_output(judge).length);
    examiner_describe(judge, input, &record->detail);
}

void failure_free(failure *record) {
    free(record->input);
    tl_text_free(&record->output);
    tl_text_free(&record->detail);
    *record = (failure){0};
}

double hang_seconds(const program *subject) {
    bool starts_at_once = subject->language && subject->language->time_factor == 1;
    return fmax(subject->limits.cpu_seconds / 12, starts_at_once ? 0.1 : 0.6);
}

static void record(search *run, const examiner *judge, const void *input, uint64_t index) {
    pthread_mutex_lock(&run->lock);
    if (judge->result != TIME_LIMIT && index < run->end) {
        run->end = index;
        failure_record(&run->found, judge, input);
    } else if (!run->found.input) {
        failure_record(&run->found, judge, input);
        run->timed_out = true;
        // Counted from now, since waiting for the time-out may have used up the whole budget.
        run->deadline = clock_seconds() + fmin(run->budget->seconds, SECONDS_AFTER_TIME_OUT);
    }
    pthread_mutex_unlock(&run->lock);
}

// The quick path gives up early on a slow case, and leaves it to a fresh process with all its time.
static void try_case(search *run, examiner *judge, const void *input, uint64_t index,
                     run_manner manner) {
    bool timed_out = run->timed_out;
    double patience = hang_seconds(run->subject);
    judge->cut_off = timed_out || (manner == RUN_QUICK && judge->may_be_quick) ? patience : 0;
    verdict result = examine(judge, input, manner);
    run->quick_cases += judge->was_quick;
    if (result == PASSED || (result == TIME_LIMIT && timed_out))
        return;
    bool was_quick = judge->was_quick, was_cut_off = result == TIME_LIMIT && judge->cut_off > 0;
    judge->cut_off = 0;
    if ((!was_quick && !was_cut_off) || examine(judge, input, RUN_FRESH) != PASSED)
        record(run, judge, input, index);
    else if (was_quick && result != TIME_LIMIT)
        run->quick_misled = true;
    else if (was_quick && judge->runner.outcome.report.wall_seconds < patience / 2)
        run->false_stalls++;
    if (run->false_stalls > FORGIVEN_STALLS)
        run->quick_misled = true;
}

static void work(void *shared) {
    search *run = shared;
    const tl_problem *problem = run->schedule->subject->problem;
    examiner judge;
    examiner_open(&judge, problem, run->subject);
    void *input = tl_case_new(problem);
    double start = clock_seconds(), now = start, spent_fresh = 0.02;
    do {
        uint64_t index = run->next++;
        if (index >= run->end)
            break;
        schedule_case(run->schedule, index, input);
        bool large = case_is_large(problem, input);
        if (large && run->timed_out)
            continue;
        bool fresh = run->quick_misled || (!large && spent_fresh < FRESH_SHARE * (now - start));
        double before = clock_seconds();
        try_case(run, &judge, input, index, fresh || large ? RUN_FRESH : RUN_QUICK);
        now = clock_seconds();
        spent_fresh += fresh ? now - before : 0;
        run->large_cases += large;
        budget_report(run->budget, ++run->cases);
    } while (now < run->deadline && judge.error.kind == TL_NO_ERROR && !interrupted());
    if (judge.error.kind != TL_NO_ERROR) {
        pthread_mutex_lock(&run->lock);
        *run->error = judge.error;
        run->end = 0;
        pthread_mutex_unlock(&run->lock);
    }
    free(input);
    examiner_close(&judge);
}

bool stress_search(const case_schedule *schedule, const program *subject,
                   const search_budget *budget, search_result *result, tl_error *error) {
    double start = clock_seconds();
    search run = {.schedule = schedule,
                  .subject = subject,
                  .budget = budget,
                  .deadline = start + budget->seconds,
                  .end = budget->count,
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .error = error};
    workers_run(budget->jobs, work, &run);
    *result = (search_result){run.end < budget->count ? run.end + 1 : run.cases,
                              run.large_cases,
                              run.quick_cases,
                              clock_seconds() - start,
                              run.quick_misled,
                              run.found};
    return error->kind == TL_NO_ERROR && !interrupted();
}
