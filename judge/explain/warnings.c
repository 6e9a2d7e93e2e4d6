// The few warnings of a compiler that nearly always mean a mistake.
#include "judge/explain/experiments.h"

enum { MOST_SHOWN = 3 };

// Right programs often draw "may be used uninitialized", so it is shown only where it matters.
static bool depends_on_unset_variables(const explain_job *job) {
    const language *row = job->tested->language;
    for (size_t i = 0; i < G_N_ELEMENTS(row->unset_variable_flags); i++) {
        g_auto(program_variant) filled = {0};
        if (!variant_build(&filled, job, job->tested->request, row->unset_variable_flags[i]))
            continue;
        g_auto(trial) result = trial_of_variant(job, &filled.built, job->manner.cut_off);
        if (ends_otherwise(job, &result))
            return true;
    }
    return false;
}

void ask_for_warnings(const explain_job *job, explanation *why) {
    const program *tested = job->tested;
    program_request request = tested->request;
    request.wants_warnings = true;
    g_auto(program_variant) warned = {0};
    if (!tested->language || !tested->language->warning_flags ||
        !variant_build(&warned, job, request, tested->language->warning_flags))
        return;
    tl_span log = tl_text_span(&warned.built.warnings);
    bool has_tried_unset = false, unset_matters = false;
    int shown = 0, last_line = 0;
    for (trace warning; shown < MOST_SHOWN && (warning = trace_next_warning(tested, &log)).line;) {
        warning_weight weight = tested->language->weigh_warning(&warned.built, warning.cause);
        if (weight == WARNING_IF_UNSET_MATTERS && !has_tried_unset) {
            unset_matters = depends_on_unset_variables(job);
            has_tried_unset = true;
        }
        if (warning.line != last_line &&
            (weight == WARNING_TELLING || (weight == WARNING_IF_UNSET_MATTERS && unset_matters))) {
            observation *seen = &why->observed[OBSERVED_WARNING];
            seen->line = shown ? seen->line : warning.line;
            tl_text_add(&seen->text, shown ? "\n" : "");
            tl_text_format(&seen->text, _("%s: the compiler warns: "),
                           source_place(tested, warning.line).text);
            text_add_cause(&seen->text, tested, warning);
            last_line = warning.line;
            shown++;
        }
    }
}
