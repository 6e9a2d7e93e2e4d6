#include "fuzz/libfuzzer/libfuzzer.h"

#include "base/memory.h"
#include "fuzz/cases.h"
#include "fuzz/libfuzzer/crash_log.h"
#include "fuzz/libfuzzer/target_setup.h"
#include "fuzz/targets/target.h"
#include "runner/process/verdict.h"
#include "system/clock.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <inttypes.h>
#include <string.h>

static const double LOOK_SECONDS = 0.1;
enum { START_ATTEMPTS = 5 };

typedef struct {
    session line;
    tl_text log;
    size_t parsed;
    uint64_t runs;
    int starts;
    bool has_finished;
} fuzzer;

static bool add_folders(const target_setup *place, string_list *command) {
    const fuzz_job *job = place->job;
    g_autofree char *grown = string_format("%s/corpus", place->scratch),
                    *corpus = shared_data_path("corpus");
    target_add_folder(command, job->corpus && !job_only_replays(job) ? job->corpus : grown);
    if (!job->without_seeds)
        list_adopt(command, string_format("%s/%s", corpus, job->builtin->lab->folder));
    for (char *const *folder = job->only; folder && *folder; folder++)
        target_add_folder(command, *folder);
    if (job->cases)
        list_adopt(command, string_format("%s/" GIVEN_CASES, place->scratch));
    if (job_only_replays(job))
        list_add(command, "-runs=0");
    return folder_make(grown, place->error);
}

static uint64_t runs_left(const target_setup *place) {
    return place->job->budget.count - place->runs_before;
}

static int worker_count(const target_setup *place) {
    return (int)MIN(runs_left(place), (uint64_t)place->job->budget.jobs);
}

static string_list environment_with_budget(const target_setup *place, int number) {
    uint64_t workers = (uint64_t)worker_count(place), runs = runs_left(place);
    string_list environment = target_environment(place, true);
    list_adopt(&environment, string_format(RUNS_VARIABLE "=%" PRIu64,
                                           runs / workers + ((uint64_t)number < runs % workers)));
    list_adopt(&environment,
               string_format(DEADLINE_VARIABLE "=%f", place->began + place->job->budget.seconds));
    return environment;
}

static bool start(const target_setup *place, fuzzer *worker, int number) {
    g_auto(string_list) command = target_command(place, number);
    g_auto(string_list) environment = environment_with_budget(place, number);
    dice random = dice_for(place->job->seed + place->runs_before, (uint64_t)number);
    list_adopt(&command, string_format("-seed=%d", roll_between(&random, 1, INT32_MAX - 1)));
    *worker = (fuzzer){.starts = worker->starts + 1};
    if (!add_folders(place, &command))
        return false;
    launch how = target_launch(place, &command, &environment);
    return session_open(&worker->line, &how, place->error) &&
           session_begin(&worker->line, (tl_span){"", 0}, &NO_LIMITS);
}

static void raise_to_number_after(tl_span line, const char *label, uint64_t *number) {
    const char *found = memmem(line.data, line.length, label, strlen(label));
    uint64_t value = found ? strtoull(found + strlen(label), NULL, 10) : 0;
    *number = MAX(*number, value);
}

// Progress lines look like "#4096 pulse cov: 310 ft: 1204 ...".
static void follow_log(fuzzer *worker, fuzz_result *result) {
    session_read_errors(&worker->line, worker->log.length, &worker->log);
    tl_span rest = {tl_text_string(&worker->log) + worker->parsed,
                    worker->log.length - worker->parsed};
    while (memchr(rest.data, '\n', rest.length)) {
        tl_span line = tl_span_line(&rest);
        uint64_t legal = 0;
        raise_to_number_after(line, LEGAL_RUNS_MARK, &legal);
        result->legal_runs += legal;
        // libFuzzer goes on counting the seeds that the target no longer runs.
        if (span_starts_with(line, RUNS_MARK)) {
            worker->runs = strtoull(line.data + strlen(RUNS_MARK), NULL, 10);
            worker->has_finished = true;
        }
        if (!worker->has_finished)
            raise_to_number_after(line, "stat::number_of_executed_units:", &worker->runs);
        if (line.data[0] == '#') {
            if (!worker->has_finished)
                raise_to_number_after(line, "#", &worker->runs);
            raise_to_number_after(line, " cov: ", &result->edges);
            raise_to_number_after(line, " ft: ", &result->features);
        }
    }
    worker->parsed = worker->log.length - rest.length;
}

static void take_sample(const target_setup *place, const fuzzer *workers, fuzz_result *result,
                        bool last) {
    result->runs = place->runs_before;
    for (int i = 0; i < worker_count(place); i++)
        result->runs += workers[i].runs;
    // Samples thin out as time goes on, so that a day's run has a few hundred.
    size_t length = result->history_length;
    if (!last && length && result->seconds < 1.03 * result->history[length - 1].seconds)
        return;
    result->history = tl_reallocate(result->history, length + 1, sizeof *result->history);
    result->history[result->history_length++] =
        (fuzz_sample){result->seconds, result->runs, result->features};
}

// Returns the number of the first worker that failed, or -1.
static int supervise(const target_setup *place, fuzzer *workers, fuzz_result *result) {
    int count = worker_count(place), running = count, failed = -1;
    g_auto(run_outcome) outcome = {0};
    while (running > 0 && failed < 0 && !interrupted()) {
        for (int i = 0; i < count && failed < 0; i++) {
            fuzzer *worker = &workers[i];
            if (!worker->line.supervisor)
                continue;
            bool ended = session_ended(&worker->line, LOOK_SECONDS / running);
            follow_log(worker, result);
            if (!ended)
                continue;
            bool passed =
                session_finish(&worker->line, &outcome) && verdict_of_run(&outcome) == PASSED;
            passed &= worker->has_finished || !place->has_outside || job_only_replays(place->job);
            session_close(&worker->line);
            // Some kernels make ASan crash at random before libFuzzer has said a word.
            if (!passed && worker->log.length == 0 && worker->starts < START_ATTEMPTS &&
                start(place, worker, i))
                continue;
            running--;
            failed = passed ? -1 : i;
        }
        result->seconds = clock_seconds() - place->began;
        take_sample(place, workers, result, running == 0 || failed >= 0);
        budget_report(&place->job->budget, result->runs);
    }
    return failed;
}

// Starts the workers, and examines what stops one. Returns whether they should be started again.
static bool run_round(target_setup *place, fuzz_result *result) {
    const search_budget *budget = &place->job->budget;
    int count = worker_count(place);
    g_autofree fuzzer *workers = tl_allocate((size_t)count, sizeof *workers);
    bool ran = true;
    for (int i = 0; ran && i < count; i++)
        ran = start(place, &workers[i], i);
    int failed = ran ? supervise(place, workers, result) : -1;
    for (int i = 0; i < count; i++)
        session_close(&workers[i].line);
    bool was_examined =
        failed >= 0 && !interrupted() &&
        fuzz_failure_examine(&result->failure, place, tl_text_string(&workers[failed].log), failed);
    for (int i = 0; i < count; i++)
        tl_text_free(&workers[i].log);
    place->runs_before = result->runs;
    return was_examined && !fuzz_failure_is_found(&result->failure) &&
           result->runs < budget->count && clock_seconds() < place->began + budget->seconds;
}

bool fuzz_run(const fuzz_job *job, fuzz_result *result, tl_error *error) {
    if (!job->parser &&
        finding_look_for_sharing(&result->failure.finding, job->builtin, &job->solvers, NULL))
        return true;
    g_auto(target_setup) place = {0};
    g_auto(case_list) seeds = {0}; // Only to see that they are whole.
    if (!target_open(&place, job, error) ||
        !(job->without_seeds || cases_add_corpus(&seeds, job->builtin, "seeds", error)))
        return false;
    place.began = clock_seconds();
    bool was_restarted = false;
    while (run_round(&place, result))
        was_restarted = true;
    if (was_restarted) // A worker tells this only at its proper end.
        result->legal_runs = 0;
    return error->kind == TL_NO_ERROR;
}

void fuzz_result_free(fuzz_result *result) {
    free(result->history);
    fuzz_failure_free(&result->failure);
}

// libFuzzer's own merge steps over an input that fails, so all are run beforehand.
bool fuzz_merge(const fuzz_job *job, char *const *folders, fuzz_result *result, tl_error *error) {
    fuzz_job merging = *job;
    merging.only = folders;
    merging.without_seeds = true;
    g_auto(target_setup) place = {0};
    if (!target_open(&place, &merging, error) || !fuzz_run(&merging, result, error))
        return false;
    g_auto(string_list) command = target_command(&place, 0);
    list_add(&command, "-merge=1");
    target_add_folder(&command, job->corpus);
    for (char *const *folder = folders; *folder; folder++)
        target_add_folder(&command, *folder);
    g_auto(run_outcome) outcome = {0};
    g_auto(tl_text) log = {0};
    g_auto(string_list) environment = target_environment(&place, true);
    launch how = target_launch(&place, &command, &environment);
    if (run_once(&how, string_span(""), &NO_LIMITS, &outcome, error) &&
        verdict_of_run(&outcome) != PASSED) {
        crash_log_tidy(tl_text_span(&outcome.errors), &log);
        tl_error_set(error, TL_FAILURE, "libFuzzer could not merge:\n%s", tl_text_string(&log));
    }
    return error->kind == TL_NO_ERROR;
}
