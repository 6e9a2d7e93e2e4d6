// Tries a slow Python program under PyPy, which judges offer as well.
#include "judge/explain/experiments.h"

#include <math.h>

static const double NEAR_THE_LIMIT = 0.5;

static void try_pypy(const explain_job *job, double cut_off, const char *which_case,
                     explanation *why) {
    program_request request = job->tested->request;
    request.language = job->tested->language ? job->tested->language->faster_language : NULL;
    g_auto(program_variant) faster = {0};
    if (!request.language || !variant_build(&faster, job, request, NULL))
        return;
    g_auto(trial) result = trial_of_variant(job, &faster.built, cut_off);
    const supervisor_report *used = &result.run.report;
    tl_text *text = &why->observed[OBSERVED_PYPY].text;
    if (result.outcome == TRIAL_PASSED)
        tl_text_format(
            text,
            _("Under PyPy it passes %s, in %.2f s of CPU time and %lld MB (limits: %g s, %d MB)."),
            which_case, used->cpu_seconds, (long long)(used->peak_bytes >> 20),
            faster.built.limits.cpu_seconds, faster.built.megabytes);
    else if (result.was_cut_off)
        tl_text_format(text, _("Under PyPy it was still running on %s after %.1f s."), which_case,
                       cut_off);
    else if (result.outcome == TRIAL_FAILED)
        tl_text_format(text, _("Under PyPy it fails %s: %s"), which_case,
                       tl_text_string(&result.detail));
}

void try_time_out_under_pypy(const explain_job *job, explanation *why) {
    const trial *failed = &job->found->result;
    if (failed->verdict == TIME_LIMIT && failed->run.report.over == OVER_CPU)
        try_pypy(job, job->found->item.large ? job->seconds : job->seconds / 2, _("this case"),
                 why);
}

void try_near_miss_under_pypy(const problem_model *problem, const program *tested,
                              const test_case *slowest, double worst_seconds, double seconds,
                              explanation *why) {
    if (worst_seconds < NEAR_THE_LIMIT * tested->limits.cpu_seconds)
        return;
    failure near_miss = {.item = *slowest};
    explain_job job = {.problem = problem, .tested = tested, .found = &near_miss};
    try_pypy(&job, fmax(seconds, worst_seconds), _("its slowest case"), why);
}
