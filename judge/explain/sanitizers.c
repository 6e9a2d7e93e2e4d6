// What sanitizers say of the failing case: those in the user's flags, or else those of a new build.
#include "judge/explain/experiments.h"

#include <math.h>

enum { MEGABYTES = 4096, SLOWDOWN = 30 };
static const double SECONDS_FOR_A_HANG = 0.5;

// The stack may take all the memory, so that endless recursion meets the limit before it overflows.
static bool crashes_on_half_the_stack(const explain_job *job) {
    program variant = *job->tested;
    variant.megabytes /= 2;
    g_auto(trial) result = trial_of_variant(job, &variant, 0);
    return result.outcome == TRIAL_FAILED && result.verdict == RUNTIME_ERROR;
}

bool sanitizer_blames_stack(trace report) {
    return span_starts_with(report.cause, "stack-overflow");
}

static bool is_doing_of_the_build(const explain_job *job, trace report) {
    verdict ending = job->found->result.verdict;
    return sanitizer_blames_stack(report) && ending != RUNTIME_ERROR &&
           !(ending == MEMORY_LIMIT && crashes_on_half_the_stack(job));
}

static double seconds_for(const explain_job *job) {
    const trial *failed = &job->found->result;
    if (failed->verdict == TIME_LIMIT || failed->verdict == OUTPUT_LIMIT)
        return SECONDS_FOR_A_HANG;
    return fmax(SECONDS_FOR_A_HANG,
                fmin((double)SLOWDOWN * failed->run.report.cpu_seconds + 1, job->seconds));
}

static trace report_of_new_build(const explain_job *job, program_variant *checked, trial *result) {
    const language *row = job->tested->language;
    program_request request = job->tested->request;
    request.exact_megabytes = MEGABYTES;
    request.exact_seconds = seconds_for(job);
    if (!variant_build(checked, job, request, row->sanitizer_flags))
        return (trace){0};
    checked->built.environment = row->sanitizer_environment;
    *result = trial_of_variant(job, &checked->built, 0);
    trace report = trace_of_sanitizer(&checked->built, tl_text_span(&result->run.errors));
    bool has_stopped = result->outcome == TRIAL_FAILED && !verdict_is_on_output(result->verdict);
    return has_stopped && report.line && !is_doing_of_the_build(job, report) ? report : (trace){0};
}

void observe_sanitizer(const program *sanitized, bool has_own_flags, trace report,
                       explanation *why) {
    observation *seen = &why->observed[OBSERVED_SANITIZER];
    seen->line = report.line;
    tl_text_format(&seen->text,
                   has_own_flags ? _("%s: built with your flags, it stops here: ")
                                 : _("%s: built with ASan and UBSan, it stops here: "),
                   source_place(sanitized, report.line).text);
    text_add_cause(&seen->text, sanitized, report);
}

void try_sanitizers(const explain_job *job, explanation *why) {
    const program *tested = job->tested;
    if (!tested->language || !tested->language->sanitizer_flags)
        return;
    trace own = {0};
    if (program_is_sanitized(tested))
        own = trace_of_sanitizer(tested, tl_text_span(&job->found->result.run.errors));
    g_auto(program_variant) checked = {0};
    g_auto(trial) result = {0};
    trace report = own.line ? own : report_of_new_build(job, &checked, &result);
    if (report.line)
        observe_sanitizer(own.line ? tested : &checked.built, own.line != 0, report, why);
}
