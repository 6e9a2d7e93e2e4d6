// What the failing run shows by itself: an exception, an exit status, a misplaced blank.
#include "judge/explain/experiments.h"

#include "base/translation.h"
#include "runner/build/advice.h"
#include "runner/languages/traces.h"

#include "judge/trial/differences.h"
#include <sys/wait.h>

static void observe_exception(const program *tested, trace thrown, observation *seen) {
    g_autofree char *place = source_place(tested, thrown.line);
    const char *advice = advice_on_exception(tested, thrown.cause);
    seen->line = thrown.line;
    tl_text_format(&seen->text, _("It reports an error at %s: "), place);
    text_add_cause(&seen->text, tested, thrown);
    if (advice)
        tl_text_format(&seen->text, "\n%s", _(advice));
}

static void observe_own_sanitizer(const program *tested, trace report, observation *seen) {
    g_autofree char *place = source_place(tested, report.line);
    seen->line = report.line;
    tl_text_format(&seen->text, _("Built with your flags, it stops at %s: "), place);
    text_add_cause(&seen->text, tested, report);
}

void read_standard_error(const explain_job *job, explanation *why) {
    const program *tested = job->tested;
    if (!tested->language)
        return;
    tl_span errors = tl_text_span(&job->found->result.run.errors);
    trace thrown = trace_of_exception(tested, errors);
    if (thrown.line)
        observe_exception(tested, thrown, &why->observed[OBSERVED_EXCEPTION]);
    const char *flags = tested->request.flags;
    if (!tested->language->has_sanitizers || !flags ||
        !span_holds(string_span(flags), "-fsanitize"))
        return;
    trace report = trace_of_sanitizer(tested, errors);
    if (report.line)
        observe_own_sanitizer(tested, report, &why->observed[OBSERVED_SANITIZER]);
}

static int line_of_void_main(const program *tested) {
    tl_span rest = tl_text_span(&tested->source);
    for (int number = 1; rest.length; number++) {
        tl_span line = tl_span_line(&rest), first = tl_span_word(&line), name = tl_span_word(&line);
        if (tl_span_equal(first, string_span("void")) &&
            (tl_span_equal(name, string_span("main")) || span_starts_with(name, "main(")))
            return number;
    }
    return 0;
}

void check_exit_status(const explain_job *job, program_tester *tester, explanation *why) {
    const trial *failed = &job->found->result;
    int status = failed->run.report.status;
    // With something on standard error it may have crashed, and the report of that says more.
    if (failed->verdict != RUNTIME_ERROR || !WIFEXITED(status) || WEXITSTATUS(status) == 0 ||
        explanation_has(why, OBSERVED_EXCEPTION))
        return;
    const language *row = job->tested->language;
    int line = row && row->runs_on == RUNTIME_C ? line_of_void_main(job->tested) : 0;
    if ((!line && failed->run.errors.length) || !has_right_output(tester, job->found))
        return;
    observation *seen = &why->observed[OBSERVED_EXIT_STATUS];
    tl_text_format(&seen->text,
                   _("Its output is right, but it ends with exit status %d, and a judge takes any "
                     "status but 0 for a runtime error. %s"),
                   WEXITSTATUS(status),
                   line ? _("Declare `int main`, and return 0 from it.") : _("End with status 0."));
    seen->line = line;
    if (line)
        text_add_source_line(&seen->text, job->tested, line);
}

void check_layout(const explain_job *job, explanation *why) {
    if (job->found->result.verdict != WRONG_ANSWER || !differs_only_in_blanks(job->found, true))
        return;
    tl_text_add(&why->observed[OBSERVED_LAYOUT].text,
                differs_only_in_blanks(job->found, false)
                    ? _("It prints the right characters, but spaces or line breaks are missing or "
                        "out of place.")
                    : _("It prints the right letters, but not all in the right case."));
}
