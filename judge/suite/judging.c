#include "judge/suite/judging.h"

#include "base/characters.h"

// A program that hangs on everything would otherwise hold a core for minutes.
enum { MOST_TIME_OUTS = 2 };
enum { KEPT_OF_OUTPUT = 1 << 14, KEPT_OF_ERRORS = 1 << 11 };

static void keep_streams(judgement *result, const program *tested, const trial *tried) {
    const run_outcome *run = &tried->run;
    const tl_text *shown = tried->dialogue.length ? &tried->dialogue : &run->output;
    result->output_bytes = shown->length;
    text_set(&result->output, tl_span_clip(tl_text_span(shown), KEPT_OF_OUTPUT));
    tl_span end = tl_text_span(&run->errors);
    tl_text_truncate(&result->errors, 0);
    if (end.length > KEPT_OF_ERRORS) {
        span_advance(&end, tl_span_clip(end, end.length - KEPT_OF_ERRORS).length);
        tl_text_add(&result->errors, "...");
    }
    tl_text_append(&result->errors, end.data, end.length);
    program_restore_names(tested, &result->errors);
}

static void count_trial(judgement *result, const program *tested, const test_case *item,
                        const trial *tried) {
    const supervisor_report *used = &tried->run.report;
    double seconds = used->over == OVER_WALL ? used->wall_seconds : used->cpu_seconds;
    result->worst_seconds = MAX(result->worst_seconds, seconds);
    result->peak_bytes = MAX(result->peak_bytes, used->peak_bytes);
    result->run++;
    result->passed += tried->outcome == TRIAL_PASSED;
    result->wrong_answers += tried->verdict == WRONG_ANSWER;
    if (tried->outcome == TRIAL_FAILED && item->is_sample && !result->failed_sample)
        result->failed_sample = item;
    bool outranks = !result->first_failure ||
                    (result->verdict == PRESENTATION_ERROR && tried->verdict != PRESENTATION_ERROR);
    if (tried->outcome == TRIAL_FAILED && outranks) {
        result->verdict = tried->verdict;
        result->first_failure = tl_text_string(&item->name);
        result->failed_case = item;
        result->variation = tried->variation;
        text_set(&result->detail, tl_text_span(&tried->detail));
        keep_streams(result, tested, tried);
    }
}

void judge_program(const test_suite *suite, const program *tested, judgement *result) {
    if (!tested->built) {
        result->verdict = COMPILE_ERROR;
        text_set(&result->detail, tl_text_span(&tested->build_log));
        return;
    }
    program_tester tester = tester_open(suite->problem, tested);
    int time_outs = 0;
    for (size_t i = 0; i < suite->cases.count && time_outs < MOST_TIME_OUTS; i++) {
        g_auto(trial) tried =
            trial_run(&tester, &suite->cases.items[i], (trial_manner){.variation = (uint32_t)i});
        if (tried.outcome == TRIAL_BROKEN)
            break;
        count_trial(result, tested, &suite->cases.items[i], &tried);
        time_outs += tried.verdict == TIME_LIMIT;
    }
    tester_close(&tester, &result->error);
}

void judgement_free(judgement *result) {
    tl_text_free(&result->detail);
    tl_text_free(&result->output);
    tl_text_free(&result->errors);
}
