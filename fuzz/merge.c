// Merges corpora. libFuzzer's own merge steps over an input that fails, so all are run beforehand.
#include "fuzz/target_setup.h"

#include "fuzz/crash_log.h"
#include "runner/process/verdict.h"

static bool merge(const target_setup *place) {
    string_list command = target_command(place, 0);
    list_add(&command, "-merge=1");
    target_add_folder(&command, place->job->corpus);
    for (char *const *folder = place->job->only; *folder; folder++)
        target_add_folder(&command, *folder);
    run_outcome outcome = {0};
    tl_text log = {0};
    if (target_run(place, &command, &outcome, place->error) && verdict_of_run(&outcome) != PASSED) {
        crash_log_tidy(tl_text_span(&outcome.errors), &log);
        tl_error_set(place->error, TL_FAILURE, "libFuzzer could not merge:\n%s",
                     tl_text_string(&log));
    }
    tl_text_free(&log);
    outcome_free(&outcome);
    list_free(&command);
    return place->error->kind == TL_NO_ERROR;
}

bool fuzz_merge(const fuzz_job *job, char *const *folders, fuzz_result *result, tl_error *error) {
    fuzz_job merging = *job;
    merging.only = folders;
    merging.without_seeds = true;
    target_setup place;
    bool merged =
        target_open(&place, &merging, error) && fuzz_run(&merging, result, error) && merge(&place);
    target_close(&place);
    return merged;
}
