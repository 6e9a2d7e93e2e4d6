#include "fuzz/libfuzzer/failure.h"

#include "fuzz/check.h"
#include "fuzz/libfuzzer/crash_log.h"
#include "fuzz/shrink.h"
#include "fuzz/targets/target.h"
#include "runner/process/verdict.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <string.h>

enum {
    SHRINK_CANDIDATES = 400,
    SHRINK_SECONDS = 30,
    OUTSIDE_SHRINK_SECONDS = 6,
    CHECKED_CASES = 100000
};

// Not translated: the words of libFuzzer.
static const char TIMED_OUT[] = "libFuzzer: timeout",
                  OUT_OF_MEMORY[] = "libFuzzer: out-of-memory (used";
// Not translated: the words of the sanitizers.
static const char SANITIZER_SIGNS[] = "runtime error: |ERROR: AddressSanitizer: ",
                  PLAIN_CRASH_SIGNS[] = "AddressSanitizer: SEGV|AddressSanitizer: stack-overflow";

typedef struct {
    const target_setup *place;
    int solver; // The one outside solver to run, by its place in the list, or -1 for all.
    bool may_time_out;
    tl_text *log; // NULL, or where the report is wanted.
} replay;

// A crash cannot be retried within this process, so each smaller case goes to the target.
static bool still_crashes(void *context, const void *input) {
    const replay *wanted = context;
    const target_setup *place = wanted->place;
    g_auto(tl_text) text = {0};
    place->job->builtin->problem->write(input, &text);
    g_auto(string_list) command = target_command(place, -1);
    list_add(&command, "-timeout=2");
    list_adopt(&command, string_format("%s/trial", place->scratch));
    g_auto(string_list) environment = target_environment(place, wanted->log);
    if (wanted->solver >= 0)
        list_adopt(&environment, string_format(SOLVER_VARIABLE "=%d", wanted->solver));
    g_auto(run_outcome) outcome = {0};
    tl_error ignored = {0};
    launch how = target_launch(place, &command, &environment);
    if (!file_write(command.items[command.count - 1], tl_text_span(&text), &ignored) ||
        !run_once(&how, string_span(""), &NO_LIMITS, &outcome, &ignored) ||
        outcome.report.status == 0 || !outcome.errors.length ||
        (wanted->solver < 0 && strstr(outcome.errors.data, DISPUTE_MARK)) ||
        (!wanted->may_time_out && strstr(outcome.errors.data, TIMED_OUT)))
        return false;
    if (wanted->log) {
        tl_text_truncate(wanted->log, 0);
        crash_log_tidy(tl_text_span(&outcome.errors), wanted->log);
    }
    return true;
}

static void shrink_crash(fuzz_failure *self, replay *wanted, void *input, double seconds) {
    const builtin_problem *builtin = wanted->place->job->builtin;
    shrink_job job = {builtin, still_crashes, wanted, seconds, true, SHRINK_CANDIDATES};
    bool was_in_time = shrink_case(&job, input);
    wanted->log = &self->crash_log;
    if (wanted->solver >= 0)
        still_crashes(wanted, input);
    if (!was_in_time)
        tl_text_format(&self->crash_log, "(%s)\n", _(SHRINKING_TIMED_OUT));
    tl_text_truncate(&self->crash_input, 0);
    builtin->problem->write(input, &self->crash_input);
}

static void restore_name(const solver_file *file, tl_text *log) {
    g_autofree char *copy = string_format("%s:", file->copy_name),
                    *own = string_format("%s:", file->path);
    g_autofree char *here = string_format("./%s", copy);
    text_replace(log, here, copy);
    text_replace(log, copy, own);
}

// Returns whether one outside solver fails on the case in a target of its own.
static bool blame_outside(fuzz_failure *self, const target_setup *place, const char *log,
                          void *input) {
    const solver_list *solvers = &place->job->solvers;
    for (size_t i = 0; i < solvers->count; i++) {
        const guarded_solver *solver = as_guarded(solvers->solvers[i]);
        replay wanted = {place, (int)i, strstr(log, TIMED_OUT)};
        if (!solver || !still_crashes(&wanted, input))
            continue;
        shrink_crash(self, &wanted, input, OUTSIDE_SHRINK_SECONDS);
        if (solver->file)
            restore_name(solver->file, &self->crash_log);
        tl_text_format(&self->crash_reason,
                       holds_sign(string_span(log), SANITIZER_SIGNS)
                           ? _("%s was stopped by a sanitizer")
                           : _("%s fails, but only as clang builds it: it may read memory that it "
                               "has not set"),
                       solver->solver.name);
        return true;
    }
    return false;
}

// For when the target ended with no word, or over something that earlier cases left behind.
static bool check_guarded(fuzz_failure *self, const fuzz_job *job) {
    check_result checked = {0};
    search_budget budget = {CHECKED_CASES, OUTSIDE_SHRINK_SECONDS, job->budget.jobs};
    check_generated(&(case_plan){job->builtin, job->seed}, &job->solvers, &budget, &checked,
                    &(tl_error){0});
    self->finding = checked.finding;
    return checked.finding.input;
}

// libFuzzer looks at the memory once a second, whatever the target is doing then.
static bool may_have_leaked(const target_setup *place, const char *log) {
    return place->has_outside && !job_only_replays(place->job) && strstr(log, OUT_OF_MEMORY);
}

// A sanitizer tells more than a guard can; anything else is better told by the guard.
static void examine_with_outside(fuzz_failure *self, target_setup *place, const char *log,
                                 void *input) {
    const fuzz_job *job = place->job;
    bool is_sanitizers = holds_sign(string_span(log), SANITIZER_SIGNS) &&
                         !holds_sign(string_span(log), PLAIN_CRASH_SIGNS);
    if (!is_sanitizers && finding_look_at(&self->finding, job->builtin, &job->solvers, input))
        return;
    bool is_first_time_out = strstr(log, TIMED_OUT) && !place->is_patient;
    place->is_patient |= is_first_time_out;
    if (is_first_time_out || may_have_leaked(place, log))
        return;
    self->crashed = blame_outside(self, place, log, input) || !check_guarded(self, job);
}

bool fuzz_failure_examine(fuzz_failure *self, target_setup *place, const char *log, int number) {
    const fuzz_job *job = place->job;
    const tl_problem *problem = job->builtin->problem;
    tl_text_truncate(&self->crash_log, 0);
    crash_log_tidy(string_span(log), &self->crash_log);
    g_autofree char *path = string_format("%s/failure-%d", place->scratch, number);
    tl_error unreadable = {0};
    if (!file_read(path, &self->crash_input, &unreadable))
        return may_have_leaked(place, log) || (place->has_outside && check_guarded(self, job)) ||
               TL_FAIL(place->error, TL_FAILURE, "libFuzzer stopped without a finding:\n%s",
                       tl_text_string(&self->crash_log));
    remove(path);
    g_autofree void *input = tl_case_new(problem);
    bool legal = !job->parser &&
                 tl_case_parse(problem, tl_text_span(&self->crash_input), "", input, &unreadable);
    replay wanted = {place, -1, true};
    if (legal && place->has_outside)
        examine_with_outside(self, place, log, input);
    else if (legal && strstr(log, DISPUTE_MARK))
        finding_make(&self->finding, job->builtin, &job->solvers, input);
    else
        self->crashed = !may_have_leaked(place, log);
    if (legal && self->crashed && !place->has_outside && still_crashes(&wanted, input))
        shrink_crash(self, &wanted, input, SHRINK_SECONDS);
    if (self->crashed)
        interrupt_hold();
    return true;
}

void fuzz_failure_free(fuzz_failure *self) {
    finding_free(&self->finding);
    tl_text_free(&self->crash_input);
    tl_text_free(&self->crash_log);
    tl_text_free(&self->crash_reason);
    if (!self->crashed)
        return;
    fflush(NULL); // The release may end the process.
    interrupt_release();
}
