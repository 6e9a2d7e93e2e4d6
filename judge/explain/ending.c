// What the failing run shows by itself: an exception, an exit status, a misplaced blank.
#include "judge/explain/experiments.h"

#include <ctype.h>
#include <sys/wait.h>

// What a program then does for want of a reply is not why it failed.
static bool interactor_left_first(const explain_job *job) {
    return problem_is_interactive(job->problem) && job->found->result.verdict != RUNTIME_ERROR &&
           job->found->result.verdict != MEMORY_LIMIT;
}

void observe_exception(const explain_job *job, explanation *why) {
    const program *tested = job->tested;
    trace thrown = {0};
    if (tested->language && !interactor_left_first(job))
        thrown = trace_of_exception(tested, tl_text_span(&job->found->result.run.errors));
    if (thrown.line == 0)
        return;
    observation *seen = &why->observed[OBSERVED_EXCEPTION];
    const char *advice = advice_on_exception(tested, thrown.cause);
    seen->line = thrown.line;
    tl_text_format(&seen->text, "%s: ", source_place(tested, thrown.line).text);
    text_add_cause(&seen->text, tested, thrown);
    if (advice)
        tl_text_format(&seen->text, "\n%s", _(advice));
}

void check_exit_status(const explain_job *job, program_tester *tester, explanation *why) {
    const trial *failed = &job->found->result;
    int status = failed->run.report.status;
    // With something on standard error it may have crashed, and the report of that says more.
    if (failed->verdict != RUNTIME_ERROR || !WIFEXITED(status) || WEXITSTATUS(status) == 0 ||
        explanation_has(why, OBSERVED_EXCEPTION) || problem_is_interactive(job->problem))
        return;
    const language *row = job->tested->language;
    int line = row && row->line_of_void_main
                   ? row->line_of_void_main(tl_text_span(&job->tested->source))
                   : 0;
    if ((!line && failed->run.errors.length) || !job->found->item.answered ||
        problem_check(&tester->context, &job->found->item, trial_output(failed), OUTPUT_PRINTED) !=
            WORK_DONE)
        return;
    observation *seen = &why->observed[OBSERVED_EXIT_STATUS];
    if (line)
        tl_text_format(&seen->text, "%s: ", source_place(job->tested, line).text);
    tl_text_format(&seen->text,
                   _("Its output is right, but it ends with exit status %d, and a judge takes any "
                     "status but 0 for a runtime error. %s"),
                   WEXITSTATUS(status),
                   line ? _("Declare `int main`, and return 0 from it.") : _("End with status 0."));
    seen->line = line;
    if (line)
        text_add_source_line(&seen->text, job->tested, line);
}

// Whether only blanks are missing or out of place, or also the case of letters.
static bool differs_only_in_blanks(const failure *found, bool in_any_case) {
    tl_span first = trial_output(&found->result), second = tl_text_span(&found->item.expected);
    for (;; span_advance(&first, 1), span_advance(&second, 1)) {
        while (first.length && isspace((unsigned char)*first.data))
            span_advance(&first, 1);
        while (second.length && isspace((unsigned char)*second.data))
            span_advance(&second, 1);
        if (first.length == 0 || second.length == 0)
            return first.length == second.length;
        if (in_any_case
                ? tolower((unsigned char)*first.data) != tolower((unsigned char)*second.data)
                : *first.data != *second.data)
            return false;
    }
}

void check_layout(const explain_job *job, explanation *why) {
    if (job->found->result.verdict != WRONG_ANSWER || problem_is_interactive(job->problem) ||
        !differs_only_in_blanks(job->found, true))
        return;
    bool in_blanks = differs_only_in_blanks(job->found, false);
    tl_text *text = &why->observed[OBSERVED_LAYOUT].text;
    if (job->problem->is_function)
        tl_text_add(text, in_blanks ? _("It returns the right characters, but spaces are missing "
                                        "or out of place.")
                                    : _("It returns the right letters, but not all in the right "
                                        "case."));
    else
        tl_text_add(text, in_blanks
                              ? _("It prints the right characters, but spaces or line breaks are "
                                  "missing or out of place.")
                              : _("It prints the right letters, but not all in the right case."));
}
