#include "judge/stress/audit.h"

#include "base/memory.h"
#include "system/interrupt.h"

// What is asked of a reference is its answers, and not that it would pass.
enum { REFERENCE_MEGABYTES = 2048 };

bool audited_is_amiss(const audited_program *entry) {
    return entry->was_tested &&
           (entry->verdict == COMPILE_ERROR || (entry->verdict == PASSED) != entry->is_reference);
}

static void test_built(stress_job job, const program *tested, audited_program *entry,
                       tl_error *error) {
    job.finishes_fixed = true;
    // A reference may well be a brute force, which is right however slow it is.
    job.ignores_time_outs = entry->is_reference;
    job.depth = entry->is_reference ? STRESS_AND_SHRINK : STRESS_ONLY;
    if (entry->is_reference)
        job.budget.seconds /= (double)job.problem->programs[ROLE_REFERENCE].count;
    entry->was_tested = !tested->built || stress_run(&job, tested, &entry->outcome, error) ||
                        (interrupted() && failure_exists(&entry->outcome.search.found));
    if (tested->built && entry->outcome.search.tally.cases == 0)
        entry->was_tested = false; // It was too slow for every case.
    const trial *failed = &entry->outcome.search.found.result;
    entry->verdict = tested->built ? failed->verdict : COMPILE_ERROR;
    text_set(&entry->detail, tested->built ? tl_text_span(&failed->detail)
                                           : telling_line(tl_text_span(&tested->build_log)));
}

// A program whose compiler is missing is left untested, and stops no other.
static void audit_program(const stress_job *job, audit_result *result, const char *path,
                          bool is_reference, tl_error *error) {
    audited_program *entry = &result->programs[result->count++];
    *entry = (audited_program){.path = path, .is_reference = is_reference};
    program_request request = problem_request(job->problem, path);
    if (is_reference)
        request.exact_megabytes = REFERENCE_MEGABYTES;
    g_auto(program) tested = {0};
    tl_error unbuilt = {0}, stopped = {0};
    if (job->announce)
        job->announce(path);
    if (program_build(&tested, &request, &unbuilt))
        test_built(*job, &tested, entry, &stopped);
    else
        tl_text_add(&entry->detail, unbuilt.message);
    if (entry == result->programs && !entry->was_tested)
        tl_error_set(&stopped, TL_BAD_INPUT,
                     "%s is too slow for every case, so nothing could be checked", path);
    if (stopped.kind == TL_BAD_INPUT) {
        result->fault = stopped;
        result->culprit = &entry->outcome.search.culprit;
    } else if (stopped.kind != TL_NO_ERROR && !interrupted()) {
        *error = stopped;
    } else if (is_reference && !result->dissenter && failure_exists(&entry->outcome.search.found)) {
        result->dissenter = entry;
    }
}

bool audit_run(const stress_job *job, audit_result *result, tl_error *error) {
    const string_list *references = &job->problem->programs[ROLE_REFERENCE],
                      *known_wrong = &job->problem->programs[ROLE_KNOWN_WRONG];
    // A wrong program need not fail on the cases that somebody has named.
    size_t count = references->count + (job->files ? 0 : known_wrong->count);
    result->programs = tl_allocate(count, sizeof *result->programs);
    for (size_t i = 0; i < count && result->fault.kind == TL_NO_ERROR &&
                       error->kind == TL_NO_ERROR && !interrupted();
         i++) {
        bool is_reference = i < references->count;
        audit_program(job, result,
                      is_reference ? references->items[i]
                                   : known_wrong->items[i - references->count],
                      is_reference, error);
    }
    return error->kind == TL_NO_ERROR && (!interrupted() || result->dissenter);
}

void audit_result_free(audit_result *result) {
    for (size_t i = 0; i < result->count; i++) {
        tl_text_free(&result->programs[i].detail);
        stress_result_free(&result->programs[i].outcome);
    }
    free(result->programs);
}
