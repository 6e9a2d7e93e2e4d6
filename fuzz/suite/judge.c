#include "fuzz/suite/judge.h"

#include "system/interrupt.h"
#include "system/workers.h"

#include <math.h>
#include <stdatomic.h>

// A program that hangs on everything would otherwise hold a core for minutes.
enum { MOST_TIME_OUTS = 2 };

void judge_program(const test_suite *suite, const program *subject, judgement *result) {
    if (!subject->built) {
        result->result = COMPILE_ERROR;
        tl_text_add(&result->detail, result->error.kind ? result->error.message
                                                        : tl_text_string(&subject->build_log));
        return;
    }
    examiner judge;
    examiner_open(&judge, suite->subject->problem, subject);
    for (int time_outs = 0; result->run < suite->cases.count && time_outs < MOST_TIME_OUTS;
         result->run++) {
        const void *input = suite->cases.items[result->run];
        verdict outcome = examine(&judge, input, RUN_FRESH);
        if (judge.error.kind != TL_NO_ERROR) {
            result->error = judge.error;
            result->result = RUNTIME_ERROR;
            tl_text_add(&result->detail, judge.error.message);
            break;
        }
        const warden_report *used = &judge.runner.outcome.report;
        result->worst_seconds =
            fmax(result->worst_seconds,
                 used->over == OVER_WALL ? used->wall_seconds : used->cpu_seconds);
        result->peak_bytes =
            used->peak_bytes > result->peak_bytes ? used->peak_bytes : result->peak_bytes;
        result->passed += outcome == PASSED;
        time_outs += outcome == TIME_LIMIT;
        if (outcome != PASSED && result->result == PASSED) {
            result->result = outcome;
            result->first_failure = suite->names.items[result->run];
            examiner_describe(&judge, input, &result->detail);
        }
    }
    examiner_close(&judge);
}

typedef struct {
    const test_suite *suite;
    const program_request *requests;
    size_t count;
    const search_budget *budget;
    judgement *results;
    atomic_size_t next, done;
} court;

static void work(void *shared) {
    court *run = shared;
    for (size_t i = run->next++; i < run->count && !interrupted(); i = run->next++) {
        program subject;
        if (!program_build(&subject, &run->requests[i], &run->results[i].error))
            subject.built = false;
        judge_program(run->suite, &subject, &run->results[i]);
        program_free(&subject);
        budget_report(run->budget, ++run->done);
    }
}

void judge_all(const test_suite *suite, const program_request *requests, size_t count,
               const search_budget *budget, judgement *results) {
    court run = {
        .suite = suite, .requests = requests, .count = count, .budget = budget, .results = results};
    interrupt_hold(); // Until every thread has removed its scratch folder.
    workers_run(budget->jobs, work, &run);
    interrupt_release();
}
