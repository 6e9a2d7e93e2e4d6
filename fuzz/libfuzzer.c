#include "fuzz/libfuzzer.h"

#include "base/memory.h"
#include "fuzz/cases.h"
#include "fuzz/crash_log.h"
#include "fuzz/shrink.h"
#include "fuzz/target_setup.h"
#include "fuzz/targets/target.h"
#include "runner/process/verdict.h"
#include "system/clock.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <inttypes.h>
#include <string.h>

static const double LOOK_SECONDS = 0.1, CRASH_SHRINK_SECONDS = 15;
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
    char *grown = string_format("%s/corpus", place->scratch), *corpus = shared_data_path("corpus");
    bool made = folder_make(grown, place->error);
    target_add_folder(command, job->corpus && !job->only ? job->corpus : grown);
    if (!job->without_seeds)
        list_adopt(command, string_format("%s/%s", corpus, job->builtin->lab->folder));
    for (char *const *folder = job->only; folder && *folder; folder++)
        target_add_folder(command, *folder);
    if (job->only)
        list_add(command, "-runs=0");
    free(corpus);
    free(grown);
    return made;
}

static int worker_count(const search_budget *budget) {
    return budget->count < (uint64_t)budget->jobs ? (int)budget->count : budget->jobs;
}

static string_list environment_with_budget(const target_setup *place, int number) {
    const search_budget *budget = &place->job->budget;
    uint64_t workers = (uint64_t)worker_count(budget);
    string_list environment = {0};
    list_add_all(&environment, place->environment.items);
    list_adopt(&environment, string_format(RUNS_VARIABLE "=%" PRIu64,
                                           budget->count / workers +
                                               ((uint64_t)number < budget->count % workers)));
    list_adopt(&environment,
               string_format(DEADLINE_VARIABLE "=%f", place->began + budget->seconds));
    return environment;
}

static bool start(const target_setup *place, fuzzer *worker, int number) {
    string_list command = target_command(place, number);
    string_list environment = environment_with_budget(place, number);
    dice random = dice_for(place->job->seed, (uint64_t)number);
    list_adopt(&command, string_format("-seed=%d", roll_between(&random, 1, INT32_MAX - 1)));
    *worker = (fuzzer){.starts = worker->starts + 1};
    bool started =
        add_folders(place, &command) &&
        session_open(&worker->line,
                     &(launch){.command = command.items, .environment = environment.items},
                     place->error) &&
        session_begin(&worker->line, (tl_span){"", 0}, &NO_LIMITS);
    list_free(&environment);
    list_free(&command);
    return started;
}

static void raise_to_number_after(tl_span line, const char *label, uint64_t *number) {
    const char *found = memmem(line.data, line.length, label, strlen(label));
    uint64_t value = found ? strtoull(found + strlen(label), NULL, 10) : 0;
    *number = value > *number ? value : *number;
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

static void take_sample(const fuzzer *workers, int count, fuzz_result *result, bool last) {
    result->runs = 0;
    for (int i = 0; i < count; i++)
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
    int count = worker_count(&place->job->budget), running = count, failed = -1;
    run_outcome outcome = {0};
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
            session_close(&worker->line);
            // Some kernels make ASan crash at random before libFuzzer has said a word.
            if (!passed && worker->log.length == 0 && worker->starts < START_ATTEMPTS &&
                start(place, worker, i))
                continue;
            running--;
            failed = passed ? -1 : i;
        }
        result->seconds = clock_seconds() - place->began;
        take_sample(workers, count, result, running == 0 || failed >= 0);
        budget_report(&place->job->budget, result->runs);
    }
    outcome_free(&outcome);
    return failed;
}

// A crash cannot be retried within this process, so each smaller case goes to the target.
static bool still_crashes(void *context, const void *input) {
    const target_setup *place = context;
    tl_text text = {0};
    place->job->builtin->problem->write(input, &text);
    string_list command = target_command(place, -1);
    list_add(&command, "-timeout=2");
    list_adopt(&command, string_format("%s/trial", place->scratch));
    run_outcome outcome = {0};
    tl_error ignored = {0};
    bool crashes = file_write(command.items[command.count - 1], tl_text_span(&text), &ignored) &&
                   target_run(place, &command, &outcome, &ignored) && outcome.report.status != 0 &&
                   outcome.errors.length && !strstr(outcome.errors.data, DISPUTE_MARK);
    outcome_free(&outcome);
    list_free(&command);
    tl_text_free(&text);
    return crashes;
}

static bool examine_failure(target_setup *place, const fuzzer *worker, int number,
                            fuzz_result *result) {
    const fuzz_job *job = place->job;
    const tl_problem *problem = job->builtin->problem;
    crash_log_tidy(tl_text_span(&worker->log), &result->crash_log);
    char *path = string_format("%s/failure-%d", place->scratch, number);
    tl_error unreadable = {0};
    bool saved = file_read(path, &result->crash_input, &unreadable);
    free(path);
    if (!saved)
        return TL_FAIL(place->error, TL_FAILURE, "libFuzzer stopped without a finding:\n%s",
                       tl_text_string(&result->crash_log));
    void *input = tl_case_new(problem);
    result->crashed = !strstr(tl_text_string(&worker->log), DISPUTE_MARK);
    bool legal = !job->parser &&
                 tl_case_parse(problem, tl_text_span(&result->crash_input), "", input, &unreadable);
    if (legal && !result->crashed) {
        finding_make(&result->finding, job->builtin, &job->solvers, input);
    } else if (legal && still_crashes(place, input)) {
        shrink_case(&(shrink_job){job->builtin, still_crashes, place, CRASH_SHRINK_SECONDS, true},
                    input);
        tl_text_truncate(&result->crash_input, 0);
        problem->write(input, &result->crash_input);
    }
    free(input);
    return true;
}

static bool has_seeds(const fuzz_job *job, tl_error *error) {
    case_list seeds = {0};
    bool whole = cases_add_corpus(&seeds, job->builtin, "seeds", error);
    cases_free(&seeds);
    return whole;
}

bool fuzz_run(const fuzz_job *job, fuzz_result *result, tl_error *error) {
    target_setup place;
    int count = worker_count(&job->budget);
    fuzzer *workers = tl_allocate((size_t)count, sizeof *workers);
    bool ran = target_open(&place, job, error) && (job->without_seeds || has_seeds(job, error));
    place.began = clock_seconds();
    for (int i = 0; ran && i < count; i++)
        ran = start(&place, &workers[i], i);
    int failed = ran ? supervise(&place, workers, result) : -1;
    for (int i = 0; i < count; i++)
        session_close(&workers[i].line);
    if (failed >= 0 && !interrupted())
        ran = examine_failure(&place, &workers[failed], failed, result);
    for (int i = 0; i < count; i++)
        tl_text_free(&workers[i].log);
    free(workers);
    target_close(&place);
    return ran;
}

void fuzz_result_free(fuzz_result *result) {
    free(result->history);
    finding_free(&result->finding);
    tl_text_free(&result->crash_input);
    tl_text_free(&result->crash_log);
}
