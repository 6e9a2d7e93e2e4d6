// Runs the failing case of a C or C++ program under ASan, UBSan and the library's assertions.
#include "judge/explain/experiments.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/languages/traces.h"

#include <math.h>

static const char SANITIZERS[] =
    "-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
enum { MEGABYTES = 4096, SLOWDOWN = 30 };
static const double SECONDS_FOR_A_HANG = 0.5;

// The stack may take all the memory, so that endless recursion meets the limit before it overflows.
static bool crashes_on_half_the_stack(const explain_job *job) {
    program variant = *job->tested;
    variant.megabytes /= 2;
    g_auto(trial) result = trial_of_variant(job, &variant, 0);
    return result.outcome == TRIAL_FAILED && result.verdict == RUNTIME_ERROR;
}

// A sanitized build has far larger frames, and may run out of a stack that the plain one fits in.
static bool is_doing_of_the_build(const explain_job *job, tl_span cause) {
    verdict ending = job->found->result.verdict;
    return span_starts_with(cause, "stack-overflow") && ending != RUNTIME_ERROR &&
           !(ending == MEMORY_LIMIT && crashes_on_half_the_stack(job));
}

static double seconds_for(const explain_job *job) {
    const trial *failed = &job->found->result;
    if (failed->verdict == TIME_LIMIT || failed->verdict == OUTPUT_LIMIT)
        return SECONDS_FOR_A_HANG;
    return fmax(SECONDS_FOR_A_HANG,
                fmin((double)SLOWDOWN * failed->run.report.cpu_seconds + 1, job->seconds));
}

void try_sanitizers(const explain_job *job, explanation *why) {
    const program *tested = job->tested;
    observation *seen = &why->observed[OBSERVED_SANITIZER];
    if (!tested->language || !tested->language->has_sanitizers || seen->text.length ||
        explain_is_called_off(job))
        return;
    program_request request = tested->request;
    g_autofree char *flags = string_format("%s %s", request.flags ? request.flags : "", SANITIZERS);
    request.flags = flags;
    request.exact_megabytes = MEGABYTES;
    request.exact_seconds = seconds_for(job);
    program checked;
    if (program_rebuild(&checked, tested, &request)) {
        checked.environment =
            (char *[]){"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1", NULL};
        g_auto(trial) result = trial_of_variant(job, &checked, 0);
        trace report = trace_of_sanitizer(&checked, tl_text_span(&result.run.errors));
        if (!verdict_is_on_output(result.verdict) && result.outcome == TRIAL_FAILED &&
            report.line && !is_doing_of_the_build(job, report.cause)) {
            seen->line = report.line;
            g_autofree char *place = source_place(tested, report.line);
            tl_text_format(&seen->text, _("Built with ASan and UBSan, it stops at %s: "), place);
            text_add_cause(&seen->text, &checked, report);
        }
    }
    program_free(&checked);
}
