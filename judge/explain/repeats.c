// Runs the failing case again, to see whether it ends the same way each time.
#include "judge/explain/experiments.h"

enum { REPEATS = 4, REPEATS_OF_A_LARGE_CASE = 2, REPEATS_OF_A_VARYING_PROGRAM = 12 };
static const double SHARE_FOR_REPEATS = 0.25;

void try_again(const explain_job *job, survey *runs, explanation *why) {
    const trial *failed = &job->found->result;
    survey_begin(runs, SHARE_FOR_REPEATS * job->seconds);
    if (failed->verdict == TIME_LIMIT || failed->verdict == MEMORY_LIMIT)
        return;
    bool varies = program_varies(job->tested);
    uint32_t repeats = job->found->item.large ? REPEATS_OF_A_LARGE_CASE
                       : varies               ? REPEATS_OF_A_VARYING_PROGRAM
                                              : REPEATS;
    bool is_brief = failed->run.report.cpu_seconds < hang_seconds(job->tested) / 4;
    trial_manner manner = job->manner;
    manner.quick = false;
    for (uint32_t i = 1; i <= repeats && (i == 1 || is_brief || survey_may_go_on(runs)); i++) {
        manner.variation = failed->variation + i;
        g_auto(trial) again = trial_run(runs->testers, &job->found->item, manner);
        if (!ends_otherwise(job, &again))
            continue;
        tl_text_format(
            &why->observed[OBSERVED_UNSTABLE].text,
            problem_is_interactive(job->problem)
                ? _("The result changes between runs on the same case (another run: %s). The "
                    "interactor may be the cause. %s")
                : _("The answer changes between runs on the same input (another run: %s). %s"),
            again.outcome == TRIAL_PASSED ? _("it passed") : tl_text_string(&again.detail),
            varies ? _("Look for a set of strings, whose order is new on every run, or for the use "
                       "of time or chance.")
                   : _("Look for memory that is never set, or for the use of time or chance."));
        return;
    }
}
