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

typedef struct {
    const case_schedule *schedule;
    const program *subject;
    const search_budget *budget;
    _Atomic double deadline;
    _Atomic uint64_t next, end, cases, large_cases, quick_cases;
    atomic_bool quick_misled, timed_out;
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
    return subject->limits.cpu_seconds / 12;
}

static void record(search *run, const examiner *judge, const void *input, uint64_t index) {
    pthread_mutex_lock(&run->lock);
    if (judge->result == TIME_LIMIT) {
        if (!run->found.input)
            failure_record(&run->found, judge, input);
        run->timed_out = true;
        run->deadline = fmin(run->deadline, clock_seconds() + SECONDS_AFTER_TIME_OUT);
    } else if (index < run->end) {
        run->end = index;
        failure_record(&run->found, judge, input);
    }
    pthread_mutex_unlock(&run->lock);
}

static void try_case(search *run, examiner *judge, const void *input, uint64_t index,
                     run_manner manner) {
    judge->cut_off = run->timed_out ? hang_seconds(run->subject) : 0;
    verdict result = examine(judge, input, manner);
    run->quick_cases += judge->was_quick;
    if (result == PASSED || (result == TIME_LIMIT && run->timed_out))
        return;
    if (judge->was_quick) {
        judge->cut_off = 0;
        if (examine(judge, input, RUN_FRESH) == PASSED) {
            // Near the limit, time differs from run to run; anything else is the quick path's
            // doing.
            if (result != TIME_LIMIT ||
                judge->runner.outcome.report.cpu_seconds < hang_seconds(run->subject) * 4)
                run->quick_misled = true;
            return;
        }
    }
    record(run, judge, input, index);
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
        try_case(run, &judge, input, index, fresh ? RUN_FRESH : RUN_QUICK);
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
