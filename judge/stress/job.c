#include "judge/stress/job.h"

#include <math.h>

static const double SHARE_OF_THE_SEARCH = 0.4, LEAST_SECONDS = 0.8, MOST_SECONDS = 20,
                    SECONDS_WITH_NO_TIME_GIVEN = 4;

double stage_seconds(const stress_job *job) {
    if (isinf(job->budget.seconds))
        return SECONDS_WITH_NO_TIME_GIVEN;
    return fmin(fmax(SHARE_OF_THE_SEARCH * job->budget.seconds, LEAST_SECONDS), MOST_SECONDS);
}

bool stress_shrinks(const stress_job *job) {
    return job->depth != STRESS_ONLY && (!job->files || job->shrinks_files);
}

static trial_manner usual_manner(const stress_result *result) {
    return (trial_manner){.quick = !result->search.quick_misled,
                          .output_filter = result->output_filter,
                          .forgiven = result->forgiven};
}

simpler_case_job simpler_case_job_of(const stress_job *job, const stress_result *result) {
    return (simpler_case_job){.manner = usual_manner(result),
                              .jobs = job->budget.jobs,
                              .nominal_seconds = stage_seconds(job),
                              .allows = job->allows,
                              .filter = job->filter,
                              .announce = job->announce};
}

explain_job explain_job_of(const stress_job *job, const program *tested,
                           const stress_result *result, const failure *found) {
    trial_manner manner = manner_of_retrials(tested, &found->result, usual_manner(result));
    manner.cut_off = fmax(manner.cut_off, search_patience(&result->search, tested));
    return (explain_job){.problem = job->problem,
                         .tested = tested,
                         .found = found,
                         .manner = manner,
                         .allows = job->allows,
                         .filter = job->filter,
                         .jobs = job->budget.jobs,
                         .seconds = stage_seconds(job)};
}
